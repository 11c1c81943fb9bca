package api_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/turnpost/turnpost/api/internal/validate"
)

func TestABodyIsJSONWhateverItsContentTypeSays(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	for _, kind := range []string{
		"", "application/json; charset=utf-8", "application/x-www-form-urlencoded", "text/plain", "multipart/form-data", ";",
	} {
		for _, mark := range []string{"", "\uFEFF"} {
			s.anyone.with("Content-Type", kind).post("/v1/analysis", mark+`{"variant": "dam"}`).is(200)
		}
	}
}

func TestHarmlessSloppinessIsUnderstood(t *testing.T) {
	t.Parallel()
	anna := newServer(t).player("anna")
	anna.post("/v1/games", `{"variant": " Chess", "side": "BLACK", "visibility": "Private ", "options": {"draws": "Claim"},
		"time_control": {"kind": "Per_Move", "seconds": 60.0}}`).shows(`{"variant": "chess", "side": "black", "visibility": "private",
		"options": {"draws": "claim"}, "time_control": {"kind": "per_move", "seconds": 60}}`)
	anna.post("/v1/games", `{"variant": "chess", "opponent": null, "side": null, "options": {"draws": null}, "position": null,
		"moves": null, "time_control": {"kind": "none", "seconds": null}, "rated": null}`).shows(`{"side": "random", "opponent": null}`)
	for _, body := range []string{"", " \n", "null", "{}", "\uFEFF", `{"version": null}`} {
		anna.post(anna.challenge(`{"variant": "dam"}`)+"/cancel", body).is(200)
	}
	anna.get("/v1/games?limit=%201&limit=%201&open=TRUE&").is(200)
}

func TestAFieldAtFaultIsNamed(t *testing.T) {
	t.Parallel()
	anna := newServer(t).player("anna")
	long := strings.Repeat("x", 1001)
	for _, c := range []struct{ path, body, field, reason string }{
		{"games", ``, "variant", "missing_field"},
		{"games", `{"variant": null}`, "variant", "missing_field"},
		{"games", `{"game_type": "chess"}`, "game_type", "unknown_field"},
		{"games", `{"Variant": "chess"}`, "Variant", "unknown_field"},
		{"games", `{"variant": "chess", "colour": null}`, "colour", "unknown_field"},
		{"games", `{"variant": 1}`, "variant", "bad_value"},
		{"games", `{"variant": {"id": "chess"}}`, "variant", "bad_value"},
		{"games", `{"variant": "chess", "rated": "yes"}`, "rated", "bad_value"},
		{"games", `{"variant": "chess", "side": "red"}`, "side", "bad_value"},
		{"games", `{"variant": "chess", "side": ["white"]}`, "side", "bad_value"},
		{"games", `{"variant": "chess", "options": []}`, "options", "bad_value"},
		{"games", `{"variant": "chess", "position": "` + long + `"}`, "position", "bad_value"},
		{"games", `{"variant": "chess", "moves": "e4"}`, "moves", "bad_value"},
		{"games", `{"variant": "chess", "moves": ["e4", null]}`, "moves[1]", "bad_value"},
		{"games", `{"variant": "chess", "moves": [` + strings.Repeat(`"e4",`, 1000) + `"e4"]}`, "moves", "bad_value"},
		{"games", `{"variant": "chess", "time_control": 60}`, "time_control", "bad_value"},
		{"games", `{"variant": "chess", "time_control": {}}`, "time_control.kind", "missing_field"},
		{"games", `{"variant": "chess", "time_control": {"type": "none"}}`, "time_control.type", "unknown_field"},
		{"games", `{"variant": "chess", "time_control": {"kind": "none", "days": 3}}`, "time_control.days", "unknown_field"},
		{"games", `{"variant": "chess", "time_control": {"kind": "per_move", "seconds": 0}}`, "time_control.seconds", "bad_value"},
		{"games", `{"variant": "chess", "time_control": {"kind": "per_move", "seconds": 1.5}}`, "time_control.seconds", "bad_value"},
		{"games", `{"variant": "chess", "time_control": {"kind": "per_move", "seconds": 1e30}}`, "time_control.seconds", "bad_value"},
		{"games/x/moves", `{"move": "e4", "version": "2"}`, "version", "bad_value"},
		{"games/x/draw", `{"action": "take"}`, "action", "bad_value"},
		{"analysis", `{"variant": "chess", "steps": [{}, {"form": "e2"}]}`, "steps[1].form", "unknown_field"},
		{"analysis", `{"variant": "chess", "steps": [{"die": 7}]}`, "steps[0].die", "bad_value"},
		{"analysis", `{"variant": "chess", "steps": [null]}`, "steps[0]", "bad_value"},
	} {
		anna.post("/v1/"+c.path, c.body).blames(c.field).because(c.reason)
	}
}

