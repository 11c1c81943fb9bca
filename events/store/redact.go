package store

import (
	"context"
	"errors"
	"slices"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/events/sqlite"
)

// ErrNotErased refuses to redact the records of an account that is in use.
var ErrNotErased = errors.New("the player is not erased, so their records stay")

// IsErased reports whether a player's account has the event that erases it.
func IsErased(ctx context.Context, log events.Reader, player string) (bool, error) {
	records, err := log.Stream(ctx, catalog.Accounts.Stream(player), 0)
	return slices.ContainsFunc(records, catalog.IsErasure), err
}

// Redact overwrites an erased player's personal records with tombstones, drops what was delivered
// to them, and runs more in the same transaction. The WAL keeps the old content until [sqlite.DB.EmptyWAL].
//
// A row that is overwritten by a shorter one is zeroed where it lies. Deleting it would
// make SQLite move its neighbours, and leave copies of them that a later erasure cannot reach.
func (s *Store) Redact(ctx context.Context, player string, more sqlite.Work) error {
	erased, err := IsErased(ctx, s, player)
	if err != nil {
		return err
	}
	if !erased {
		return ErrNotErased
	}
	return s.db.Write(func(ctx context.Context, tx *sqlite.Conn) error {
		streams, err := StreamsOf(ctx, tx, player, catalog.Personal)
		if err != nil {
			return err
		}
		for _, stream := range streams {
			if err := redactStream(ctx, tx, stream); err != nil {
				return err
			}
		}
		if err := outbox.Erase(ctx, tx, player); err != nil {
			return err
		}
		return more(ctx, tx)
	})
}

func redactStream(ctx context.Context, tx *sqlite.Conn, stream string) error {
	records, err := readStream(ctx, tx, stream, 0)
	if err != nil {
		return err
	}
	for _, record := range records {
		if catalog.IsTombstone(record) || catalog.IsErasure(record) {
			continue
		}
		line, err := catalog.Encode([]any{catalog.TombstoneOf(record)})
		if err != nil {
			return err
		}
		if err := tx.Run(ctx, `UPDATE records SET events = ?, retry = NULL WHERE position = ?`, line, record.Position); err != nil {
			return err
		}
	}
	return nil
}
