// Package chess implements the interfaces of package rules for chess and Chess960, by the FIDE laws.
//
// A board holds the pieces as bitboards, and a generator finds its legal moves
// from the checks and pins on it. A position is a board with the move counters
// and as much of the past as repetition needs. Positions are written in FEN, and
// moves in UCI (the id) and SAN (the text).
//
// The manual page is docs/rules/chess.md.
package chess

import (
	"iter"

	"github.com/turnpost/turnpost/domain/rules"
)

// The one option and its choices.
const (
	optionDraws    = "draws"
	drawsAutomatic = "automatic"
	drawsClaim     = "claim"
)

const startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// Variant describes chess.
func Variant() rules.Variant {
	places := make([]rules.Place, 0, 64)
	for sq := range everywhere.squares() {
		places = append(places, rules.Place{ID: sq.String(), X: sq.file(), Y: sq.rank()})
	}
	return rules.Variant{
		ID:     "chess",
		Name:   "Chess",
		Family: rules.FamilyChess,
		Options: []rules.Option{{
			Name:        optionDraws,
			Description: "Whether threefold repetition and the fifty-move rule end the game at once or have to be claimed.",
			Default:     drawsAutomatic,
			Choices:     []string{drawsAutomatic, drawsClaim},
		}},
		Places: places,
		Draws:  true,
		New: func(settled rules.Options) rules.Rules {
			return ruleset{drawsByClaim: settled[optionDraws] == drawsClaim}
		},
	}
}

// A ruleset is chess or Chess960 under one choice of options.
type ruleset struct {
	drawsByClaim bool
	chess960     bool
}

func (r ruleset) Start() rules.Position {
	start, err := r.Parse(startFEN)
	if err != nil {
		panic("chess: the first position is refused: " + err.Error())
	}
	return start
}

func (r ruleset) Parse(text string) (rules.Position, error) {
	return r.Resume(text, nil)
}

func (r ruleset) Resume(text string, earlier iter.Seq[string]) (rules.Position, error) {
	p, err := r.parseFEN(text)
	if err != nil {
		return nil, err
	}
	if earlier != nil && p.pastMatters() {
		if err := p.loadEarlier(earlier); err != nil {
			return nil, err
		}
	}
	return p, nil
}
