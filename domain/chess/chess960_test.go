package chess_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/domain/chess"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
)

var (
	chess960 = chess.Chess960()
	shuffled = chess960.Recall(nil)
)

// homeRank returns a FEN with white's first rank and rights, and a black king that is out of the way.
func homeRank(rank, rights string) string {
	return "k7/p7/8/8/8/8/8/" + rank + " w " + rights + " - 0 1"
}

func TestTheStartsAreAll960AndHaveTheirStandardNumbers(t *testing.T) {
	ranks := map[string]bool{}
	for _, fen := range chess960.Starts {
		rank := fen[35:43]
		bishopsDiffer := (strings.Index(rank, "B")+strings.LastIndex(rank, "B"))%2 == 1
		if !bishopsDiffer || !regexp.MustCompile("R.*K.*R").MatchString(rank) || after(t, shuffled, fen, "").String() != fen {
			t.Errorf("%s is no start", fen)
		}
		ranks[rank] = true
	}
	if len(ranks) != 960 {
		t.Errorf("there are %d starts", len(ranks))
	}
	for number, rank := range map[string]string{"0": "BBQNNRKR", "534": "RNBKQBNR", "518": "RNBQKBNR", "959": "RKRNNQBB"} {
		if _, p, err := chess960.Setup(nil, number); err != nil || !strings.Contains(p.String(), rank) {
			t.Errorf("start %s is %v, %v; want %s", number, p, err, rank)
		}
	}
	for _, number := range []string{"960", "-1", "99999999999999999999"} {
		_, _, err := chess960.Setup(nil, number)
		_ = wantRefusal(t, err, refusal.InvalidPosition, "start_number")
	}
}

func TestCastlingEndsOnTheSquaresOfChess(t *testing.T) {
	for _, tc := range []struct{ name, rank, rights, typed, want string }{
		{"as in chess", "R3K2R", "KQ", "O-O e1h1 e1g1 Kg1 5171", "R4RK1"},
		{"the king stays", "6KR", "K", "O-O 0-0 g1h1 Kxh1", "5RK1"},
		{"the rook stays", "3RK3", "Q", "O-O-O e1d1 e1c1", "2KR4"},
		{"they swap", "5KR1", "K", "O-O f1g1", "5RK1"},
		{"the king goes one square", "RK6", "Q", "O-O-O b1a1", "2KR4"},
		{"the king crosses the board", "1KR5", "K", "O-O b1c1 b1g1", "5RK1"},
		{"the inner rook", "1K1R3R", "D", "O-O b1d1", "5RKR"},
		{"the rook stands on the other wing's square", "1RR3K1", "C", "O-O-O g1c1", "1RKR4"},
	} {
		p := after(t, shuffled, homeRank(tc.rank, tc.rights), "")
		for typed := range strings.FieldsSeq(tc.typed) {
			move := read(t, p, typed)
			want := "k7/p7/8/8/8/8/8/" + tc.want + " b - - 1 1"
			if got := p.Play(move).String(); got != want || move.ID != strings.Fields(tc.typed)[0] || move.Steps[0].Captures != "" {
				t.Errorf("%s: %s is %+v and gives %s, want %s", tc.name, typed, move, got, want)
			}
		}
	}
}

func TestAKingsStepToItsCastlingSquareIsAPlainMove(t *testing.T) {
	p := after(t, shuffled, homeRank("RK6", "Q"), "")
	for _, typed := range []string{"b1c1", "Kc1", "2131"} {
		if move := read(t, p, typed); move.Text != "Kc1" {
			t.Errorf("%s is read as %s", typed, move.Text)
		}
	}
}

func TestAnIllegalCastlingOfChess960NamesItsRule(t *testing.T) {
	for _, tc := range []struct{ fen, typed, reason string }{
		{homeRank("RK5R", "K"), "O-O-O", "castle_right_lost"},
		{homeRank("RK5R", "Q"), "O-O", "castle_right_lost"},
		{homeRank("RK5R", "K"), "b1a1", "own_piece"},
		{homeRank("RK1N4", "Q"), "O-O-O", "castle_blocked"},
		{homeRank("5BKR", "K"), "g1h1", "castle_blocked"},
		{homeRank("1K1R3R", "K"), "O-O", "castle_blocked"},
		{homeRank("rRK5", "Q"), "O-O-O", "castle_into_check"}, // the rook shields a king that stays
		{homeRank("qR2K3", "Q"), "e1b1", "castle_into_check"},
		{"k3r3/8/8/8/8/8/8/1K5R w K - 0 1", "b1g1", "castle_through_check"},
		{"k5r1/8/8/8/8/8/8/6KR w K - 0 1", "O-O", "castle_out_of_check"},
	} {
		_, err := after(t, shuffled, tc.fen, "").Read(tc.typed)
		_ = wantRefusal(t, err, refusal.IllegalMove, tc.reason)
	}
}

