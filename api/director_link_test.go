package api_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
)

const firstDirector = "/v1/club/first-director"

// directorToken returns the token of the link that the program would print now.
func (s *server) directorToken() string {
	s.t.Helper()
	token, err := s.app.DirectorLinks().Token(s.t.Context())
	s.must(err)
	return token
}

func (s *server) registerByLink(token, username, password string) answer {
	s.t.Helper()
	return s.anyone.post("/v1/players", fmt.Sprintf(`{"username": %q, "password": %q, "director_token": %q}`, username, password, token))
}

func (p player) useLink(token string) answer {
	p.server.t.Helper()
	return p.post(firstDirector, fmt.Sprintf(`{"director_token": %q}`, token))
}

func TestTheLinkMakesOneDirectorAndOutlastsMistakes(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	anna, token := s.player("anna"), s.directorToken()
	s.registerByLink(token, "no spaces", secret).blames("username")
	s.registerByLink(token, "dora", "short").blames("password")
	s.registerByLink(token, "anna", secret).refused(409, "username_taken")
	s.registerByLink(token[1:], "dora", secret).because("bad_director_link")
	s.registerByLink("", "dora", secret).because("bad_director_link")

	dora := s.holder(s.registerByLink(" "+strings.ToUpper(token), "dora", secret).shows(`{"player": {"director": true}}`))
	dora.get("/v1/club/acts").shows(`{"data": [
		{"type": "appointed", "director": null, "player": {"username": "dora"}},
		{"type": "director_link_used", "director": {"username": "dora"}}]}`)
	anna.useLink(token).because("bad_director_link")
	anna.useLink("").because("bad_director_link")
	s.registerByLink(token, "erik", secret).because("bad_director_link")
	s.anyone.get("/v1/players").lists("data.*.username", "anna", "dora")
}

func TestAClubThatLosesItsLastDirectorGetsANewLinkEvenIfItIsClosed(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	unused := s.directorToken()
	dora, erik := s.director("dora"), s.director("erik")
	dora.put("/v1/club/registration", `{"registration": "closed"}`).is(204)
	dora.erase()
	if token := s.directorToken(); token != "" {
		t.Error("there is a link while one director is left")
	}
	erik.erase()
	s.registerByLink(unused, "finn", secret).because("bad_director_link")
	s.registerByLink(s.directorToken(), "finn", secret).is(201)
}

func TestAPlayerUsesTheLinkWithTheirOwnLoginAndMayRepeatThat(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	anna, token := s.player("anna").with("Idempotency-Key", "k"), s.directorToken()
	s.appOf(s.exchange(s.player("anna").allow(params{"scope": "all"}))).useLink(token).because("app_token")
	anna.useLink(token).is(204)
	anna.useLink(token).is(204).carries(replayed, "true")
	anna.get("/v1/club/acts").lists("data.*.type", "appointed", "director_link_used")
}

func TestOfThoseWhoUseTheLinkAtOnceOneGetsIn(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	token := s.directorToken()
	var racers atomic.Int32
	var winners []string
	for _, a := range atOnce(8, func() answer { return s.registerByLink(token, fmt.Sprint("racer", racers.Add(1)), secret) }) {
		if a.status == 201 {
			winners = append(winners, a.text("player.username"))
		} else {
			a.because("bad_director_link")
		}
	}
	if len(winners) != 1 {
		t.Fatalf("the link has let in %q", winners)
	}
	s.anyone.get("/v1/players").lists("data.*.username", winners...)
	for i := range racers.Load() {
		if name := fmt.Sprint("racer", i+1); name != winners[0] {
			s.anyone.post("/v1/players", credentials(name, secret)).is(201)
		}
	}
}

func TestARegistrationByTheLinkThatFailsMidwayLeavesNoAccount(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	token := s.directorToken()
	s.sql(`CREATE TRIGGER full BEFORE INSERT ON records WHEN new.stream = 'club' BEGIN SELECT raise(ABORT, 'the disk is full'); END`)
	s.registerByLink(token, "dora", secret).refused(503, "unavailable")
	s.sql(`DROP TRIGGER full`)
	s.registerByLink(token, "dora", secret).is(201).shows(`{"player": {"director": true}}`)
}
