package portable

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/turnpost/turnpost/domain/gamefile/sheet"
	"github.com/turnpost/turnpost/domain/rules"
)

func findPGNExtract(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"pgn-extract", "/usr/games/pgn-extract"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("pgn-extract is not installed, and CI must run this test")
	}
	t.Skip("pgn-extract is not installed")
	return ""
}

func TestPGNExtractReadsAHundredExportsWithNoComplaint(t *testing.T) {
	t.Parallel()
	var sheets []sheet.Sheet
	var export []byte
	var endings []rules.Reason
	for seed := range uint64(100) {
		s := randomSheet(t, "chess", seed)
		sheets, export = append(sheets, s), append(export, Write(s)...)
		if s.Result != nil {
			endings = append(endings, s.Result.Reason)
		}
	}
	for _, ending := range []rules.Reason{"checkmate", "stalemate", rules.Resignation, rules.Timeout, rules.Agreement} {
		if !slices.Contains(endings, ending) {
			t.Errorf("no game ends by %s", ending)
		}
	}
	if !bytes.Contains(export, []byte("... ")) || len(endings) == len(sheets) {
		t.Error("no game starts with black, or none is unfinished")
	}
	wantPGNExtractToRead(t, sheets)
}

// wantPGNExtractToRead fails unless pgn-extract plays through the games without complaint, and writes the same games.
func wantPGNExtractToRead(t *testing.T, sheets []sheet.Sheet) {
	t.Helper()
	program := findPGNExtract(t)
	var export []byte
	for _, s := range sheets {
		export = append(export, Write(s)...)
	}
	path := filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(path, export, 0o600); err != nil {
		t.Fatal(err)
	}
	// With -s it says nothing but its complaints, and prints the games that it could play through.
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), program, "-s", path)
	command.Stderr = &complaints
	printed, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("pgn-extract ended with %v and said:\n%s", err, &complaints)
	}
	games := mustRead(t, string(printed))
	if len(games) != len(sheets) {
		t.Fatalf("pgn-extract found %d games of %d", len(games), len(sheets))
	}
	for i, game := range games {
		wantSameGame(t, game, sheets[i])
	}
}
