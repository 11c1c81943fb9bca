package portable

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/domain/gamefile/sheet"
	"github.com/turnpost/turnpost/domain/rules"
)

func TestChess960IsReadUnderEachOfItsNames(t *testing.T) {
	const board = `[SetUp "1"] [FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w `
	for _, variant := range []string{"Chess960", "chess 960", "Fischerandom", "Fischer Random", "Freestyle", "From Position", "?"} {
		for _, rights := range []string{"KQkq", "HFhf"} {
			text := `[Variant "` + variant + `"] ` + board + rights + ` - 0 1"] 1. Ne3 Ne6 2. Nf3 Nf6 3. c3 c6 4. Qc2 Qc7 5. O-O-O 0-0-0 *`
			game := mustRead(t, text)[0]
			if game.Variant != "chess960" || !slices.Equal(game.Moves[8:], []string{"O-O-O", "O-O-O"}) {
				t.Errorf("%s gave %+v", text, game)
			}
		}
	}
}

func TestAGameOfChessWithRightsThatDoNotFitStaysChess(t *testing.T) {
	if game := mustRead(t, `[FEN "r5k1/8/8/8/8/8/8/R5K1 w KQkq - 0 1"] 1. Ra2 *`)[0]; game.Variant != "chess" {
		t.Errorf("got %+v", game)
	}
}

func TestChess960IsWrittenWithItsStartEvenIfThatIsTheUsualOne(t *testing.T) {
	s, start := newSheet(t, "chess960", nil, "518")
	for _, want := range []string{`[Variant "Chess960"]`, `[SetUp "1"]`, `[FEN "` + start.String() + `"]`} {
		if written := string(Write(s)); !strings.Contains(written, want) {
			t.Errorf("%s lacks %s", written, want)
		}
	}
}

func TestPGNExtractReadsChess960WithItsCastlings(t *testing.T) {
	t.Parallel()
	var sheets []sheet.Sheet
	castlings := 0
	for seed := range uint64(120) {
		s, position := newSheet(t, "chess960", nil, strconv.FormatUint(seed*8+seed%8, 10))
		random := rand.New(rand.NewPCG(seed, 0))
		for range 80 {
			if _, over := position.Outcome(); over {
				break
			}
			moves := position.Moves()
			move := pick(random, moves)
			if strings.ContainsAny(move.Text, "KR") { // another try keeps the rights for longer
				move = pick(random, moves)
			}
			if i := slices.IndexFunc(moves, func(m rules.Move) bool { return strings.HasPrefix(m.ID, "O-O") }); i >= 0 {
				move, castlings = moves[i], castlings+1
			}
			position = addMove(&s, position, move)
		}
		if outcome, over := position.Outcome(); over {
			s.Result = &outcome
		}
		sheets = append(sheets, s)
	}
	if castlings < 50 {
		t.Errorf("the games have only %d castlings", castlings)
	}
	wantPGNExtractToRead(t, sheets)
}
