package events

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/turnpost/turnpost/events/sqlite"
)

// A Projector keeps read models in the log's own database.
type Projector interface {
	// Apply projects a record in the transaction that stores it.
	// It never refuses one: an error is the database's.
	Apply(ctx context.Context, tx *sqlite.Conn, record Record) error
	// Flush writes what Apply has only noted. It comes before every commit that follows an Apply.
	Flush(ctx context.Context, tx *sqlite.Conn) error
	// Reset replaces the read models with empty ones.
	Reset(ctx context.Context, tx *sqlite.Conn) error
	// Fits reports whether the database holds the read models in the form that Apply expects.
	Fits(ctx context.Context, tx *sqlite.Conn) (bool, error)
	// Keep stores a note. A rebuild leaves what it stores.
	Keep(ctx context.Context, tx *sqlite.Conn, note DeliveryNote) error
	// Notes returns notes from which Keep would store all that it has.
	Notes(ctx context.Context, conn *sqlite.Conn) ([]DeliveryNote, error)
}

// A Store is the [Log] in SQLite.
type Store struct {
	db        *sqlite.DB
	projector Projector
	keeper    keeper
	// release gives up the data directory.
	release func() error
	recent  recent
	epoch   epoch
	// rollbacks is how many writes had failed by the latest heartbeat. It is the writer's.
	rollbacks int
}

// DB returns the database, for the read models that live in it.
func (s *Store) DB() *sqlite.DB {
	return s.db
}

// Append implements [Log]. Once it has begun it waits for the commit whatever
// becomes of the context, so that the caller always learns what happened.
func (s *Store) Append(ctx context.Context, record Record) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	record.Position = 0
	return s.keeper.append(ctx, record)
}

// A row is what a record's own fields do not say of how it is stored.
type row struct {
	retry []byte
	lines string
}

func rowOf(record Record) (r row, err error) {
	if record.Retry != (Retry{}) {
		r.retry = append(record.Retry.Key[:], record.Retry.Request[:]...)
	}
	r.lines, err = encode(record.Events)
	return r, err
}

func retryOf(stored []byte) (retry Retry) {
	keyLength := copy(retry.Key[:], stored)
	copy(retry.Request[:], stored[keyLength:])
	return retry
}

// insert stores and projects a record if it is the next of its stream, at its own position if it has one. The caller flushes the projector.
func (s *Store) insert(ctx context.Context, tx *sqlite.Conn, record Record, r row) (stored bool, err error) {
	// An SQL error would fail everyone who shares the commit. So a sequence that is not the next becomes NULL, and its row is ignored.
	result, err := tx.Exec(ctx, `INSERT OR IGNORE INTO records (position, stream, sequence, id, at, actor, retry, events)
		VALUES (nullif(?8, 0), ?1, iif(?2 = 1 + coalesce((SELECT max(sequence) FROM records WHERE stream = ?1), 0), ?2, NULL), ?3, ?4, ?5, ?6, ?7)`,
		record.Stream, record.Sequence, record.ID[:], record.At.UnixMilli(), record.Actor, r.retry, r.lines, record.Position)
	if err != nil {
		return false, err
	}
	if inserted, err := result.RowsAffected(); err != nil || inserted == 0 {
		return false, err
	}
	if record.Position, err = result.LastInsertId(); err != nil {
		return false, err
	}
	s.recent.keep(record)
	return true, s.projector.Apply(ctx, tx, record)
}

const selectRecords = `SELECT position, stream, sequence, id, at, actor, retry, events FROM records `

// Stream implements [Log].
func (s *Store) Stream(ctx context.Context, stream string) ([]Record, error) {
	return recordsOf(ctx, s.db.Readers, stream)
}

func recordsOf(ctx context.Context, conn *sqlite.Conn, stream string) ([]Record, error) {
	return sqlite.All(ctx, conn, scanRecord, selectRecords+`WHERE stream = ? ORDER BY sequence`, stream)
}

// After implements [Log].
func (s *Store) After(ctx context.Context, position int64, limit int) ([]Record, error) {
	return recordsAfter(ctx, s.db.Readers, position, limit)
}

// At returns the records at some positions, for read models that point at them.
func (s *Store) At(ctx context.Context, positions []int64) (map[int64]Record, error) {
	found := make(map[int64]Record, len(positions))
	var older []int64
	for _, position := range positions {
		if record, ok := s.recent.at(position); ok {
			found[position] = record
		} else {
			older = append(older, position)
		}
	}
	if len(older) == 0 {
		return found, nil
	}
	records, err := sqlite.All(ctx, s.db.Readers, scanRecord,
		selectRecords+`WHERE position IN (SELECT value FROM json_each(?))`, sqlite.List(older))
	for _, record := range records {
		found[record.Position] = record
	}
	return found, err
}

// PositionOf returns the position of the record with an id, or 0 if the log has none.
func PositionOf(ctx context.Context, conn *sqlite.Conn, id RecordID) (int64, error) {
	return sqlite.One(ctx, conn, sqlite.Column[int64], `SELECT position FROM records WHERE at = ? AND id = ?`, id.unixMilli(), id[:])
}

// LastPosition returns that of the last record, or 0.
func LastPosition(ctx context.Context, conn *sqlite.Conn) (int64, error) {
	return sqlite.One(ctx, conn, sqlite.Column[int64], `SELECT coalesce(max(position), 0) FROM records`)
}

func recordsAfter(ctx context.Context, conn *sqlite.Conn, position int64, limit int) ([]Record, error) {
	return sqlite.All(ctx, conn, scanRecord, selectRecords+`WHERE position > ? ORDER BY position LIMIT ?`, position, limit)
}

func scanRecord(from sqlite.Row) (Record, error) {
	var (
		r                Record
		at               int64
		id, retry, lines sql.RawBytes
	)
	err := from.Scan(&r.Position, &r.Stream, &r.Sequence, &id, &at, &r.Actor, &retry, &lines)
	if err != nil {
		return Record{}, err
	}
	copy(r.ID[:], id)
	r.At, r.Retry = time.UnixMilli(at).UTC(), retryOf(retry)
	if r.Events, err = decode(lines); err != nil {
		return Record{}, fmt.Errorf("record %d: %w", r.Position, err)
	}
	return r, nil
}

// Rebuild drops the read models and projects the whole log again, and returns the
// number of records. It is one transaction, so if it is cut short nothing has changed.
// Nothing may append meanwhile.
func (s *Store) Rebuild(ctx context.Context) (records int, err error) {
	defer s.epoch.change()()
	err = s.db.Write(func(writing context.Context, tx *sqlite.Conn) error {
		if err := s.projector.Reset(writing, tx); err != nil {
			return err
		}
		err := eachRecord(ctx, s.After, func(record Record) error {
			records++
			return s.projector.Apply(writing, tx, record)
		})
		if err != nil {
			return err
		}
		return s.projector.Flush(writing, tx)
	})
	return records, err
}

func (s *Store) exec(statement string, args ...any) error {
	return s.db.Write(func(ctx context.Context, tx *sqlite.Conn) error {
		_, err := tx.Exec(ctx, statement, args...)
		return err
	})
}
