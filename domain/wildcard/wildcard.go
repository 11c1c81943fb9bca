// Package wildcard reads conditional lines in which [Any] may stand for a move of the opponent.
//
// After a wildcard the position is not known, so a move is read in many positions that may have come about.
package wildcard

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
)

// Any stands for every move that [Covers] accepts.
const Any = "*"

// Covers reports whether [Any] stands for a move, which it does for each that ends the turn.
// A huff changes the board before the move that it comes with, so a line has to name it.
func Covers(move rules.Move) bool { return !move.Kind.Continues() }

const (
	// mostBranched is the most positions from which a wildcard is followed, since their number would otherwise multiply with each.
	mostBranched = 32
	// mostReadings is how often a [Reader] may read a move in a position.
	mostReadings = 30_000
)

var (
	// ErrTooMany means that a [Reader] has done all the work that it may.
	ErrTooMany = refusal.Of(refusal.Invalid, "too_many_wildcards",
		"the lines have so many wildcards that they lead to more than {max} positions; use fewer", mostReadings)
	errOwnMove = refusal.New(refusal.Invalid, "own_wildcard", "only a move of your opponent can be any move")
)

// A Reader reads the lines of one side.
type Reader struct {
	Side  rules.Side
	Start rules.Position
	// Read reads a move in one position.
	Read     func(position rules.Position, typed string) (rules.Move, error)
	readings int
}

// A Ply is one move of a line. That of a wildcard has only an id and a text, which are [Any].
type Ply struct {
	Move rules.Move
	// Own is whether the move is the reader's side's.
	Own bool
}

// Line reads a line. If a move cannot be read, it returns the plies before that move, and the error.
func (r *Reader) Line(typed []string) (plies []Ply, err error) {
	positions := []rules.Position{r.Start}
	for _, text := range typed {
		ply := Ply{Move: rules.Move{ID: Any, Text: Any}, Own: positions[0].Turn() == r.Side}
		switch {
		case strings.TrimSpace(text) != Any:
			ply.Move, positions, err = r.named(positions, text, ply.Own)
		case ply.Own:
			err = errOwnMove
		default:
			positions, err = r.afterAny(positions)
		}
		if err != nil {
			return plies, err
		}
		plies = append(plies, ply)
	}
	return plies, nil
}

// afterAny returns the positions that a wildcard leads to, from an even sample of some positions.
func (r *Reader) afterAny(positions []rules.Position) (next []rules.Position, err error) {
	if r.readings >= mostReadings {
		return nil, ErrTooMany
	}
	sample := min(len(positions), mostBranched)
	for i := range sample {
		position := positions[i*len(positions)/sample]
		if _, over := position.Outcome(); over {
			continue
		}
		for _, move := range position.Moves() {
			if Covers(move) {
				next = append(next, position.Play(move))
			}
		}
	}
	if len(next) == 0 {
		_, err = r.Read(positions[0], Any) // it says why there is no move
	}
	return next, err
}

// named returns the move that a text means, and the positions after it wherever it is legal.
// Those depend on the move's id alone, so a line of ids is read just as the typed line was.
func (r *Reader) named(positions []rules.Position, text string, own bool) (rules.Move, []rules.Position, error) {
	if r.readings += len(positions); r.readings > mostReadings {
		return rules.Move{}, nil, ErrTooMany
	}
	moves := make([]rules.Move, len(positions))
	var why error
	for i, position := range positions {
		move, err := r.Read(position, text)
		refused, isRefusal := errors.AsType[*refusal.Error](err)
		switch {
		case err == nil:
			moves[i] = move
		case !isRefusal || own && refused.Code == refusal.AmbiguousMove:
			return rules.Move{}, nil, err
		case why == nil:
			why = err
		}
	}
	meant, ids := commonest(moves)
	if i := slices.IndexFunc(moves, func(m rules.Move) bool { return m.ID == text }); len(ids) > 1 && i >= 0 {
		meant, ids = moves[i], []string{text} // an id names one move, whatever else it could be read as
	}
	switch {
	case len(ids) == 0:
		return rules.Move{}, nil, why
	case own && len(ids) > 1: // the opponent's move may be a guess, since a wrong one plays nothing
		return rules.Move{}, nil, errDepends(ids)
	}
	var next []rules.Position
	for i, move := range moves {
		if move.ID != meant.ID && text != meant.ID {
			move, _ = r.Read(positions[i], meant.ID) // where that fails, the line does not go on
		}
		if move.ID == meant.ID {
			next = append(next, positions[i].Play(move))
		}
	}
	return meant, next, nil
}

// commonest returns the move that is most often among some, as it is most often written, and the ids of all. It skips zero moves.
func commonest(moves []rules.Move) (best rules.Move, ids []string) {
	counts, seen, most := map[[2]string]int{}, map[string]bool{}, 0
	for _, move := range moves {
		if move.ID == "" {
			continue
		}
		key := [2]string{move.ID, move.Text}
		counts[key]++
		seen[move.ID] = true
		if counts[key] > most {
			best, most = move, counts[key]
		}
	}
	return best, slices.Sorted(maps.Keys(seen))
}

func errDepends(ids []string) error {
	err := refusal.Of(refusal.AmbiguousMove, "depends_on_wildcard",
		"what this move means depends on your opponent's move, so say which: {choices}", refusal.Choices(ids))
	err.Candidates = ids
	return err
}
