package projections

import (
	"context"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

var marksTable = table{"marks", `
CREATE TABLE marks (
	player       TEXT PRIMARY KEY,
	notification TEXT NOT NULL, -- the id of the last one that is read, and below its place
	record       INTEGER NOT NULL,
	number       INTEGER NOT NULL
) STRICT, WITHOUT ROWID`}

func projectMark(ctx context.Context, tx *sqlite.Conn, player string, record events.Record) error {
	read, _ := record.Events[0].(events.ReadMark)
	place, err := locate(ctx, tx, player, read.Through)
	if err != nil || place == (Place{}) {
		return err
	}
	_, err = tx.Exec(ctx, `INSERT INTO marks VALUES (?1, ?2, ?3, ?4)
		ON CONFLICT DO UPDATE SET notification = ?2, record = ?3, number = ?4 WHERE (record, number) < (?3, ?4)`,
		player, read.Through, place.Record, place.Number)
	return err
}

// maxUnread is where counting stops, so that a long inbox costs no more than a short one.
const maxUnread = 1000

// A Mark is how far a player has read.
type Mark struct {
	// Through is the id of the last notification that is read, or empty, and Place is its place.
	Through string
	Place   Place
}

// Mark returns how far a player has read.
func (r *Reads) Mark(ctx context.Context, player string) (Mark, error) {
	scan := func(row sqlite.Row) (m Mark, err error) {
		err = row.Scan(&m.Through, &m.Place.Record, &m.Place.Number)
		return m, err
	}
	return sqlite.One(ctx, r.conn, scan, `SELECT notification, record, number FROM marks WHERE player = ?`, player)
}

// CountAfter returns how many of a player's notifications follow a place, up to a bound.
func (r *Reads) CountAfter(ctx context.Context, player string, after Place) (int, error) {
	return sqlite.One(ctx, r.conn, sqlite.Column[int], `SELECT count(*) FROM
		(SELECT 1 FROM inbox WHERE player = ? AND (record, number) > (?, ?) LIMIT ?)`, player, after.Record, after.Number, maxUnread)
}
