package projections

import (
	"context"
	"log/slog"
	"time"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

// Changes say whom and what some records concern. An id may be there more than once.
type Changes struct {
	// Everything is set for what came before the follower began, in place of the lists.
	Everything bool
	// Players have been told something, or their account or their webhooks have changed.
	Players []string
	Games   []string
}

// FollowChanges calls react at once and then after every commit that adds to the log,
// until the context ends. If react fails, it is given those changes again.
func (r *Reads) FollowChanges(ctx context.Context, log *slog.Logger, react func(context.Context, Changes) error) {
	reached := int64(-1)
	r.Follow(ctx, log, func(ctx context.Context) (time.Duration, error) {
		changes, position, err := r.changesAfter(ctx, reached)
		if err == nil && position != reached {
			err = react(ctx, changes)
		}
		if err == nil {
			reached = position
		}
		return Idle, err
	})
}

func (r *Reads) changesAfter(ctx context.Context, position int64) (Changes, int64, error) {
	if position < 0 {
		last, err := events.LastPosition(ctx, r.conn)
		return Changes{Everything: true}, last, err
	}
	type touch struct {
		events.Record
		told string
	}
	scan := func(row sqlite.Row) (t touch, err error) {
		err = row.Scan(&t.Position, &t.Stream, &t.told)
		return t, err
	}
	touches, err := sqlite.All(ctx, r.conn, scan,
		`SELECT position, stream, coalesce(player, '') FROM records LEFT JOIN inbox ON record = position WHERE position > ?`, position)
	var changes Changes
	for _, t := range touches {
		position = max(position, t.Position)
		if t.told != "" {
			changes.Players = append(changes.Players, t.told)
		}
		if id, ok := t.GameID(); ok {
			changes.Games = append(changes.Games, id)
		} else if id, ok := t.PlayerID(); ok {
			changes.Players = append(changes.Players, id)
		} else if id, ok := t.WebhooksOf(); ok {
			changes.Players = append(changes.Players, id)
		}
	}
	return changes, position, err
}
