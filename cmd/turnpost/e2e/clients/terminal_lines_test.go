package clients

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

func wantLines(t *testing.T, p rig.Player, g rig.Game, want ...string) {
	t.Helper()
	var got []string
	for _, line := range rig.Decode[struct{ Lines [][]string }](t, p.Get(t, g.Path()+"/conditionals")).Lines {
		got = append(got, strings.Join(line, " "))
	}
	rig.WantEqual(t, "the saved lines", got, want)
}

func TestTypedLinesAreAddedListedAndRemoved(t *testing.T) {
	t.Parallel()
	anna, annaAPI, bob := atTable(t)
	g := rig.BeginGame(t, annaAPI, bob, `"variant": "chess"`)
	anna.tries(t, "lines bob add e5 Nf3").Fails(t, rig.ExitFailed, "it is your turn", "turnpost move")
	anna.tries(t, "move bob e4 if e5 Ke3").Fails(t, rig.ExitFailed, `"Ke3"`)
	anna.does(t, "move bob e4 if e5 Sf3", "Your conditional lines:\nLine 1: e5 Nf3")
	anna.does(t, "lines bob add 1...e5 2. Sf3, Sc6 3.Lb5 if c5 c3", "Line 1: e5 Nf3, Nc6 Bb5\nLine 2: c5 c3", "You now have 2")
	anna.tries(t, "lines bob add e6").Fails(t, rig.ExitFailed, "end with your reply")
	anna.tries(t, "lines bob add e6 d4 if e6 d3").Fails(t, rig.ExitFailed, "differently")
	anna.tries(t, "lines bob remove 3").Fails(t, rig.ExitFailed, "you have 2 lines")
	anna.tries(t, "lines bob e6 d4").Fails(t, rig.ExitBadUsage, "add MOVES")
	anna.does(t, "lines bob add e6 d4 --replace --dry-run", "The saved line c5 c3 goes.", "Nothing was saved")
	anna.does(t, "lines bob add c5 Nf3", "The saved line c5 c3 goes, since the reply to c5 is now Nf3.")
	wantLines(t, annaAPI, g, "e7e5 g1f3 b8c6 f1b5", "c7c5 g1f3")
	anna.does(t, "lines bob remove 1 --json", `{"lines":[["c7c5","g1f3"]]}`)
	anna.does(t, "lines bob clear", "The saved line c5 Nf3 goes.")
	anna.does(t, "lines bob", "no conditional lines")
	anna.does(t, "lines bob add any d4 if c5 Sf3 * d4", "Line 1: any d4\nLine 2: c5 Nf3, any d4")
	anna.does(t, "lines bob add any Nc3", "The saved line any d4 goes, since the reply to any is now Nc3.")
	anna.tries(t, "lines bob add any Ke3").Fails(t, rig.ExitFailed, `"Ke3"`)
	wantLines(t, annaAPI, g, "c7c5 g1f3 * d2d4", "* b1c3")

	cube := rig.BeginGame(t, bob, annaAPI,
		`"variant": "backgammon", "options": {"cube": true}, "position": "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"`)
	anna.does(t, "lines "+cube.ID+" add 8/5 6/5 double", "Line 1: 8/5 6/5 double")
	anna.tries(t, "lines "+cube.ID+" add 8/5 6/5 roll 24/21").Fails(t, rig.ExitFailed, "past a roll")
}

