package server

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

// danishList returns a list of members as a Danish Excel saves it, in Windows-1252.
func danishList(members int) string {
	var list strings.Builder
	list.WriteString("Medlemmer af \xc6r\xf8 Skakklub;;;\r\n;;;\r\nUsername;Name;Email;Chess\r\n")
	for i := range members {
		fmt.Fprintf(&list, "Medlem%d;S\xf8ren \xc5g\xe5rd %d;medlem%d@example.org;%d\r\n", i, i, i, 1500+i)
	}
	return list.String() + ";;;\r\n"
}

func TestAnEmptyDirectoryBecomesANamedClubWithItsMembersOnHTTPS(t *testing.T) {
	t.Parallel()
	s := rig.StartPebble(t, ninetyDays).Serve(t)
	dora := s.RegisterDirector(t, "dora")
	dora.Must(t, http.MethodPatch, "/v1/club", `{"name": "Ærø Skakklub"}`)
	imported := rig.Decode[struct{ Members []struct{ URL string } }](t, dora.Must(t, http.MethodPost, "/v1/club/members", danishList(300)))
	rig.WantEqual(t, "the members", len(imported.Members), 300)

	visitor := rig.Player{Server: s}
	rig.WantWords(t, visitor.Get(t, "/"), "<title>Ærø Skakklub</title>")
	link, err := url.Parse(imported.Members[299].URL)
	rig.Check(t, err)
	rig.WantEqual(t, "where a link leads", link.Scheme+"://"+link.Hostname(), "https://"+rig.Domain)
	rig.WantWords(t, visitor.Get(t, link.RequestURI()), "Ærø Skakklub", "medlem299")
	chosen := fmt.Sprintf(`{"token": %q, "password": %q}`, link.Query().Get("token"), rig.Password)
	visitor.Must(t, http.MethodPost, "/v1/mail/reset", chosen)

	member := rig.Player{Server: s, Name: "medlem299"}.LogIn(t, "/v1/tokens", "")
	rig.WantWords(t, member.Get(t, "/v1/players/medlem299"), "Søren Ågård 299", `"rating":1799`)
	game := member.Move(t, rig.BeginGame(t, member, dora, `"variant": "chess"`), "e4")
	rig.WantWords(t, visitor.Get(t, game.Path()+"/export"), `[Site "Ærø Skakklub"]`, "1. e4")
	s.Stop(t)
}
