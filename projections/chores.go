package projections

import (
	"context"
	"database/sql"
	"time"

	"github.com/turnpost/turnpost/events/sqlite"
)

var choresTable = table{"chores", `
CREATE TABLE chores (
	subject TEXT NOT NULL,
	game    TEXT NOT NULL,
	kind    TEXT NOT NULL,
	due     INTEGER,
	cause   INTEGER NOT NULL,
	PRIMARY KEY (subject, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX chores_by_due ON chores (due)`}

// A ChoreKind says what is to be done.
type ChoreKind string

// The kinds. The subject of the first is a tournament, and that of the others an erased player.
const (
	RunTournament ChoreKind = "run_tournament"
	LeaveGame     ChoreKind = "leave_game"
	BlankRecords  ChoreKind = "blank_records"
)

// A Chore is work that the log asks of the server. It is stored with the record that asks for it,
// and dropped with the one that does it, so a crash can neither skip nor double it.
type Chore struct {
	Kind ChoreKind
	// Subject and Game are ids. Only [LeaveGame] has a game.
	Subject, Game string
	// Due is zero for at once.
	Due time.Time
	// Cause is the position of the record that last asked for it.
	Cause int64
}

func (c Chore) store(ctx context.Context, tx *sqlite.Conn) error {
	_, err := tx.Exec(ctx, `INSERT OR REPLACE INTO chores VALUES (?, ?, ?, ?, ?)`, c.Subject, c.Game, string(c.Kind), millis(c.Due), c.Cause)
	return err
}

func (c Chore) drop(ctx context.Context, tx *sqlite.Conn) error {
	_, err := tx.Exec(ctx, `DELETE FROM chores WHERE subject = ? AND game = ?`, c.Subject, c.Game)
	return err
}

const selectChores = `SELECT subject, game, kind, due, cause FROM chores `

func scanChore(row sqlite.Row) (c Chore, err error) {
	var due sql.NullInt64
	err = row.Scan(&c.Subject, &c.Game, &c.Kind, &due, &c.Cause)
	c.Due = timeOf(due)
	return c, err
}

// Chores returns the earliest, up to limit.
func (r *Reads) Chores(ctx context.Context, limit int) ([]Chore, error) {
	return sqlite.All(ctx, r.conn, scanChore, selectChores+`ORDER BY due LIMIT ?`, limit)
}

// ChoresOf returns those of a player's erasure, with those of the tournaments that they are in.
func (r *Reads) ChoresOf(ctx context.Context, player string) ([]Chore, error) {
	return sqlite.All(ctx, r.conn, scanChore,
		selectChores+`WHERE subject IN (SELECT ?1 UNION ALL SELECT tournament FROM entrants WHERE player = ?1)`, player)
}
