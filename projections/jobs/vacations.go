package jobs

import (
	"context"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/games"
)

// followMove asks for an automatic vacation to be ended when its player has moved.
func (m *Model) followMove(ctx context.Context, tx *sqlite.Conn, change *games.Change, record events.Record) error {
	if !playerMoved(change.Events) {
		return nil
	}
	mover := change.Before.ToMove()
	away, err := m.pauses.OnAutomaticVacation(ctx, tx, mover, record.At)
	if err != nil || !away {
		return err
	}
	// Moves in several games can be under way at once, and the earliest is the one that ends it.
	job, pending, err := NewReader(tx).Find(ctx, EndVacation, mover)
	if err != nil || pending && job.Due.Before(record.At) {
		return err
	}
	return Job{Kind: EndVacation, Subject: mover, Due: record.At, Cause: record.Position}.store(ctx, tx)
}

// playerMoved reports whether a command's events have a move that the server did not make.
// A roll or a huff counts only if the server has played on from it, since the player is otherwise in the middle of their move.
func playerMoved(happened []game.Event) bool {
	var byPlayer, midTurn bool
	for _, event := range happened {
		if moved, ok := event.(game.Moved); ok {
			byPlayer = byPlayer || moved.Auto == ""
			midTurn = moved.Auto == "" && moved.Move.Kind.Continues()
		}
	}
	return byPlayer && !midTurn
}

// followVacations drops a player's [EndVacation] once it has nothing to end.
func (m *Model) followVacations(ctx context.Context, tx *sqlite.Conn, player string) error {
	job, pending, err := NewReader(tx).Find(ctx, EndVacation, player)
	if err != nil || !pending {
		return err
	}
	away, err := m.pauses.OnAutomaticVacation(ctx, tx, player, job.Due)
	if err != nil || away {
		return err
	}
	return job.Drop(ctx, tx)
}
