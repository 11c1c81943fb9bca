package events_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

// A ledger is a read model that lists the position of every record that it is given.
type ledger struct {
	// before, if set, sees each record after it is listed and before the commit. Its error is Apply's.
	before func(events.Record) error
	notes  []events.DeliveryNote
}

func (l *ledger) Apply(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	if _, err := tx.Exec(ctx, `INSERT INTO ledger VALUES (?)`, record.Position); err != nil || l.before == nil {
		return err
	}
	return l.before(record)
}

func (*ledger) Flush(context.Context, *sqlite.Conn) error { return nil }

func (l *ledger) Keep(_ context.Context, _ *sqlite.Conn, note events.DeliveryNote) error {
	l.notes = append(l.notes, note)
	return nil
}

func (*ledger) Notes(context.Context, *sqlite.Conn) ([]events.DeliveryNote, error) { return nil, nil }

func (*ledger) Reset(ctx context.Context, tx *sqlite.Conn) error {
	return tx.Script(ctx, `DROP TABLE IF EXISTS ledger; CREATE TABLE ledger (position INTEGER)`)
}

func (*ledger) Fits(ctx context.Context, tx *sqlite.Conn) (bool, error) {
	return sqlite.One(ctx, tx, sqlite.Column[bool], `SELECT count(*) FROM sqlite_schema WHERE name = 'ledger'`)
}

func wantLedger(t *testing.T, store *events.Store, want ...int64) {
	t.Helper()
	got, err := sqlite.All(t.Context(), store.DB().Readers, sqlite.Column[int64], `SELECT position FROM ledger ORDER BY rowid`)
	must(t, err)
	equal(t, "the projected positions", got, want)
}

var errDisk = errors.New("the disk is on fire")

// openStore opens the store in a directory, until the test ends.
func openStore(t *testing.T, directory string, projector events.Projector) *events.Store {
	t.Helper()
	store, err := events.Open(t.Context(), directory, projector)
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	return store
}

func newStore(t *testing.T) *events.Store {
	t.Helper()
	return openStore(t, t.TempDir(), &ledger{})
}

// tamper changes the database behind the log's back.
func tamper(t *testing.T, store *events.Store, statement string, args ...any) {
	t.Helper()
	must(t, store.DB().Write(func(ctx context.Context, tx *sqlite.Conn) error {
		_, err := tx.Exec(ctx, statement, args...)
		return err
	}))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T, options ...cmp.Option) {
	t.Helper()
	if diff := cmp.Diff(want, got, append(options, cmpopts.EquateEmpty())...); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func wantError(t *testing.T, what string, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("%s: got %v, want %v", what, err, want)
	}
}

func wantErrorSaying(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error that says %q", err, words)
	}
}

func TestTheStoreIsALog(t *testing.T) {
	testLog(t, func(t *testing.T) events.Log { return newStore(t) })
}

func TestARecordAndItsProjectionAreStoredTogetherOrNotAtAll(t *testing.T) {
	projector := &ledger{before: func(events.Record) error { return errDisk }}
	store := openStore(t, t.TempDir(), projector)
	record := newRecord("game.a", 1)
	wantError(t, "the append", store.Append(t.Context(), record), errDisk)
	wantStream(t, store, "game.a")
	wantLedger(t, store)

	projector.before = nil
	appendAll(t, store, record)
	wantLedger(t, store, readStream(t, store, "game.a")[0].Position)
}

func TestAConflictIsNotProjected(t *testing.T) {
	store := newStore(t)
	wantError(t, "the append", store.Append(t.Context(), newRecord("game.a", 2)), events.ErrConflict)
	wantLedger(t, store)
}

func TestAnAppendThatHasBegunOutlivesItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	store := openStore(t, t.TempDir(), &ledger{before: func(events.Record) error { cancel(); return nil }})
	record := newRecord("game.a", 1)
	must(t, store.Append(ctx, record))
	wantStream(t, store, "game.a", record)
}

func TestAPositionIsNeverUsedTwice(t *testing.T) {
	store := newStore(t)
	appendAll(t, store, newRecord("game.a", 1), newRecord("game.erased", 1))
	tamper(t, store, `DELETE FROM records WHERE stream = 'game.erased'`)
	appendAll(t, store, newRecord("game.a", 2))
	wantLedger(t, store, 1, 2, 3)
}

func TestAtFindsRecordsByPosition(t *testing.T) {
	store := newStore(t)
	first, third := newRecord("game.a", 1), newRecord("game.b", 1)
	appendAll(t, store, first, newRecord("game.a", 2), third)
	first.Position, third.Position = 1, 3
	got, err := store.At(t.Context(), []int64{3, 1, 3, 99})
	must(t, err)
	equal(t, "the records", got, map[int64]events.Record{1: first, 3: third})
}

func TestARebuildProjectsALongLogInOrder(t *testing.T) {
	store := newStore(t)
	records, want := make([]events.Record, 1001), make([]int64, 1001) // more than is read at once
	for i := range records {
		records[i], want[i] = newRecord(fmt.Sprint("game.", i), 1), int64(i+1)
	}
	must(t, errors.Join(appendAtOnce(t, store, records)...))
	count, err := store.Rebuild(t.Context())
	must(t, err)
	equal(t, "the count", count, len(want))
	wantLedger(t, store, want...)
}

func TestARebuildThatIsCutShortChangesNothing(t *testing.T) {
	projector := &ledger{}
	store := openStore(t, t.TempDir(), projector)
	appendAll(t, store, newRecord("game.a", 1), newRecord("game.a", 2))
	tamper(t, store, `INSERT INTO ledger VALUES (99)`) // which only the old read model has

	projector.before = func(events.Record) error { return errDisk }
	_, err := store.Rebuild(t.Context())
	wantError(t, "a failing rebuild", err, errDisk)
	wantLedger(t, store, 1, 2, 99)

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	projector.before = func(events.Record) error { cancel(); return nil }
	_, err = store.Rebuild(ctx)
	wantError(t, "a cancelled rebuild", err, context.Canceled)
	wantLedger(t, store, 1, 2, 99)
}

func TestCursorsOutlastARebuildAndARestart(t *testing.T) {
	directory := t.TempDir()
	store := openStore(t, directory, &ledger{})
	must(t, errors.Join(store.SaveCursor("nats", 3), store.SaveCursor("mail", 5), store.SaveCursor("nats", 8)))
	_, err := store.Rebuild(t.Context())
	must(t, errors.Join(err, store.Close()))

	store = openStore(t, directory, &ledger{})
	for name, want := range map[string]int64{"nats": 8, "mail": 5, "new": 0} {
		got, err := store.Cursor(t.Context(), name)
		must(t, err)
		equal(t, "the cursor "+name, got, want)
	}
}
