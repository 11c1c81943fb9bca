// Package access is the read model of the changes that may have shut someone out, such as a new password.
// They are listed beside the backups, so that a restore can make them again.
package access

import (
	"context"
	"maps"
	"slices"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/backup"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/events/store"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/readmodel"
)

// A row points at the latest change of one kind to a player, or to the tournament or announcement whose id is in their place.
var table = readmodel.Table{Name: "access_changes", Schema: `
CREATE TABLE access_changes (
	player TEXT NOT NULL,
	kind   TEXT NOT NULL,
	record INTEGER NOT NULL,
	PRIMARY KEY (player, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX access_changes_by_record ON access_changes (record)`}

// Model is the [readmodel.Model] of the changes.
type Model struct {
	players *players.Model
}

// NewModel returns one for a single database.
func NewModel(input *players.Model) *Model {
	return &Model{players: input}
}

// Definition implements [readmodel.Model].
func (m *Model) Definition() readmodel.Definition {
	return readmodel.Definition{Name: "access", Version: 2, Tables: []readmodel.Table{table}, Inputs: []readmodel.Model{m.players}}
}

// Apply implements [readmodel.Model].
func (m *Model) Apply(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	if m.players.Change().AfterErasure {
		return nil
	}
	for _, change := range backup.AccessChangesOf(record) {
		err := tx.Run(ctx, `INSERT OR REPLACE INTO access_changes (player, kind, record) VALUES (?, ?, ?)`,
			change.Subject(), string(change.Kind), record.Position)
		if err != nil {
			return err
		}
	}
	return nil
}

// Erase implements [readmodel.Model].
func (*Model) Erase(ctx context.Context, tx *sqlite.Conn, player string) error {
	return tx.Run(ctx, `DELETE FROM access_changes WHERE player = ?`, player)
}

// A Reader answers queries about the changes.
type Reader struct {
	store *store.Store
}

// NewReader returns the queries on a store.
func NewReader(s *store.Store) *Reader {
	return &Reader{store: s}
}

// After returns each player's latest changes that follow a position, and the position of the last.
func (r *Reader) After(ctx context.Context, position int64) ([]backup.AccessChange, int64, error) {
	positions, err := sqlite.Values[int64](ctx, r.store.DB().Readers, `SELECT record FROM access_changes WHERE record > ?`, position)
	if err != nil {
		return nil, 0, err
	}
	records, err := r.store.At(ctx, positions)
	if err != nil {
		return nil, 0, err
	}
	var changes []backup.AccessChange
	for _, at := range slices.Sorted(maps.Keys(records)) {
		position = at
		changes = append(changes, backup.AccessChangesOf(records[at])...) // none, if an erasure has redacted it meanwhile
	}
	return changes, position, nil
}
