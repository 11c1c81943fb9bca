package api_test

import (
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/device"
	"github.com/turnpost/turnpost/events"
)

// The verifier and its challenge are those of RFC 7636, appendix B.
const (
	verifier  = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"
	challenge = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"

	appID       = "Pocket Chess"
	appRedirect = "https://app.example.org/back"

	tokenRoute   = "/v1/oauth/token"
	deviceRoute  = "/v1/oauth/device"
	requestRoute = "/v1/oauth/request"
	consentRoute = "/v1/oauth/consent"
)

// params are those of an app's request. An empty one is left out.
type params map[string]string

func (p params) with(changes ...params) params {
	changed := maps.Clone(p)
	for _, change := range changes {
		maps.Copy(changed, change)
	}
	maps.DeleteFunc(changed, func(_, value string) bool { return value == "" })
	return changed
}

func (p params) form() string {
	values := url.Values{}
	for name, value := range p {
		values.Set(name, value)
	}
	return values.Encode()
}

// authorization returns the field with which the consent page passes on an app's request.
func authorization(changes ...params) string {
	return `"authorization": ` + asJSON(params{
		"response_type": "code", "client_id": appID, "redirect_uri": appRedirect,
		"code_challenge": challenge, "code_challenge_method": "S256",
	}.with(changes...))
}

// allow lets an app in, and returns its code.
func (p player) allow(changes ...params) string {
	p.server.t.Helper()
	return codeOf(p.post(consentRoute, `{"allow": true, `+authorization(changes...)+`}`).is(200))
}

func codeOf(consent answer) string {
	return linkToken.FindString(consent.text("redirect_to"))
}

func exchangeOf(code string) params {
	return params{
		"grant_type": "authorization_code", "client_id": appID, "code": code, "redirect_uri": appRedirect, "code_verifier": verifier,
	}
}

func (s *server) exchange(code string, changes ...params) answer {
	s.t.Helper()
	return s.anyone.post(tokenRoute, exchangeOf(code).with(changes...).form())
}

// appOf returns the app that holds the token of an exchange.
func (s *server) appOf(exchange answer) player {
	s.t.Helper()
	return s.anyone.bearing(exchange.is(200).text("access_token"))
}

func (s *server) newDevice() (codes answer) {
	s.t.Helper()
	return s.anyone.post(deviceRoute, "client_id=Kitchen+board").is(200)
}

func (s *server) poll(codes answer, changes ...params) answer {
	s.t.Helper()
	return s.anyone.post(tokenRoute, params{
		"grant_type": "urn:ietf:params:oauth:grant-type:device_code",
		"client_id":  "Kitchen board", "device_code": codes.text("device_code"),
	}.with(changes...).form())
}

func (p player) answerDevice(userCode string, allow bool) answer {
	p.server.t.Helper()
	return p.post(consentRoute, fmt.Sprintf(`{"user_code": %q, "allow": %t}`, userCode, allow))
}

// fails requires an OAuth error, whose description has some words.
func (a answer) fails(code, words string) {
	a.t.Helper()
	a.is(400).shows(`{"error": %q}`, code).carries("Cache-Control", "no-store")
	if !strings.Contains(a.text("error_description"), words) {
		a.t.Errorf("%swant the words %q", a, words)
	}
}

func TestAnAppGetsAnOrdinaryTokenThatPlays(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.table(`{"variant": "chess"}`)
	code := game.white.allow()
	game.white.get("/v1/me/tokens").lists("data.*.scope", "all")
	s.restart()
	app := s.appOf(s.exchange(code).shows(`{"token_type": "Bearer", "scope": "play"}`).carries("Cache-Control", "no-store"))
	app.post(game.path+"/moves", `{"move": "e4"}`).is(200)
	app.get("/v1/me/tokens").refused(403, "forbidden").because("scope")

	listed := game.white.get("/v1/me/tokens").shows(`{"data": [{"name": "app.example.org", "client_id": %q, "scope": "play"}, {}]}`, appID)
	game.white.send(http.MethodDelete, "/v1/me/tokens/"+listed.text("data.0.id"), "").is(204)
	app.get("/v1/me").refused(401, "unauthorized").because("revoked_token")
	s.exchange(code).fails("invalid_grant", "has been used")
	if strings.Contains(s.log.String(), code) || len(s.onDisk(code)) > 0 {
		t.Error("the code has been written down")
	}
}

