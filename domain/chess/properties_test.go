package chess_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/domain/chess"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
)

var seedPositions = []string{start, kiwipete, mayCastle, mayPromote, mayTakeOnF6, pawnOrPiece, manyQueens}

// checkRoundTrips fails unless each legal move is read back from its id, its text
// and its step, and leads to a position that is read back from its own text.
func checkRoundTrips(t *testing.T, p rules.Position) {
	t.Helper()
	checkRoundTripsUnder(t, automatic, p)
}

func checkRoundTripsUnder(t *testing.T, r rules.Rules, p rules.Position) {
	t.Helper()
	moves := p.Moves()
	if counted := rules.Perft(p, 1); counted != uint64(len(moves)) {
		t.Fatalf("%s lists %d moves and counts %d", p, len(moves), counted)
	}
	for _, move := range moves {
		for _, typed := range []string{move.ID, strings.ToUpper(move.ID), move.Text} {
			if got, err := p.Read(typed); err != nil || !reflect.DeepEqual(got, move) {
				t.Fatalf("in %s, Read(%q) = %+v, %v; want %+v", p, typed, got, err, move)
			}
		}
		next := p.Play(move)
		if partial, err := p.Begin(move.Steps); err != nil || partial.Move != move.ID || !slices.Equal(partial.Pieces, next.Pieces()) {
			t.Fatalf("in %s, the step of %s gives %+v, %v", p, move.ID, partial, err)
		}
		if resumed, err := r.Resume(next.String(), nil); err != nil || resumed.String() != next.String() {
			t.Fatalf("%s is resumed as %v, %v", next, resumed, err)
		}
	}
}

// checkRead fails unless typed text is either a listed move or refused with a cause.
func checkRead(t *testing.T, p rules.Position, typed string) {
	t.Helper()
	move, err := p.Read(typed)
	if err == nil {
		if !slices.ContainsFunc(p.Moves(), func(listed rules.Move) bool { return reflect.DeepEqual(listed, move) }) {
			t.Fatalf("in %s, %q is read as %+v, which is not listed", p, typed, move)
		}
		return
	}
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok || refused.Reason == "" || refused.Detail == "" {
		t.Fatalf("in %s, %q fails with %#v", p, typed, err)
	}
	ambiguous := refused.Code == refusal.AmbiguousMove && len(refused.Candidates) > 1
	if !ambiguous && refused.Code != refusal.IllegalMove {
		t.Fatalf("in %s, %q is refused as %#v", p, typed, refused)
	}
}

func TestEveryMoveOfRandomGamesSurvivesItsRoundTrips(t *testing.T) {
	for seed, fen := range seedPositions {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		p := at(t, fen)
		for range 60 {
			checkRoundTrips(t, p)
			moves := p.Moves()
			if len(moves) == 0 {
				break
			}
			p = p.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestEveryPairOfSquaresIsAMoveOrBreaksARule(t *testing.T) {
	places := chess.Variant().Places
	for _, tc := range published {
		p := at(t, tc.fen)
		for _, piece := range p.Pieces() {
			for _, to := range places {
				checkRead(t, p, piece.Place+to.ID)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, fen := range seedPositions {
		f.Add(fen)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := automatic.Parse(text)
		if err != nil {
			if refused, ok := errors.AsType[*refusal.Error](err); !ok || refused.Code != refusal.InvalidPosition {
				t.Fatalf("Parse(%q) fails with %#v", text, err)
			}
			return
		}
		if again := at(t, p.String()); again.String() != p.String() {
			t.Fatalf("%s is read back as %s", p, again)
		}
		checkRoundTrips(t, p)
	})
}

func FuzzRead(f *testing.F) {
	for _, fen := range seedPositions {
		for _, typed := range []string{"", "e2e4", "12... ♞×f7+", "0-0-0", "bxc8=Q", "exf6 e.p.", "27281", "B2b4"} {
			f.Add(fen, typed)
		}
	}
	f.Fuzz(func(t *testing.T, fen, typed string) {
		p, err := automatic.Parse(fen)
		if err != nil {
			p = at(t, kiwipete)
		}
		checkRead(t, p, typed)
	})
}
