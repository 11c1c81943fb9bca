package server

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

func wantDeadLink(t *testing.T, p rig.Player, token string) {
	t.Helper()
	_, answer := p.Send(t, http.MethodPost, "/v1/club/first-director", fmt.Sprintf(`{"director_token": %q}`, token))
	rig.WantWords(t, answer, "bad_director_link")
}

func TestTheServerPrintsALinkWheneverTheClubHasNoDirector(t *testing.T) {
	t.Parallel()
	s := rig.Serve(t, "--log-level", "debug")
	first := s.DirectorToken(t)
	rig.WantWords(t, s.Out.String(), "http://"+s.API+"/setup#"+first)
	s.Stop(t)
	s.Resume(t, "--log-level", "debug")
	rig.WantEqual(t, "the link after a restart", s.DirectorToken(t), first)

	dora := s.RegisterDirector(t, "dora")
	rig.WantWords(t, dora.Get(t, "/v1/club/acts"), `"director_link_used"`)
	dora.Must(t, http.MethodPost, "/v1/me/erase", fmt.Sprintf(`{"password": %q}`, rig.Password))
	rig.WaitUntil(t, "a new link", func() bool { return s.DirectorToken(t) != first })
	wantDeadLink(t, s.Register(t, "anna"), first)
	s.RegisterDirector(t, "erik")
	s.Stop(t)
	if log := s.ErrOut.String(); strings.Contains(log, first) || strings.Contains(log, s.DirectorToken(t)) {
		t.Errorf("a link is in the log:\n%s", log)
	}

	s.Resume(t)
	s.Stop(t)
	if strings.Contains(s.Out.String(), "/setup") {
		t.Errorf("a club with a director gets a link:\n%s", s.Out)
	}
}

func TestNoRestoreBringsALinkBack(t *testing.T) {
	t.Parallel()
	s := rig.Serve(t)
	file := rig.BackUp(t, s)
	var used []string
	for range 2 { // the same backup each time
		used = append(used, s.DirectorToken(t))
		s.RegisterDirector(t, "dora")
		s.Stop(t)
		s.Data = rig.NewDirectory(t)
		rig.Turnpost(t, "restore", "--data", s.Data, file).Succeeds(t)
		s.Resume(t)
		anna := s.Register(t, "anna")
		for _, token := range used {
			wantDeadLink(t, anna, token)
		}
	}
}