func TestTheAnswerGoesToTheAddressAsItWasWritten(t *testing.T) {
	t.Parallel()
	anna := newServer(t, func(c *config) { c.PublicURL = "https://chess.example.org" }).player("anna")
	anna.get("/.well-known/oauth-authorization-server").shows(`{"issuer": "https://chess.example.org"}`)
	const iss = "iss=https%3A%2F%2Fchess.example.org"
	anna.post(consentRoute, `{"allow": false, `+authorization(params{"redirect_uri": appRedirect + "?z=%7e&a", "state": " a&b=æ"})+`}`).
		shows(`{"redirect_to": %q}`, appRedirect+"?z=%7e&a&error=access_denied&"+iss+"&state=+a%26b%3D%C3%A6")
	allowed := anna.post(consentRoute, `{"allow": true, `+authorization(params{"redirect_uri": "org.example.app:/back"})+`}`)
	allowed.shows(`{"redirect_to": %q}`, "org.example.app:/back?code="+codeOf(allowed)+"&"+iss)
}

func TestAnAppIsNamedByWhereItsAnswerGoes(t *testing.T) {
	t.Parallel()
	anna := newServer(t).player("anna")
	for uri, want := range map[string][3]string{
		"https://App.Example.org:8443/a?b=c":    {"website", "app.example.org:8443", "app.example.org:8443"},
		"https://localhost.example.org":         {"website", "localhost.example.org", "localhost.example.org"},
		"https://xn--bl-0ia.example/@a.example": {"website", "xn--bl-0ia.example", "xn--bl-0ia.example"},
		"http://127.0.0.1:51004/back":           {"loopback", appID, "127.0.0.1:51004"},
		"http://[::1]:61023/back":               {"loopback", appID, "[::1]:61023"},
		"http://localhost/":                     {"loopback", appID, "localhost"},
		"org.example.app:/back":                 {"native", "org.example.app", "org.example.app"},
		"org.example.app://chess.example/back":  {"native", "org.example.app", "org.example.app"},
	} {
		anna.post(requestRoute, "{"+authorization(params{"redirect_uri": uri})+"}").
			shows(`{"kind": %q, "name": %q, "host": %q}`, want[0], want[1], want[2])
	}
	for _, uri := range []string{
		"http://app.example.org/", "http://127.0.0.1.example.org/", "http://localhost@app.example.org/", "https://a.example@b.example/",
		`https://a.example\.b.example/`, "https://blå.example/", "https://bl%C3%A5.example/", "https://a.example/#", "https://a.example/ b",
		" https://a.example/", "https:a.example", "https:///a.example", "https://a.example/?code=1", "https://a.example/?%73tate=1",
		"//a.example/", "/back", "a.example", "javascript:alert(1)//a.b", "data:text/html,a.b", "file:///a.b", "app:/back",
		"https://" + strings.Repeat("a", 254),
	} {
		anna.post(consentRoute, `{"allow": false, `+authorization(params{"redirect_uri": uri})+`}`).
			blames("authorization.redirect_uri").because("bad_redirect")
	}
}

