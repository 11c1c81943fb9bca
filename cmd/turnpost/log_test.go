package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestTheLogIsPrintedWithoutItsSecrets(t *testing.T) {
	t.Parallel()
	s := serve(t, "--webhooks-allow-private")
	anna, bob, g := s.openGame(t)
	player{server: s, name: "carl"}.logIn(t, "/v1/players", `, "email": "carl@example.org"`)
	begin(t, anna, bob, `"variant": "backgammon"`)
	bob.must(t, http.MethodPut, g.path()+"/conditionals", `{"lines": [["Nf3", "Nc6"]]}`)
	bob.must(t, http.MethodPost, g.path()+"/messages", `{"text": "psst"}`)
	bob.must(t, http.MethodPut, g.path()+"/note", `{"text": "psst"}`)
	bob.must(t, http.MethodPost, "/v1/me/webhooks", `{"url": "http://127.0.0.1:1/psst", "types": ["flag_fell"]}`)
	bob.must(t, http.MethodPut, "/v1/me/email", `{"email": "bob@example.org", "password": "`+password+`"}`)

	printed := turnpost(t, "log", "--data", s.data).succeeds(t)
	wantWords(t, printed, `"username":"carl"`, `"id":"e7e5"`, "game.dice_seeded.v1", "margin.message_sent.v1")
	for _, secret := range []string{"_key", "argon2", "example.org", `"seed"`, "conditionals", "b8c6", "psst", "note_set", "whsec_"} {
		if strings.Contains(printed, secret) {
			t.Errorf("%q is in:\n%s", secret, printed)
		}
	}
	var last struct{ Position int }
	for line := range strings.Lines(printed) {
		last = decode[struct{ Position int }](t, line)
	}
	if tail := turnpost(t, "log", "--data", s.data, "--after", fmt.Sprint(last.Position-1)).succeeds(t); strings.Count(tail, "\n") != 1 {
		t.Errorf("the last line alone is:\n%s", tail)
	}
}
