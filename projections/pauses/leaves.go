package pauses

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/vacation"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/readmodel"
)

var leavesTable = readmodel.Table{Name: "leaves", Schema: `
CREATE TABLE leaves (
	player   TEXT NOT NULL,
	until    INTEGER NOT NULL,
	start    INTEGER NOT NULL,
	director TEXT NOT NULL,
	reason   TEXT NOT NULL,
	PRIMARY KEY (player, until)
) STRICT, WITHOUT ROWID`}

// writeLeaves replaces a player's leaves.
func (m *Model) writeLeaves(ctx context.Context, tx *sqlite.Conn, player string, leaves []vacation.Leave) error {
	m.invalidate(tx, player)
	m.change.Players = []string{player}
	if err := tx.Run(ctx, `DELETE FROM leaves WHERE player = ?`, player); err != nil {
		return err
	}
	for _, leave := range leaves {
		err := tx.Run(ctx, `INSERT INTO leaves (player, until, start, director, reason) VALUES (?, ?, ?, ?, ?)`,
			player, sqlite.Millis(leave.Until), sqlite.Millis(leave.From), leave.Director, leave.Reason)
		if err != nil {
			return err
		}
	}
	return nil
}

func (l list) leavesEndingAfter(t time.Time) (pauses clock.Pauses) {
	for _, leave := range l.leaves {
		if leave.Until.After(t) {
			pauses = append(pauses, leave.Pause)
		}
	}
	return pauses
}

// LeaveAt returns the leave that a player is on at a time, if there is one.
func (r *Reader) LeaveAt(ctx context.Context, player string, t time.Time) (vacation.Leave, bool, error) {
	all, err := r.listOf(ctx, player)
	leave, onLeave := all.vacations().LeaveAt(t)
	return leave, onLeave, err
}
