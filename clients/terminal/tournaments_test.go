package terminal

import (
	"strings"
	"testing"

	"github.com/turnpost/turnpost/clients/turnpost"
)

func TestTheLongestWholeNameIsTheTournament(t *testing.T) {
	among := []turnpost.Tournament{{Name: "Club"}, {Name: "Club Cup"}, {Name: "Club Cup B"}}
	for typed, want := range map[string]string{
		"club|cup|erik|fay": "club cup: erik fay", "Club|Cup|B": "Club Cup B: ", "Club|erik": "Club: erik",
		"clu|cup": "clu: cup", "Club|@cup": "Club: @cup", "Club Cup|b": "Club Cup: b", "3fa": "3fa: ",
	} {
		if name, rest := splitName(strings.Split(typed, "|"), among); name+": "+strings.Join(rest, " ") != want {
			t.Errorf("%q gives %q and %q, want %q", typed, name, rest, want)
		}
	}
}
