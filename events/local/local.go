// Package local is the log on a single machine, where SQLite's one writer puts the records in order.
package local

import (
	"context"
	"errors"
	"time"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/events/store"
)

var errNode = errors.New("this directory is a node of a cluster, so give --cluster; " +
	"to run it as a single machine, make a backup and restore that")

// A Log is a [store.Log] that no other process writes to.
type Log struct {
	*store.Store
}

// New returns the log in a store. It refuses that of a cluster's node, which would part from its cluster.
func New(ctx context.Context, s *store.Store) (Log, error) {
	isNode, err := sqlite.Value[bool](ctx, s.DB().Readers, `SELECT EXISTS (SELECT 1 FROM cluster)`)
	if err != nil {
		return Log{}, err
	}
	if isNode {
		return Log{}, errNode
	}
	return Log{s}, nil
}

// Append implements [events.Log]. Once it has begun, it waits for the commit whatever
// becomes of the context, so that the caller always learns what happened.
func (l Log) Append(ctx context.Context, record events.Record) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	record.Position = 0
	encoded, err := store.Encode(record)
	if err != nil {
		return err
	}
	var inserted bool
	err = l.Write(func(ctx context.Context, tx *sqlite.Conn) (err error) {
		inserted, err = l.Insert(ctx, tx, encoded)
		return err
	})
	if err == nil && !inserted {
		return events.ErrConflict
	}
	return err
}

// AppendAll implements [events.Log], in one transaction.
func (l Log) AppendAll(ctx context.Context, records []events.Record) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	all := make([]store.Encoded, len(records))
	for i, record := range records {
		record.Position = 0
		if all[i], err = store.Encode(record); err != nil {
			return err
		}
	}
	var next bool
	err = l.Write(func(ctx context.Context, tx *sqlite.Conn) (err error) {
		if next, err = store.AreNext(ctx, tx, all); err != nil || !next {
			return err
		}
		for _, record := range all {
			if _, err := l.Insert(ctx, tx, record); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && !next {
		return events.ErrConflict
	}
	return err
}

// Shared implements [events.Log].
func (Log) Shared() bool { return false }

// SaveHeartbeat implements [store.Log].
func (l Log) SaveHeartbeat(_ context.Context, at time.Time) error {
	return l.DB().Write(func(ctx context.Context, tx *sqlite.Conn) error { return l.WriteHeartbeat(ctx, tx, at) })
}

// SaveDelivery implements [store.Log].
func (l Log) SaveDelivery(_ context.Context, update outbox.Update) error {
	return l.DB().Write(update.Apply)
}

// CatchUp implements [store.Log]. A single machine is never behind.
func (Log) CatchUp(context.Context) error { return nil }

// Lead implements [store.Log]. A single machine always leads.
func (Log) Lead(ctx context.Context, task func(context.Context)) { task(ctx) }
