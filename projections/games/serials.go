package games

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/events/sqlite"
)

// WithSerial returns the nth game that was made, or [game.ErrNotFound].
func (r *Reader) WithSerial(ctx context.Context, serial int64) (game.Game, error) {
	row, found, err := sqlite.Find(ctx, r.conn, scanRow, selectRows+`WHERE serial = ?`, serial)
	if err == nil && !found {
		return game.Game{}, game.ErrNotFound
	}
	return row.Game, err
}

// Current returns the rows of a player's games of some variants that are in play, oldest first.
// Among them are the latest mostEnded of their games and challenges that have ended since a time.
func (r *Reader) Current(ctx context.Context, player string, variants []string, since time.Time, mostEnded int) ([]Row, error) {
	const own = `SELECT serial FROM games WHERE (challenger = ?1 OR opponent = ?1) AND variant IN (SELECT value FROM json_each(?2))`
	return sqlite.All(ctx, r.conn, scanRow, selectRows+`WHERE serial IN (`+own+` AND status = 'playing' UNION ALL
		SELECT serial FROM (`+own+` AND status IN ('finished', 'cancelled') AND at >= ?3 ORDER BY at DESC LIMIT ?4)) ORDER BY serial`,
		player, sqlite.List(variants), since.UnixMilli(), mostEnded)
}
