package projections

import (
	"context"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

var blocksTable = table{"blocks", `
CREATE TABLE blocks (
	player  TEXT NOT NULL,
	blocked TEXT NOT NULL,
	record  INTEGER NOT NULL,
	PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked)`}

func projectBlocks(ctx context.Context, tx *sqlite.Conn, player string, record events.Record) (err error) {
	for _, event := range record.Events {
		switch e := event.(type) {
		case account.Blocked:
			_, err = tx.Exec(ctx, `INSERT OR IGNORE INTO blocks VALUES (?, ?, ?)`, player, e.Player, record.Position)
		case account.Unblocked:
			_, err = tx.Exec(ctx, `DELETE FROM blocks WHERE player = ? AND blocked = ?`, player, e.Player)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Blocks returns the ids of those whom a player has blocked, in that order.
func (r *Reads) Blocks(ctx context.Context, player string) ([]string, error) {
	return sqlite.All(ctx, r.conn, sqlite.Column[string], `SELECT blocked FROM blocks WHERE player = ? ORDER BY record`, player)
}

// Blocked reports whether either of two players has blocked the other.
func (r *Reads) Blocked(ctx context.Context, one, other string) (bool, error) {
	return sqlite.One(ctx, r.conn, sqlite.Column[bool], `SELECT EXISTS (SELECT 1 FROM blocks WHERE player = ?1 AND blocked = ?2)
		OR EXISTS (SELECT 1 FROM blocks WHERE player = ?2 AND blocked = ?1)`, one, other)
}

// ChallengesBetween returns the ids of those that wait between two players.
func (r *Reads) ChallengesBetween(ctx context.Context, one, other string) ([]string, error) {
	return sqlite.All(ctx, r.conn, sqlite.Column[string], `SELECT id FROM games WHERE challenger = ?1 AND status = 'waiting' AND opponent = ?2
		UNION ALL SELECT id FROM games WHERE challenger = ?2 AND status = 'waiting' AND opponent = ?1`, one, other)
}