func TestEveryFieldOfEveryBodyRefusesOrTakesAnyValueWithoutFailing(t *testing.T) {
	t.Parallel()
	s := newServer(t, noRateLimit)
	game := s.table(`{"variant": "chess"}`)
	s.director("anna")
	for _, r := range routes() {
		if r.RequestBody == nil || r.RequestBody.Value.Content["application/json"] == nil {
			continue
		}
		example := requestExample(r)
		for field := range r.RequestBody.Value.Content["application/json"].Schema.Value.Properties {
			for _, odd := range []string{`""`, `"\u0000"`, `-1`, `1e300`, `true`, `[[]]`, `{"": {}}`} {
				body := fmt.Sprintf(`%s, %q: %s}`, strings.TrimSuffix(example, "}"), field, odd)
				if a := game.white.send(r.method, r.at(game.id), body); a.status >= 500 {
					t.Error(a)
				}
			}
		}
	}
}

func TestWhatIsNotJSONIsMalformed(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	for body, reason := range map[string]string{
		`variant=chess`:                      "syntax",
		`{'variant': 'chess'}`:               "syntax",
		`{"variant": "chess"`:                "syntax",
		`{"variant": "chess"} {}`:            "syntax",
		`{"variant": 1e999}`:                 "syntax",
		strings.Repeat("[", 100_000):         "syntax",
		"{\"variant\": \"bl\xe5\"}":          "encoding",
		"\xff\xfe{\x00}\x00":                 "encoding",
		`{"variant": "dam", "moves": [1,],}`: "syntax",
	} {
		s.anyone.post("/v1/analysis", body).refused(400, "malformed").because(reason)
	}
	broken := io.MultiReader(strings.NewReader(`{"variant": "dam"}`), iotest.ErrReader(errors.New("reset")))
	s.anyone.stream(http.MethodPost, "/v1/analysis", broken).refused(400, "malformed").because("cut_short")
}

func TestJSONOfTheWrongShapeGetsAShortRefusal(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	deep := strings.Repeat("[", 5000) + strings.Repeat("]", 5000)
	long := strings.Repeat("x", 100_000)
	for _, body := range []string{
		`[]`, `"chess"`, `1`, deep, `{"variant": ` + deep + `}`, `{"variant": "chess", "options": {"draws": ` + deep + `}}`,
		`{"` + long + `": 1}`, `{"variant": "chess", "options": {"` + long + `": 1}}`,
	} {
		if a := s.anyone.post("/v1/analysis", body).refused(422, "invalid"); len(a.body) > 500 {
			t.Errorf("%sis %d bytes long", a, len(a.body))
		}
	}
}

func TestABodyPastTheLimitIsTooLargeWithOrWithoutALength(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	full := fmt.Sprintf("%-*s", validate.MaxJSON, `{"variant": "dam"}`)
	s.anyone.post("/v1/analysis", full).is(200)
	s.anyone.post("/v1/analysis", full+" ").refused(413, "too_large")
	chunked := strings.NewReader(full + full)
	s.anyone.stream(http.MethodPost, "/v1/analysis", io.MultiReader(chunked)).refused(413, "too_large")
	if chunked.Len() == 0 {
		t.Error("the body was read to its end")
	}
}

