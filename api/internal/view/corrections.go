package view

import (
	"maps"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/domain/vacation"
)

// ByPlace returns the names with each of a tournament's places standing for the player who holds it now.
func (n Names) ByPlace(t tournament.State) Names {
	if len(t.Substitutions) == 0 {
		return n
	}
	byPlace := maps.Clone(n)
	for _, substitution := range t.Substitutions {
		holder := n[substitution.Substitute]
		holder.ID = substitution.Substitute
		byPlace[substitution.Place] = holder
	}
	return byPlace
}

func (n Names) correction(c tournament.Correction) oas.Correction {
	return oas.Correction{
		Type: string(c.Kind), At: c.At, By: n.player(c.By), Reason: OrNil(c.Reason),
		Players: Each(c.Players, n.Player), Games: c.Games, Fields: c.Fields, ClosesAt: OrNil(c.ClosesAt),
	}
}

// Leave shows a leave that a director has granted.
func (n Names) Leave(leave vacation.Leave) *oas.Leave {
	return &oas.Leave{From: leave.From, Until: leave.Until, Ruling: *n.ruling(leave.Ruling)}
}
