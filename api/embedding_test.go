package api_test

import (
	"encoding/csv"
	"fmt"
	"image/png"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAPNGFollowsItsSideAndVersion(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.table(`{"variant": "chess"}`)
	board := game.path + "/board.png"
	start := s.anyone.get(board).is(200).carries("Content-Type", "image/png")
	if size, err := png.DecodeConfig(strings.NewReader(start.body)); err != nil || size.Width < 600 {
		t.Errorf("the picture is %d wide: %v", size.Width, err)
	}
	poller := s.anyone.with("If-None-Match", start.header.Get("ETag"))
	poller.get(board).is(304)
	poller.get(board + "?side=black").is(200)
	game.play("e4")
	poller.get(board).is(200)
	poller.get(board + "?version=2").is(304)
}

func TestWhatPeopleLinkToIgnoresUnknownParameters(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game, cup := s.table(`{"variant": "chess"}`), s.entered(`"format": "round_robin"`)
	for _, link := range []string{
		game.path + "/board.html?side=black", game.path + "/board.svg?side=black", game.path + "/board.png?side=black",
		cup + "/standings.html?language=da", cup + "/standings.csv?language=da",
	} {
		if s.anyone.get(link+"&fbclid=IwAR0&utm_source=a&utm_source=b").is(200).body != s.anyone.get(link).body {
			t.Errorf("unknown parameters change %s", link)
		}
	}
	s.anyone.get(game.path + "/board.png?fbclid=IwAR0&side=green").blames("side")
	for _, route := range []string{game.path, cup + "/standings"} {
		s.anyone.get(route + "?fbclid=IwAR0").blames("fbclid").because("unknown_field")
	}
}

func TestOnlyTheTwoPagesMayBeFramed(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game, cup := s.table(`{"variant": "chess"}`), s.entered(`"format": "round_robin"`)
	for _, r := range routes() {
		id, want := game.id, "DENY"
		if strings.HasPrefix(r.path, "/v1/tournaments/") {
			id = path.Base(cup)
		}
		if r.OperationID == "embedBoard" || r.OperationID == "embedStandings" {
			want = ""
		}
		if r.method == http.MethodGet {
			s.anyone.glimpse(r.method, r.at(id), "").carries("X-Frame-Options", want)
		}
	}
	for _, page := range []string{"/docs", "/mail/forgot", "/nothing"} {
		s.anyone.get(page).carries("X-Frame-Options", "DENY")
	}
	tag := s.anyone.get(game.path + "/board.html").header.Get("ETag")
	s.anyone.with("If-None-Match", tag).get(game.path+"/board.html").is(304).carries("X-Frame-Options", "")
}

func TestAFramedBoardShowsTheGameInItsLanguageAndNamesAsText(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.table(`{"variant": "chess"}`)
	game.black.send(http.MethodPatch, "/v1/me", `{"display_name": "<script>Bob"}`).is(200)
	game.play("Nf3")
	page, dane := game.path+"/board.html", s.anyone.with("Accept-Language", "da")
	hasAll(t, s.anyone.get(page).body, `<html lang="en">`, "&lt;script&gt;Bob\u2069 to move", "Last move: Nf3", "<svg")
	hasAll(t, dane.get(page).body, `<html lang="da">`, "er i trækket", "Seneste træk: Sf3")
	hasAll(t, dane.get(page+"?language=sl").body, `<html lang="sl">`, "Na potezi")
	if strings.Contains(s.anyone.get(page).body, "<script>Bob") {
		t.Error("a name is not escaped")
	}
	game.play("e5")
	game.black.post(game.path+"/resign", "").is(200)
	hasAll(t, s.anyone.get(page).body, "anna\u2069 won: resignation")

	hasAll(t, s.anyone.get(game.white.challenge(`{"variant": "dam"}`)+"/board.html").body, "Open seat", "has not begun")
	invitation := game.white.challenge(`{"variant": "chess", "visibility": "private"}`)
	hasAll(t, game.white.get(invitation+"/board.html?language=da").is(404).body, `<html lang="da">`)
}

// decided starts a tournament, and ends each game in play as a win for white, or as a draw if drawer plays in it.
func (s *server) decided(format, drawer string, usernames ...string) string {
	cup := s.entered(fmt.Sprintf(`"format": %q`, format), usernames...)
	s.player("olga").post(cup+"/start", "").is(200)
	for _, game := range s.fixtures(cup) {
		game.play("e4", "e5")
		if game.white.name != drawer && game.black.name != drawer {
			game.black.post(game.path+"/resign", "").is(200)
			continue
		}
		game.white.post(game.path+"/draw", `{"action": "offer"}`).is(200)
		game.black.post(game.path+"/draw", `{"action": "accept"}`).is(200)
	}
	return cup
}

func cellsOf(a answer) [][]string {
	a.t.Helper()
	text, marked := strings.CutPrefix(a.is(200).body, "\uFEFF")
	cells, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked {
		a.t.Fatalf("%swant CSV with a byte order mark: %v", a, err)
	}
	return cells
}

func TestStandingsAreACrosstableInAFrameAndInASpreadsheet(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.player("anna").send(http.MethodPatch, "/v1/me", `{"display_name": "Åse Žagar"}`).is(200)
	cup := s.decided("round_robin", "anna", "anna", "bob", "carl")
	names := s.anyone.get(cup + "/standings").texts("table.*.player.display_name")
	want := [][]string{
		{"Place", "Player", "Username", "Points", "Sonneborn-Berger", "Wins", "Draws", "Losses", "Note", names[0], "Åse Žagar", names[2]},
		{"1", names[0], names[0], "1.5", "1", "1", "1", "0", "", "", "0.5", "1"},
		{"2", "Åse Žagar", "anna", "1", "1", "0", "2", "0", "", "0.5", "", "0.5"},
		{"3", names[2], names[2], "0.5", "0.5", "0", "1", "1", "", "0", "0.5", ""},
	}
	if got := cellsOf(s.anyone.get(cup + "/standings.csv")); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q, want %q", got, want)
	}
	hasAll(t, s.anyone.get(cup+"/standings.csv?language=da").body, "Plads;Spiller;", ";1,5;")
	hasAll(t, s.anyone.get(cup+"/standings.csv?language=sl&separator=comma").body, "Mesto,Igralec,", ",1.5,")
	hasAll(t, s.anyone.get(cup+"/standings.csv?separator=semicolon").body, "Place;Player;", ";1,5;")
	hasAll(t, s.anyone.get(cup+"/standings.html?language=sl").body, "Točke", "Åse Žagar", "<b>1½</b>", "<td>0,50</td>", "<td>½</td>")

	double := cellsOf(s.anyone.get(s.decided("double_round_robin", "anna", "anna", "bob") + "/standings.csv"))
	if got := double[1][9:]; !slices.Equal(got, []string{"", "", "0.5", "0.5"}) {
		t.Errorf("a double round robin has the games %q under %q", got, double[0][9:])
	}
}