func TestARequestForACodeNeedsPKCEAndAKnownScope(t *testing.T) {
	t.Parallel()
	anna := newServer(t).player("anna")
	for _, c := range [][2]string{
		{"code_challenge", ""},
		{"code_challenge", challenge[1:]},
		{"code_challenge_method", ""},
		{"code_challenge_method", "plain"},
		{"response_type", "token"},
		{"response_mode", "fragment"},
		{"scope", "play openid"},
		{"client_id", ""},
		{"client_id", " "},
		{"client_id", "a\u202eb"},
	} {
		anna.post(consentRoute, `{"allow": true, `+authorization(params{c[0]: c[1]})+`}`).blames("authorization." + c[0])
	}
	for asked, given := range map[string]string{"": "play", "read": "read", "play read": "play", "read  all": "all"} {
		anna.server.exchange(anna.allow(params{"scope": asked}), params{"scope": "all"}).shows(`{"scope": %q}`, given)
	}
	anna.post(requestRoute, `{}`).refused(422, "invalid")
	anna.post(requestRoute, `{"user_code": "x", `+authorization()+`}`).refused(422, "invalid")
}

func TestACodeIsOfUseOnlyToTheAppThatAskedForIt(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	code := s.player("anna").allow()
	tryWrongly := func() {
		s.exchange(code, params{"code_verifier": challenge}).fails("invalid_grant", "code_verifier")
		s.exchange(code, params{"code_verifier": ""}).fails("invalid_request", "code_verifier")
		s.exchange(code, params{"code_verifier": "short"}).fails("invalid_request", "code_verifier")
		s.exchange(code, params{"redirect_uri": appRedirect + "/"}).fails("invalid_grant", "redirect_uri")
		s.exchange(code, params{"client_id": "other"}).fails("invalid_grant", "client_id")
		s.exchange(code[:len(code)-1]+"u").fails("invalid_grant", "not one that this server gave out")
		s.poll(s.newDevice(), params{"device_code": code}).fails("invalid_grant", "not one that this server gave out")
	}
	tryWrongly()
	app := s.appOf(s.exchange(code))
	tryWrongly()
	app.get("/v1/me").is(200)
}

func TestTheTokenRouteReadsFormsAsOAuthLibrariesSendThem(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	form := exchangeOf(s.player("anna").allow())
	s.anyone.post(tokenRoute, form.form()+"&code=x").fails("invalid_request", "code is given more than once")
	s.anyone.post(tokenRoute, asJSON(form)).fails("invalid_request", "must be a form")
	s.anyone.post(tokenRoute, form.with(params{"client_id": "\xff"}).form()).fails("invalid_request", "client_id")
	s.anyone.post(tokenRoute, form.with(params{"grant_type": "password"}).form()).fails("unsupported_grant_type", "authorization_code")
	s.anyone.post(deviceRoute, "client_id=a&scope=openid").fails("invalid_scope", "read, play, all")

	nameless := form.with(params{"client_id": ""}).form() + "&client_secret=&resource=x"
	s.anyone.post(tokenRoute, nameless).fails("invalid_request", "client_id is required")
	basic := "Basic " + base64.StdEncoding.EncodeToString([]byte(url.QueryEscape(appID)+":"))
	s.anyone.with("Authorization", basic).post(tokenRoute, nameless).is(200)
}

func TestACodeWorksOnceAndASecondUseRevokesItsToken(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t)
		anna := s.player("anna")
		used, late := anna.allow(), anna.allow()
		app := s.appOf(s.exchange(used))
		time.Sleep(account.GrantLifetime)
		s.exchange(late).fails("invalid_grant", "too old")

		raced := anna.allow()
		app.get("/v1/me").is(200)
		s.exchange(used).fails("invalid_grant", "has been used")
		app.get("/v1/me").refused(401, "unauthorized").because("revoked_token")

		var given atomic.Int32
		var racers sync.WaitGroup
		for range 8 {
			racers.Go(func() {
				if s.exchange(raced).status == http.StatusOK {
					given.Add(1)
				}
			})
		}
		if racers.Wait(); given.Load() != 1 {
			t.Errorf("one code has given %d tokens", given.Load())
		}
	})
}

