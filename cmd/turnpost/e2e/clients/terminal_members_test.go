package clients

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

func TestADirectorImportsMembersFromTheTerminal(t *testing.T) {
	t.Parallel()
	_, dora := directedClub(t)
	folder := t.TempDir()
	list, links := filepath.Join(folder, "members.csv"), filepath.Join(folder, "links.csv")
	rig.Check(t, os.WriteFile(list, []byte("username;chess\nsoren;1.85\nx;\n"), 0o600))
	refused := dora.tries(t, "club import "+list)
	refused.Fails(t, rig.ExitFailed, "faults found: 2")
	rig.WantWords(t, refused.ErrOut.String(), `row 2, chess: "1.85" is no rating`, "row 3, username")

	rig.Check(t, os.WriteFile(list, []byte("Username;Name;Chess;Damm\nsoren;S\xf8ren;1.850\ndora\n"), 0o600))
	dora.does(t, "club import --dry-run "+list, "Søren", "chess 1850", "dora has this username", "Nothing has changed", "not read: Damm")
	dora.does(t, "club import "+list, "Imported: 1 new", "/mail/welcome?token=")
	dora.does(t, "club import "+list+" --links "+links, "Imported: 0 new", "no password yet")
	saved, err := os.ReadFile(links)
	rig.Check(t, err)
	rig.WantWords(t, string(saved), "soren;Søren;http")
	dora.tries(t, "club import "+list+" --renew --links "+links).Fails(t, rig.ExitFailed, "nothing is imported")
	dora.does(t, "players soren", "chess 1850?")
	dora.does(t, "club acts", "imported 1 member")
}