func TestACrosstableNumbersItsColumnsAsItsRowsEvenIfAPlaceIsShared(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	page := s.anyone.get(s.decided("round_robin", "anna", "anna", "anne") + "/standings.html").body
	hasAll(t, page, `<abbr title="anna">1</abbr>`, `<abbr title="anne">2</abbr>`,
		`<td>1</td><th scope="row" class="name"><bdi>anna</bdi> <small>Shares place 1</small></th>`,
		`<td>2</td><th scope="row" class="name"><bdi>anne</bdi> <small>Shares place 1</small></th>`)
}

func TestAKnockoutsFrameExplainsItsByes(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	page := s.decided("knockout", "", "anna", "bob", "carl") + "/standings.html"
	body := s.anyone.get(page).body
	hasAll(t, body, "<bdi>anna</bdi> <small>Bye in round 1</small></th><td><b>0</b>", "without a game or a point")
	if byes := strings.Count(body, "Bye in"); byes != 1 {
		t.Errorf("three players have %d byes", byes)
	}
	hasAll(t, s.anyone.get(page+"?language=da").body, "Oversidder i runde 1", "En oversidder")
	hasAll(t, s.anyone.get(page+"?language=sl").body, "Prosto 1. kolo", "Kdor ima prosto kolo")
	if full := s.anyone.get(s.decided("knockout", "", "anna", "bob") + "/standings.html"); strings.Contains(full.body, "bye") {
		t.Errorf("%swant no word of byes", full)
	}
}

func TestAKnockoutsTableSaysHowFarEachHasCome(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t)
		cup := s.decided("knockout", "", "anna", "bob", "carl")
		s.pass(time.Second)
		if got := cellsOf(s.anyone.get(cup + "/standings.csv")); got[0][4] != "Last round" || got[1][4] != "2" || got[3][4] != "1" {
			t.Errorf("the table is %q", got)
		}
		hasAll(t, s.anyone.get(cup+"/standings.html").body, "Last round")
	})
}

func TestASpreadsheetTakesNoNameForAFormulaANumberOrADate(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	cup := s.entered(`"format": "round_robin"`, "1-0")
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+45 1": "'+45 1", "-A1": "'-A1", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1",
		"1/2": "'1/2", "007": "'007", "Mar-1": "'Mar-1", "maj 2027": "'maj 2027", "TRUE": "'TRUE",
		"a;=1+1": "a;'=1+1", `a, "=1`: `a, "'=1`,
		"Marko1": "Marko1", "Jan Novak": "Jan Novak", `Holm, "Anna-Li"`: `Holm, "Anna-Li"`,
	} {
		s.player("1-0").send(http.MethodPatch, "/v1/me", fmt.Sprintf(`{"display_name": %q}`, name)).is(200)
		if got := cellsOf(s.anyone.get(cup + "/standings.csv"))[1]; got[1] != want || got[2] != "'1-0" {
			t.Errorf("%s is in the row %q, want %s", name, got, want)
		}
	}
}
