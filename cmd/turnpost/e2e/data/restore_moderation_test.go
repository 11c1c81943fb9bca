package data

import (
	"net/http"
	"testing"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

func TestARestoreMutesAndClearsAgain(t *testing.T) {
	t.Parallel()
	s := rig.Serve(t)
	anna, bob, dora := s.Register(t, "anna"), s.Register(t, "bob"), s.Register(t, "dora")
	s.Stop(t)
	for _, director := range []string{"bob", "dora"} {
		rig.Turnpost(t, "director", director, "--data", s.Data).Succeeds(t)
	}
	s.Resume(t)
	organize := func() string {
		const plan = `{"name": "Rude", "description": "Ruder", "variant": "chess"}`
		return "/v1/tournaments/" + rig.Decode[struct{ ID string }](t, bob.Must(t, http.MethodPost, "/v1/tournaments", plan)).ID
	}
	cup := organize()
	bob.Must(t, http.MethodPatch, "/v1/me", `{"display_name": "Rude", "bio": "Ruder"}`)
	anna.Must(t, http.MethodPost, "/v1/players/bob/report", `{"comment": "Look"}`)
	dora.Must(t, http.MethodPut, "/v1/club/mutes/anna", `{"reason": "A slip"}`)
	announce := func(text string) string {
		made := bob.Must(t, http.MethodPost, cup+"/announcements", `{"text": "`+text+`"}`)
		return "/v1/announcements/" + rig.Decode[struct{ ID string }](t, made).ID
	}
	announce("Polite")
	rude := announce("Rude")
	file := rig.BackUp(t, s)

	for _, announcement := range []string{rude, announce("Ruder")} {
		dora.Must(t, http.MethodDelete, announcement, "")
	}
	dora.Must(t, http.MethodDelete, "/v1/club/mutes/anna", "")
	dora.Must(t, http.MethodPost, "/v1/players/bob/clear", `{"display_name": true, "bio": true}`)
	for _, tournament := range []string{cup, organize()} {
		dora.Must(t, http.MethodPost, tournament+"/clear", `{"name": true, "description": true}`)
	}
	dora.Must(t, http.MethodDelete, "/v1/club/directors/bob", "")
	dora.Must(t, http.MethodPut, "/v1/club/mutes/bob", `{"reason": "Insults", "expires_in_seconds": 3600}`)
	mutes := dora.Get(t, "/v1/club/mutes")
	s.Stop(t)

	s.Data = t.TempDir()
	rig.WantWords(t, rig.Turnpost(t, "restore", "--data", s.Data, file).Succeeds(t), "mutes: 2, cleared texts: 5.")
	s.Resume(t)
	dora = dora.LogIn(t, "/v1/tokens", "")
	if restored := dora.Get(t, "/v1/club/mutes"); restored != mutes {
		t.Errorf("the mutes are %s, want %s", restored, mutes)
	}
	announced := rig.Decode[struct{ Data []struct{ Text string } }](t, dora.Get(t, cup+"/announcements")).Data
	if len(announced) != 1 || announced[0].Text != "Polite" {
		t.Errorf("the announcements are %v, want only the polite one", announced)
	}
	rig.WantWords(t, dora.Get(t, "/v1/players/bob"), `"display_name":"bob"`, `"bio":""`)
	rig.WantWords(t, dora.Get(t, cup), `"name":"#`, `"description":""`)
	rig.WantWords(t, dora.Get(t, "/v1/club/reports"), `"comment":"Look"`, `"content":{"name":"bob","text":""}`)
	rig.Turnpost(t, "verify", "--data", s.Data).Succeeds(t)
}