func TestAQueryThatIsNotUnderstoodIsRefused(t *testing.T) {
	t.Parallel()
	anna := newServer(t).director("anna")
	linkedTo := []string{"board.html", "board.png", "board.svg", "standings.html", "standings.csv", "logo.png"}
	for _, r := range routes() {
		switch a := anna.send(r.method, r.at("x")+"?staus=playing", ""); {
		case slices.Contains(linkedTo, path.Base(r.path)):
			a.is(404) // for the id or the missing logo, and not for the query
		case validate.TakesForm(r.Operation):
			a.fails("invalid_request", "staus")
		case r.answersInJSON():
			a.blames("staus").because("unknown_field")
		case a.status < 400 || !strings.Contains(a.body, "staus"):
			t.Errorf("%swant a refusal that names staus", a)
		}
	}
	anna.get("/v1/games?limit=1&limit=2").blames("limit").because("repeated")
	anna.get("/v1/games?player=%zz").refused(422, "invalid").because("bad_query")
}

func TestUnknownRoutesAndMethodsAreProblems(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	anna := s.player("anna")
	for _, path := range []string{
		"/v2/games", "/v1/games/x/nothing", "/v1/games/", "/v1/games//moves", "/v1/players/", "/v1/players/anna/games",
		"/v1/games/%00", "/v1/games/%ff%2f", "/v1/players/%25",
	} {
		anna.get(path).refused(404, "not_found")
	}
	s.anyone.post("/v1/games//moves", "").refused(404, "not_found")
	s.anyone.get("/v1/analysis").refused(405, "method_not_allowed").carries("Allow", "OPTIONS, POST")
	s.anyone.send("BREW", "/v1/games", "").refused(405, "method_not_allowed")
}

func TestNoRouteIgnoresABody(t *testing.T) {
	t.Parallel()
	s := newServer(t, noRateLimit)
	dora := s.director("dora")
	for _, r := range routes() {
		if r.RequestBody == nil || r.RequestBody.Value.Content["application/json"] != nil {
			path := regexp.MustCompile(`\{\w+\}`).ReplaceAllString(r.path, "x")
			if a := dora.send(r.method, path, `{"surprise": "other"}`).is(422); r.answersInJSON() {
				a.refused(422, "invalid").because("unknown_field")
			}
		}
	}
	cup := dora.organize(`"format": "knockout"`)
	s.player("anna").post(cup+"/join", `{"username": "other"}`).refused(422, "invalid").blames("username")
	s.player("anna").post(cup+"/join", `other`).refused(400, "malformed")
	s.player("anna").post(cup+"/join", `{}`).lists("players.*.username", "anna")

	game := s.table(`{"variant": "backgammon"}`)
	game.white.post(game.path+"/clock", `{"action": "claim", "seconds": 5}`).refused(422, "invalid").blames("seconds")
	game.white.post(game.path+"/concede", `{"action": "accept", "level": "gammon"}`).refused(422, "invalid").blames("level")
}

func TestAValueOutOfRangeComesWithItsBounds(t *testing.T) {
	t.Parallel()
	anna := newServer(t).player("anna")
	anna.get("/v1/games?limit=201").shows(`{"field": "limit", "params": {"min": 1, "max": 200}}`)
	anna.put("/v1/me/password", `{"password": "x", "new_password": "short"}`).
		shows(`{"field": "new_password", "params": {"min_length": 8}}`)
	anna.post("/v1/games", `{"variant": "chess", "time_control": {"kind": "bank", "seconds": 864000, "max_seconds": 604800}}`).
		shows(`{"field": "time_control.max_seconds", "params": {"min": 864000, "max": 31622400}}`)
}
