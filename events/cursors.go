package events

import (
	"context"

	"github.com/turnpost/turnpost/events/sqlite"
)

// Cursor returns the position up to which a channel has delivered, or 0. On a node of a cluster it begins where the node joined.
func (s *Store) Cursor(ctx context.Context, name string) (int64, error) {
	return sqlite.One(ctx, s.db.Readers, sqlite.Column[int64], `SELECT coalesce((SELECT position FROM cursors WHERE name = ?), (SELECT joined FROM cluster), 0)`, name)
}

// SaveCursor stores the position up to which a channel has delivered.
func (s *Store) SaveCursor(name string, position int64) error {
	return s.exec(`INSERT INTO cursors VALUES (?, ?) ON CONFLICT DO UPDATE SET position = excluded.position`, name, position)
}
