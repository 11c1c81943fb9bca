package view

import (
	"math"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/domain/game"
)

// Deadline shows who is to move in a game in play, and by when.
func (in Context) Deadline(g game.Game) oas.Deadline {
	due, clock := g.Due(in.Calendar), sideClock(g.Through(in.Calendar, in.Now), g.Turn, in)
	return oas.Deadline{
		Game: g.ID, Variant: g.Terms.Variant, Private: !g.VisibleTo(""), Tournament: OrNil(g.Fixture.Tournament),
		ToMove: in.Names.Player(g.ToMove()), Opponent: in.Names.Player(g.Other(g.ToMove())),
		Deadline: due, SecondsLeft: max(0, int(math.Ceil(due.Sub(in.Now).Seconds()))),
		PausedUntil: clock.PausedUntil, PausedBy: clock.PausedBy,
	}
}
