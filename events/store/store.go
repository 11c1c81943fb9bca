// Package store keeps the log in a SQLite database, beside the read models that are projected from it.
//
// A [Store] can be read, rebuilt and redacted. To append to it, the packages local and replica each make a [Log] of it.
package store

import (
	"context"
	"errors"
	"time"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/events/sqlite"
)

// A Log is all the ways in which a running server writes to its store.
type Log interface {
	events.Log
	// SaveHeartbeat notes that the server could write at a time.
	SaveHeartbeat(ctx context.Context, at time.Time) error
	// SaveDelivery stores how far a recipient has been served, on every node.
	SaveDelivery(ctx context.Context, update outbox.Update) error
	// Redact is [Store.Redact], with all else that erasure takes on this kind of log.
	Redact(ctx context.Context, player string, more sqlite.Work) error
	// CatchUp returns once reads see every write that has been acknowledged, on any node. It fails with [events.ErrUnavailable].
	CatchUp(ctx context.Context) error
	// Lead runs a task on one node at a time, until the context ends. The task may be stopped and started again.
	Lead(ctx context.Context, task func(context.Context))
	// Close closes the store too.
	Close() error
}

// A Projector keeps read models in the store's database.
type Projector interface {
	// Apply projects a record in the transaction that stores it. It never refuses one: an error is the database's.
	Apply(ctx context.Context, tx *sqlite.Conn, record events.Record) error
	// Flush writes what Apply has only noted. It comes before every commit that follows an Apply.
	Flush(ctx context.Context, tx *sqlite.Conn) error
	// Outdated returns the names of the read models that the database lacks, or has in another form.
	Outdated(ctx context.Context, conn *sqlite.Conn) ([]string, error)
	// Rebuild empties some read models, or with no names all, and has replay hand it the whole log.
	Rebuild(ctx context.Context, tx *sqlite.Conn, names []string, replay Replay) error
}

// A Replay hands every record of the log to apply, in order.
type Replay func(apply func(events.Record) error) error

// A Store is the log and the read models in one SQLite database.
type Store struct {
	db        *sqlite.DB
	projector Projector
	// release gives up the data directory.
	release func() error
	recent  recent
	// rollbacks is how many writes had failed by the latest heartbeat. Only the writer uses it.
	rollbacks int
}

// DB returns the database, for the read models that live in it.
func (s *Store) DB() *sqlite.DB {
	return s.db
}

// Write runs work that inserts records, and commits them together with their projections.
func (s *Store) Write(work sqlite.Work) error {
	return s.db.Write(func(ctx context.Context, tx *sqlite.Conn) error {
		if err := work(ctx, tx); err != nil {
			return err
		}
		return s.projector.Flush(ctx, tx)
	})
}

// Insert stores and projects a record within [Store.Write], and reports false if it is not the next of its stream.
// A record with a position is stored at that position.
func (s *Store) Insert(ctx context.Context, tx *sqlite.Conn, record Encoded) (bool, error) {
	// An SQL error would fail everyone who shares the commit. So a sequence that is not the next becomes NULL, and its row is ignored.
	result, err := tx.Exec(ctx, `INSERT OR IGNORE INTO records (position, stream, sequence, id, at, actor, retry, events)
		VALUES (nullif(?8, 0), ?1, iif(?2 = 1 + coalesce((SELECT max(sequence) FROM records WHERE stream = ?1), 0), ?2, NULL),
			?3, ?4, ?5, ?6, ?7)`,
		record.Stream, record.Sequence, record.ID[:], record.At.UnixMilli(), record.Actor, record.Key, record.Lines, record.Position)
	if err != nil {
		return false, err
	}
	inserted, err := result.RowsAffected()
	if err != nil || inserted == 0 {
		return false, err
	}
	record.Position, err = result.LastInsertId()
	if err != nil {
		return false, err
	}
	s.recent.add(record.Record)
	return true, s.projector.Apply(ctx, tx, record.Record)
}

// AreNext reports whether some records are of different streams, and each is the next of its own.
// Within [Store.Write] it is asked before the first of them is inserted, since a part of a transaction cannot be taken back.
func AreNext(ctx context.Context, conn *sqlite.Conn, records []Encoded) (bool, error) {
	seen := make(map[string]bool, len(records))
	for _, record := range records {
		last, err := LastSequence(ctx, conn, record.Stream)
		if err != nil || record.Sequence != last+1 || seen[record.Stream] {
			return false, err
		}
		seen[record.Stream] = true
	}
	return true, nil
}

// Rebuild projects the whole log again into some read models, or with no names into all, and returns the number of records.
// It is one transaction, so if it is cut short nothing has changed. Nothing may append meanwhile.
func (s *Store) Rebuild(ctx context.Context, names ...string) (records int, err error) {
	replay := func(apply func(events.Record) error) error {
		return events.Scan(ctx, s, 0, func(record events.Record) error {
			records++
			return apply(record)
		})
	}
	err = s.db.Write(func(writing context.Context, tx *sqlite.Conn) error {
		return s.projector.Rebuild(writing, tx, names, replay)
	})
	return records, err
}

// Close closes the store and gives up its directory.
func (s *Store) Close() error {
	return errors.Join(s.db.Close(), s.release())
}