func TestAGrantEndsWithThePasswordOrARestoreAndIsErased(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(anna player){
		"a new password": func(anna player) {
			anna.put("/v1/me/password", fmt.Sprintf(`{"password": %q, "new_password": "another long one"}`, secret)).is(204)
		},
		"a restore": func(anna player) {
			_, err := anna.server.app.Accounts.Run(anna.ctx, anna.id, account.Restore{}, events.Metadata{})
			anna.server.must(err)
		},
		"an erasure": func(anna player) {
			anna.erase()
			anna.server.finishErasing()
			if left := anna.server.onDisk(appID, "app.example.org"); len(left) > 0 {
				anna.server.t.Errorf("the files still have %q", left)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := newServer(t)
				anna, codes := s.player("anna"), s.newDevice()
				code := anna.allow()
				anna.answerDevice(codes.text("user_code"), true).is(200)
				end(anna)
				s.exchange(code).fails("invalid_grant", "")
				s.poll(codes).fails("invalid_grant", "")
			})
		})
	}
}

func TestNothingTiesADeviceToAnErasedPlayer(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	anna, codes := s.player("anna"), s.newDevice()
	anna.answerDevice(codes.text("user_code"), true).is(200)
	s.poll(codes).is(200)
	anna.erase()
	records, err := s.app.Store.After(t.Context(), 0, 100)
	s.must(err)
	var hers, devices string
	for _, record := range records {
		if text := fmt.Sprintf("%+v\n", record); strings.Contains(text, anna.id) {
			hers += text
		} else {
			devices += text
		}
	}
	grant := regexp.MustCompile(`Grant:(\w+)`).FindStringSubmatch(devices)
	if grant == nil || strings.Contains(hers, grant[1]) || strings.Contains(hers, "Kitchen board") {
		t.Errorf("her records are:\n%sand the others:\n%s", hers, devices)
	}
}

func TestOnlySoManyGrantsWait(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		anna := newServer(t).player("anna")
		for range account.MaxGrants {
			anna.allow()
		}
		anna.post(consentRoute, `{"allow": true, `+authorization()+`}`).refused(409, "not_possible").because("too_many_grants")
		time.Sleep(account.GrantLifetime)
		anna.allow()
	})
}

func TestAnAppsTokenLeadsToNoOtherToken(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	dora, bob := s.director("dora"), s.player("bob")
	app := s.appOf(s.exchange(dora.allow(params{"scope": "all"})))
	app.get("/v1/club/acts").is(200)
	for _, a := range []answer{
		app.post(consentRoute, `{"allow": true, `+authorization()+`}`),
		app.answerDevice(s.newDevice().text("user_code"), true),
		app.post("/v1/club/password-resets", `{"username": "bob"}`),
		app.put("/v1/club/directors/bob", ""),
		app.post("/v1/club/members", "username\nida"),
	} {
		a.refused(403, "forbidden").because("app_token")
	}
	bob.logIn(`"scope": "play"`).post(consentRoute, `{"allow": true, `+authorization()+`}`).refused(403, "forbidden").because("scope")
}

func TestAnAppsTokenLeadsToNoWebhookOrCalendar(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	anna := s.player("anna")
	app := s.appOf(s.exchange(anna.allow(params{"scope": "all"})))
	hook := "/v1/me/webhooks/" + anna.post("/v1/me/webhooks", `{"url": "https://anna.example.org/"}`).is(201).text("id")
	address := anna.post("/v1/me/calendar", "").is(201).text("url")
	for _, a := range []answer{
		app.post("/v1/me/webhooks", `{"url": "https://app.example.org/"}`),
		app.send(http.MethodPatch, hook, `{"url": "https://app.example.org/"}`),
		app.send(http.MethodDelete, hook, ""),
		app.post("/v1/me/calendar", ""),
		app.get("/v1/me/calendar"),
		app.send(http.MethodDelete, "/v1/me/calendar", ""),
	} {
		a.refused(403, "forbidden").because("app_token")
	}
	app.get("/v1/me/webhooks").shows(`{"data": [{"url": "https://anna.example.org/", "enabled": true}]}`)
	anna.get("/v1/me/calendar").shows(`{"url": %q}`, address)
}