func TestRightsAreReadInBothFormsAndWrittenAsXFEN(t *testing.T) {
	const board = "rr2k1rr/8/8/8/8/8/8/RR2K1RR w "
	for given, want := range map[string]string{"KQkq": "KQkq", "HAha": "KQkq", "AHah": "KQkq", "GBgb": "GBgb", "bKg": "Kgb", "Cd": "-"} {
		if got := after(t, shuffled, board+given+" -", "").String(); got != board+want+" - 0 1" {
			t.Errorf("%s is written as %s, want %s", given, got, want)
		}
	}
	for _, given := range []string{"KK", "KG", "ab", "I", "K-", "\u212a"} {
		_, err := shuffled.Parse(board + given + " -")
		_ = wantRefusal(t, err, refusal.InvalidPosition, "fen_castling")
	}
	if got := after(t, shuffled, "k7/8/8/8/8/8/7R/4K1R1 w K -", "Rhh1").String(); !strings.Contains(got, " b G ") {
		t.Errorf("once a rook has come outside the one that may castle, the position is %s", got)
	}
}

// Stockfish 15.1 gave these counts.
func TestPerftOfChess960(t *testing.T) {
	for fen, want := range map[string]uint64{
		"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1": 201143,
		"rk4r1/1p4p1/8/8/8/8/1P4P1/RK4R1 w GAga - 0 1":             162537,
		"1r3kr1/8/2n5/8/8/5B2/8/qR3KR1 w GBgb - 0 1":               992174,
		"rr2k1rr/8/8/3pP3/8/8/8/RR2K1RR w GBgb d6 0 1":             1678538,
		"2rkr3/1P4P1/8/8/8/8/1p4p1/2RKR3 b ECec - 0 1":             496599,
	} {
		if got := rules.Perft(after(t, shuffled, fen, ""), 4); got != want {
			t.Errorf("%s: got %d, want %d", fen, got, want)
		}
	}
}

// thinnedGame returns the positions of a random game. Its start has lost most pieces but the kings and rooks, so that they can castle.
func thinnedGame(t *testing.T, seed uint64) (positions []rules.Position) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 960))
	placement, rest, _ := strings.Cut(chess960.Starts[random.IntN(960)], " ")
	placement = strings.Map(func(r rune) rune {
		if strings.ContainsRune("pnbqPNBQ", r) && random.IntN(4) > 0 {
			return '1'
		}
		return r
	}, placement)
	placement = regexp.MustCompile("1+").ReplaceAllStringFunc(placement, func(gap string) string { return strconv.Itoa(len(gap)) })
	p, err := shuffled.Parse(placement + " " + rest)
	for err == nil && len(positions) < 8 && len(p.Moves()) > 0 { // a start in which black is in check has no game
		positions = append(positions, p)
		p = p.Play(p.Moves()[random.IntN(len(p.Moves()))])
	}
	return positions
}

func TestPerftOfChess960EqualsStockfishs(t *testing.T) {
	engine := startStockfish(t)
	engine.ask(t, "setoption name UCI_Chess960 value true\nisready", "readyok")
	mayCastle := 0
	for seed := range uint64(100) {
		for _, p := range thinnedGame(t, seed) {
			want := engine.ask(t, fmt.Sprintf("position fen %s\ngo perft 3", p), "Nodes searched: ")
			if got := rules.Perft(p, 3); strconv.FormatUint(got, 10) != want {
				t.Fatalf("%s: we count %d, and Stockfish %s", p, got, want)
			}
			if slices.ContainsFunc(p.Moves(), func(m rules.Move) bool { return strings.HasPrefix(m.ID, "O-O") }) {
				mayCastle++
			}
		}
	}
	if mayCastle < 100 {
		t.Errorf("only %d positions allow castling", mayCastle)
	}
}

func TestEveryMoveOfChess960SurvivesItsRoundTripsAndEveryOtherIsRefused(t *testing.T) {
	for seed := range uint64(20) {
		for _, p := range thinnedGame(t, seed) {
			checkRoundTripsUnder(t, shuffled, p)
			for _, from := range chess960.Places[:8] {
				for _, to := range chess960.Places[:8] {
					checkRead(t, p, from.ID+to.ID)
				}
			}
		}
	}
}