func TestLinesComeFromAnEnginesFile(t *testing.T) {
	t.Parallel()
	anna, annaAPI, bob := atTable(t)
	g := rig.BeginGame(t, annaAPI, bob, `"variant": "chess", "moves": ["d4", "d5"]`)
	const analysis = "[White \"Søren\"]\n\n1. d4 (1. e4 e5) d5 (1... Nf6 2. c4 e6 3. Nc3) 2. c4 {på tide} (2. Bf4 c5 3. e3) e6\n" +
		"(2... c6 3. Nf3 (3. cxd5 cxd5 4. Bf4) Nf6) (2... dxc4 3. e4 -- 4. Bxc4) (2... h6) 3. Nc3 Nf6 (3... c5 4. cxd5) 4. Bg5 *\n"
	want := []string{"e7e6 b1c3 g8f6 c1g5", "e7e6 b1c3 c7c5 c4d5", "c7c6 g1f3", "d5c4 e2e4"}
	file := anna.saves(t, "analysis.pgn", analysis)
	anna.tries(t, "lines bob load "+file).Fails(t, rig.ExitFailed, "it is your turn", "turnpost move "+g.ID[:5]+" c4 --lines")
	anna.tries(t, "move bob h3 --lines "+file).Fails(t, rig.ExitFailed, "but not the move h3")
	rig.WantWords(t, anna.typing(t, "c4 lines \"~/analysis.pgn\"\n", "play").Succeeds(t),
		"After c6 your reply is the main line's Nf3, and not cxd5.", "Ignored: 3 branches from earlier",
		"Trimmed to your last move: 2 branches", "Stopped at a null move: 1 branch")
	wantLines(t, annaAPI, g, want...)

	danish := strings.NewReplacer("N", "S", "B", "L", "ø", "\xf8", "å", "\xe5", "\n", "\r\n").Replace(analysis)
	const fromFEN = "\ufeff[FEN \"rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq c3 0 1\"]\n" +
		"1... e6 (1... c6 2. Nf3) (1... dxc4 2. e4) 2. Nc3 Nf6 (2... c5 3. cxd5) 3. Bg5 *"
	for _, text := range []string{danish, fromFEN, "1. e4 e5 *\n\n[GameType \"20\"]\n1. 32-28 *\n\n" + analysis} {
		annaAPI.Must(t, http.MethodPut, g.Path()+"/conditionals", `{"lines": [["e5", "dxe5"]]}`)
		anna.does(t, "lines bob load "+anna.saves(t, "other.pgn", text))
		wantLines(t, annaAPI, g, append([]string{"e7e5 d4e5"}, want...)...)
	}
	for text, cause := range map[string]string{
		"[Site \"Skak\"]\n[Software \"turnpost\"]\n[GameId \"0123456789abcdef\"]\n1. d4 d5 2. c4 e6 3. g3": "GameId tag says",

		"1. e4 e5 2. Nf3 *": "is of another game",
		"[Site \"turnpost\"]\n[GameId \"0123456789abcdef\"]\n1. d4 d5 2. c4 e6 3. g3": "GameId tag says 0123456789abcdef",
		"1. d4 d5 2. c4 e6 *":                   "no move of bob with a reply",
		"1. d4 d5 2. c4 e6 (2... c6\n3. Ke3) *": `line 2: white cannot play "Ke3"`,
		"1. d4 d5 2. c4 e6 (2... c6 *":          "not closed",
	} {
		anna.tries(t, "lines bob load "+anna.saves(t, "bad.pgn", text)).Fails(t, rig.ExitFailed, cause)
	}
	anna.does(t, "lines bob --replace load "+file, "The saved line e5 dxe5 goes.")
	wantLines(t, annaAPI, g, want...)

	dam := rig.BeginGame(t, annaAPI, bob, `"variant": "dam"`)
	anna.does(t, "move "+dam.ID+" c3-d4 --lines "+anna.saves(t, "a.pdn", "1. c3-d4 f6-e5 (1... b6-a5 2. d2-c3) 2. d4xf6 *"))
	wantLines(t, annaAPI, dam, "f6-e5 d4xf6", "b6-a5 d2-c3")
}

func TestLinesFromAFileAreCutToWhatTheServerTakes(t *testing.T) {
	t.Parallel()
	anna, annaAPI, bob := atTable(t)
	g := rig.BeginGame(t, annaAPI, bob, `"variant": "chess", "moves": ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3"]`)
	const start = "Nf3 Nf6 Ng1 Ng8 Nf3 "
	anna.does(t, "lines bob load "+anna.saves(t, "a.pgn", start+"Nf6 Ng1 Ng8 e4"), "would be over after Nf6 Ng1, Ng8,")
	wantLines(t, annaAPI, g, "g8f6 f3g1")

	var wide strings.Builder
	for first := range strings.FieldsSeq("b6 c6 d6 e6 f6 g6 h6 a5 b5 c5 d5 e5 h5") {
		fmt.Fprintf(&wide, " (%s a3 Na6", first)
		for _, file := range strings.ReplaceAll("abcdefgh", first[:1], "") {
			fmt.Fprintf(&wide, " (%c5 b3)", file)
		}
		wide.WriteString(" b3)")
	}
	anna.does(t, "lines bob load "+anna.saves(t, "wide.pgn", start+"a6"+wide.String()+" a3"), "no room for 6 lines", "You now have 100")
	anna.does(t, "show bob", "Line 1: Nf6 Ng1\n", "And 95 more")
}
