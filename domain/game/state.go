package game

import (
	"time"

	"github.com/turnpost/turnpost/domain/rules"
)

// State is a game with what only a decision needs: some of its past, and its players' secrets.
type State struct {
	Game
	earlier      *past
	forks        rules.BySide[forks]
	conditionals rules.BySide[lines]
	// stored is the cost of all the lines that each side has ever set.
	stored rules.BySide[int]
}

// A past is the positions that a game has left behind, the latest first.
// As a linked list it is shared by every state that follows, and never written to.
type past struct {
	position string
	before   *past
}

func (p *past) positions(yield func(string) bool) {
	for p != nil && yield(p.position) {
		p = p.before
	}
}

// Evolve returns the state after an event that happened at a time.
func Evolve(s State, event Event, at time.Time) State {
	switch event := event.(type) {
	case Challenged:
		position := event.Terms.Start
		for _, given := range event.Moves {
			s.earlier, position = &past{position, s.earlier}, given.Position
		}
	case Moved:
		s.earlier, s.forks = &past{s.Position, s.earlier}, s.forksAfter(event)
		s.conditionals.White = s.conditionals.White.after(event.Move.ID)
		s.conditionals.Black = s.conditionals.Black.after(event.Move.ID)
	case ConditionalsSet:
		s.conditionals = s.conditionals.With(event.Side, event.Lines)
		s.stored = s.stored.With(event.Side, s.stored.Of(event.Side)+lines(event.Lines).cost())
	case TakebackAccepted:
		for ply := s.Ply; ply > event.Ply && s.earlier != nil; ply-- {
			s.earlier = s.earlier.before
		}
		s.forks, s.conditionals = s.forksBefore(event.Ply), rules.BySide[lines]{}
	}
	if s.Game = s.After(event, at); s.Turn == "" {
		s.forks, s.conditionals = rules.BySide[forks]{}, rules.BySide[lines]{}
	}
	if _, next := event.(NextGameStarted); next {
		s.earlier = nil
	}
	return s
}
