// Package replica is the event log on a node of a cluster.
//
// A node does not write records to its own SQLite store. It appends them to the cluster's journal, where JetStream puts them
// in order, and then stores the entries that it reads back. So all nodes store the same records in the same order.
package replica

import (
	"context"
	"fmt"
	"time"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/cluster"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/events/store"
)

// A Log is a [store.Log] that other nodes write to as well.
type Log struct {
	events.Reader
	store   *store.Store
	journal *cluster.Journal
}

// Append implements [events.Log]. After the write it checks which record has this sequence number in the stream.
// So it does no harm if the journal stores the record twice, or after a timeout.
func (l *Log) Append(ctx context.Context, record events.Record) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	e, err := l.prepare(ctx, record)
	if err != nil {
		return err
	}
	return l.publish(ctx, e, record)
}

// prepare returns the entry of a record that is to be appended.
func (l *Log) prepare(ctx context.Context, record events.Record) (entry, error) {
	record.Position = 0 // each node numbers the record when it applies it
	if err := l.requireNoGap(ctx, record); err != nil {
		return entry{}, err
	}
	return entryOf(record, func(player string) (entryKey, bool, error) { return l.keyOf(ctx, player) })
}

// publish appends an entry to the journal, and fails with [events.ErrConflict] if a record in it has lost its place to another.
func (l *Log) publish(ctx context.Context, e entry, record events.Record) error {
	if err := l.journal.Append(ctx, e.encode()); err != nil {
		return err
	}
	stored, err := l.Stream(ctx, record.Stream, record.Sequence-1)
	if err != nil {
		return err
	}
	if len(stored) == 0 || stored[0].ID != record.ID {
		return events.ErrConflict
	}
	return nil
}

// requireNoGap refuses a record that would skip a sequence number. Every node would take such a gap for a damaged journal.
func (l *Log) requireNoGap(ctx context.Context, record events.Record) error {
	gap, err := leavesGap(ctx, l.store.DB().Readers, record)
	if err != nil || !gap {
		return err
	}
	if err := l.journal.CatchUp(ctx); err != nil { // this node may only be behind
		return err
	}
	gap, err = leavesGap(ctx, l.store.DB().Readers, record)
	if err != nil || !gap {
		return err
	}
	return events.ErrConflict
}

// keyOf returns a player's key, after making one if they have none. An erased player gets none, since nothing would destroy it.
func (l *Log) keyOf(ctx context.Context, player string) (entryKey, bool, error) {
	for {
		keys, err := entryKeysOf(ctx, l.store.DB().Readers, player)
		if err != nil {
			return entryKey{}, false, err
		}
		if len(keys) > 0 {
			return keys[0], true, nil
		}
		erased, err := store.IsErased(ctx, l, player)
		if err != nil || erased {
			return entryKey{}, false, err
		}
		if err := l.journal.Append(ctx, entry{Kind: keyEntry, Player: player, content: newKey()}.encode()); err != nil {
			return entryKey{}, false, err
		}
	}
}

// Shared implements [events.Log].
func (*Log) Shared() bool { return true }

// SaveHeartbeat implements [store.Log].
func (l *Log) SaveHeartbeat(ctx context.Context, at time.Time) error {
	return l.journal.Append(ctx, entry{Kind: heartbeatEntry, At: at.UnixMilli()}.encode())
}

// SaveDelivery implements [store.Log].
func (l *Log) SaveDelivery(ctx context.Context, update outbox.Update) error {
	keys, err := entryKeysOf(ctx, l.store.DB().Readers, update.Player)
	if err != nil {
		return err
	}
	if len(keys) == 0 { // the player is erased
		return nil
	}
	e, err := deliveryEntryOf(update, keys[0])
	if err != nil {
		return err
	}
	return l.journal.Append(ctx, e.encode())
}

// Redact implements [store.Log]. It first destroys the player's keys in the journal, without which their entries cannot be read.
func (l *Log) Redact(ctx context.Context, player string, more sqlite.Work) error {
	erased, err := store.IsErased(ctx, l, player)
	if err != nil {
		return err
	}
	if !erased {
		return store.ErrNotErased
	}
	keys, err := entryKeysOf(ctx, l.store.DB().Readers, player)
	if err != nil {
		return err
	}
	for _, key := range keys {
		if err := l.journal.Destroy(ctx, key.entry); err != nil {
			return err
		}
	}
	return l.store.Redact(ctx, player, func(ctx context.Context, tx *sqlite.Conn) error {
		if err := dropEntryKeys(ctx, tx, player); err != nil {
			return err
		}
		return more(ctx, tx)
	})
}

// CatchUp implements [store.Log].
func (l *Log) CatchUp(ctx context.Context) error {
	err := l.journal.CatchUp(ctx)
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("%w: %w", events.ErrUnavailable, err)
	}
	return err
}

// Lead implements [store.Log].
func (l *Log) Lead(ctx context.Context, task func(context.Context)) {
	l.journal.Lead(ctx, task)
}

// Close implements [store.Log].
func (l *Log) Close() error {
	l.journal.Close()
	return l.store.Close()
}