func TestAnAppsPushSubscriptionEndsWithItsToken(t *testing.T) {
	t.Parallel()
	delivering(t, func(_ *testing.T, s *server) {
		anna, bob := s.player("anna"), s.player("bob")
		app := s.appOf(s.exchange(anna.allow()))
		phone := app.subscribed()
		bob.challenge(`{"variant": "chess", "opponent": "anna"}`)
		phone.wants("challenge")
		s.anyone.post("/v1/oauth/revoke", "token="+app.token).is(200)
		bob.challenge(`{"variant": "dam", "opponent": "anna"}`)
		phone.wants()
	})
}

func TestAnAppGivesUpItsToken(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	anna := s.player("anna")
	app := s.appOf(s.exchange(anna.allow()))
	for _, token := range []string{app.token, app.token, "garbled"} {
		s.anyone.post("/v1/oauth/revoke", "token_type_hint=access_token&token="+token).is(200)
	}
	s.anyone.post("/v1/oauth/revoke", "").fails("invalid_request", "token is required")
	app.get("/v1/me").refused(401, "unauthorized").because("revoked_token")
	anna.get("/v1/me").is(200)
}

func TestADeviceWaitsForTheFirstAnswerToItsCode(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t)
		anna, bob := s.player("anna"), s.player("bob")
		allowed, denied, forgotten := s.newDevice(), s.newDevice(), s.newDevice()
		for range 5 {
			s.poll(allowed).fails("authorization_pending", "")
		}
		s.poll(allowed).fails("slow_down", "")
		s.restart()

		typed := " " + strings.ToLower(strings.ReplaceAll(allowed.text("user_code"), "-", " "))
		anna.post(requestRoute, fmt.Sprintf(`{"user_code": %q}`, typed)).
			shows(`{"name": "Kitchen board", "kind": "device", "host": null, "scope": "play"}`)
		anna.answerDevice(typed, true).shows(`{"redirect_to": null}`)
		bob.answerDevice(typed, true).refused(404, "not_found").because("user_code")
		s.poll(allowed, params{"client_id": "other"}).fails("invalid_grant", "client_id")
		s.poll(allowed, params{"device_code": allowed.text("user_code")}).fails("invalid_grant", "")
		board := s.appOf(s.poll(allowed))
		board.get("/v1/me").shows(`{"username": "anna"}`)
		anna.get("/v1/me/tokens").shows(`{"data": [{"name": "Kitchen board", "scope": "play"}, {}]}`)
		s.poll(allowed).fails("invalid_grant", "has been used")
		board.get("/v1/me").refused(401, "unauthorized")

		anna.answerDevice(denied.text("user_code"), false).is(200)
		anna.answerDevice(denied.text("user_code"), true).refused(404, "not_found")
		s.poll(denied).fails("access_denied", "")

		time.Sleep(device.Lifetime)
		anna.answerDevice(forgotten.text("user_code"), true).refused(404, "not_found")
		s.poll(forgotten).fails("expired_token", "")
	})
}

func TestUserCodesCanBeNeitherGuessedNorAskedForWithoutEnd(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const elsewhere = "192.0.2.2:40000"
		s := newServer(t)
		anna, bob := s.player("anna"), s.player("bob")
		right, wrong := fmt.Sprintf(`{"user_code": %q}`, s.newDevice().text("user_code")), `{"user_code": "AAAA-AAAA"}`
		for range 10 {
			anna.post(requestRoute, right).is(200)
			anna.post(requestRoute, wrong).refused(404, "not_found")
		}
		for _, guesser := range []player{anna, anna.from(elsewhere), bob} {
			guesser.post(requestRoute, right).refused(429, "rate_limited")
			guesser.answerDevice("AAAA-AAAA", true).refused(429, "rate_limited")
		}
		bob.from(elsewhere).post(requestRoute, right).is(200)

		for range 29 {
			s.newDevice()
		}
		s.anyone.post(deviceRoute, "client_id=a").refused(429, "rate_limited").carries("Retry-After", "60")
	})
}
