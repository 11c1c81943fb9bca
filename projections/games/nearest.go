package games

import (
	"context"
	"database/sql"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/events/sqlite"
)

// ticking chooses the games after a cursor in which a flag is yet to fall, of those that are public or the player's own.
const ticking = `alarm IS NOT NULL AND status = 'playing' AND (due, serial) > (:due, :serial)
	AND (public OR :player IN (challenger, opponent))`

// Only alarms have an index, and no alarm is later than its deadline. So a page is first made from the games with the earliest alarms.
// The true page ends no later than that one, and no game whose alarm is after that end need be looked at.
const (
	selectEarliestAlarms = `SELECT due FROM games WHERE ` + ticking + ` ORDER BY alarm LIMIT 4 * :limit`
	selectLatestEnd      = `SELECT max(due) FROM (SELECT due FROM (` + selectEarliestAlarms + `) ORDER BY due LIMIT :limit)`
	selectNearest        = selectRows + `WHERE serial IN (SELECT serial FROM games WHERE ` + ticking + `
		AND alarm <= (` + selectLatestEnd + `) ORDER BY due, serial LIMIT :limit) ORDER BY due, serial`
)

// NearestDeadline is [Reader.List] for the games in play that have a deadline ahead, the soonest first.
// Of the private ones it has only the player's own, since an id is all that a director needs to read one.
func (r *Reader) NearestDeadline(ctx context.Context, player, cursor string, limit int) (games []game.Game, next string, err error) {
	byUrgency := Filter{ToMove: true}
	from, err := byUrgency.parseCursor(cursor)
	if err != nil {
		return nil, "", err
	}
	rows, err := sqlite.All(ctx, r.conn, scanRow, selectNearest, sql.Named("player", player),
		sql.Named("due", from.due), sql.Named("serial", from.serial), sql.Named("limit", limit+1))
	games, next = byUrgency.page(rows, limit)
	return games, next, err
}
