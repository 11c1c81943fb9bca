package portable

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func readSkipping(t *testing.T, text string) (games, skipped string, goesOn bool) {
	t.Helper()
	file, err := Read(t.Context(), text, Options{SkipUnreadable: true})
	if err != nil {
		t.Fatal(err)
	}
	var faults []string
	for _, fault := range file.Skipped {
		faults = append(faults, fmt.Sprintf("%d:%d %s", fault.Game, fault.Line, fault.Reason))
	}
	return mainLines(file.Games), strings.Join(faults, ", "), file.Continuation != nil
}

func TestAnUnreadableGameCostsNoOtherWhenAskedTo(t *testing.T) {
	for bad, want := range map[string]string{
		anna + "\n1. e4 e5\n2. Ke3 Ke7 *":                       "2:9 illegal_move",
		anna + "\n1. e4 {oops e5\n2. Nf3 *":                     "2:8 unclosed_comment",
		anna + "\n1. e4 (1. d4 e5\n2. Nf3 *":                    "2:8 unclosed_variation",
		anna + "\n1. e4 } e5 *":                                 "2:8 unopened_comment",
		anna + "\n1. e4 1-0 e5":                                 "2:8 moves_after_result",
		anna + "\n5. e4 *":                                      "2:8 moves_missing",
		"[Event \"a\n[Site \"b\"]\n[Round \"c\"]\n\n1. e4 *":    "2:5 bad_tag",
		"[Event \"a\"]\n[Site \"b\n":                            "2:6 bad_tag",
		"[Event \"a\"]\n[Variant \"Crazyhouse\"]\n\n1. e4 e5 *": "2:6 unknown_variant",
		"[Event \"a\"]\n\n1. c3-d4 *":                           "2:5 variant_needed",
	} {
		games, skipped, goesOn := readSkipping(t, anna+"1. d4 *\n\n"+bad+"\n\n"+anna+"1. c4 {good} *")
		if games != "d2d4 | c2c4" || skipped != want || !goesOn {
			t.Errorf("%q gave %s, and skipped %s; want %s", bad, games, skipped, want)
		}
	}
}

func TestGamesWithNoTagsAreSkippedOneByOne(t *testing.T) {
	games, skipped, goesOn := readSkipping(t, "1. e4 (1. d4 *\n1. d4 *\n1. e5 *\n1. c4 *\n1. g3 [x")
	if games != "d2d4 | c2c4" || skipped != "1:1 unclosed_variation, 3:3 illegal_move, 5:5 bad_tag" || goesOn {
		t.Errorf("got %s, skipped %s, and goes on: %t", games, skipped, goesOn)
	}
}

func TestSkippingNeitherLosesNorInventsAGame(t *testing.T) {
	for _, c := range []struct{ text, games, skipped string }{
		{"1. e4 e5 ) *\n\n1 d4 d5 *\n\nc4 e5 Nc3 *", "d2d4 d7d5 | c2c4 e7e5 b1c3", "1:1 unopened_variation"},
		{"1. e4 e5 ) * 1. d4 * 1. c4 *", "d2d4 | c2c4", "1:1 unopened_variation"},
		{"[White \"a\n[Black \"b\"]\n\n[White \"c\"]\n\n1. d4 *", "d2d4", "1:1 bad_tag"},
		{"}\n" + anna + "1. e4 *\n) {\n" + anna + "1. e5 *", "e2e4", "2:8 illegal_move"},
		{anna + "\n{intro\n1. e4 e5 *", "", "1:4 unclosed_comment"},
		{"1. e4 (\n1. d4 d5", "", "1:1 unclosed_variation"},
	} {
		if games, skipped, _ := readSkipping(t, c.text); games != c.games || skipped != c.skipped {
			t.Errorf("%q gave %q, and skipped %s", c.text, games, skipped)
		}
	}
}

func TestSkippingGivesUpWhereEveryGameWouldSearchTheWholeFile(t *testing.T) {
	for _, game := range []string{"1. e4 ( e5 *\n", "1. e4 { e5 *\n"} {
		_, err := Read(t.Context(), strings.Repeat(game, 200), Options{SkipUnreadable: true})
		_ = wantFault(t, err, "too_many_faults", "game ")
	}
}

func TestEveryBadGameNamesItsFaultAmongTheSkipped(t *testing.T) {
	outsideGames := []string{"empty", "only prose", "an open comment before any game", "an open variation after a result"}
	for _, c := range badFiles {
		if slices.Contains(outsideGames, c.name) {
			continue
		}
		file, err := Read(t.Context(), c.text, Options{SkipUnreadable: true})
		skipped := file.Skipped
		if err != nil || len(skipped) == 0 || skipped[0].Reason != c.reason || !strings.HasPrefix(skipped[0].Error(), c.where) {
			t.Errorf("%s gave %v and %v", c.name, file.Skipped, err)
		}
	}
}
