package events

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/events/sqlite"
)

// A keeper decides the order of a store's writes: the store's own writer, or a cluster. It is all that differs between the two.
type keeper interface {
	// append is [Log.Append].
	append(ctx context.Context, record Record) error
	note(ctx context.Context, note DeliveryNote) error
	beat(ctx context.Context, at time.Time) error
	// missed is [Log.Missed].
	missed(ctx context.Context, stream string, after int) ([]Record, error)
	catchUp(ctx context.Context) error
	lead(ctx context.Context, task func(context.Context))
	// forget does its part of a player's erasure, before the store does its own.
	forget(ctx context.Context, player string) error
	close()
}

// A DeliveryNote is what a [Projector] keeps of a player that does not follow from the log, such as how far their mail has come.
type DeliveryNote struct {
	Player string
	Body   []byte
}

// Note hands a note to the projector, on every node. It may be handed over twice.
func (s *Store) Note(ctx context.Context, note DeliveryNote) error {
	return s.keeper.note(ctx, note)
}

// Missed implements [Log].
func (s *Store) Missed(ctx context.Context, stream string, after int) ([]Record, error) {
	return s.keeper.missed(ctx, stream, after)
}

// CatchUp returns once reads see every write that has been acknowledged, on any node. It fails with [ErrUnavailable].
func (s *Store) CatchUp(ctx context.Context) error {
	return s.keeper.catchUp(ctx)
}

// Lead runs a task on one node at a time, until the context ends. The task may be stopped and started again.
func (s *Store) Lead(ctx context.Context, task func(context.Context)) {
	s.keeper.lead(ctx, task)
}

// alone is the keeper of a machine that is by itself.
type alone struct{ *Store }

func (a alone) append(_ context.Context, record Record) error {
	row, err := rowOf(record)
	if err != nil {
		return err
	}
	if record.changesEpoch() {
		defer a.epoch.change()()
	}
	var stored bool
	err = a.db.Write(func(ctx context.Context, tx *sqlite.Conn) (err error) {
		if stored, err = a.insert(ctx, tx, record, row); err != nil || !stored {
			return err
		}
		return a.projector.Flush(ctx, tx)
	})
	if err == nil && !stored {
		return ErrConflict
	}
	return err
}

func (a alone) note(_ context.Context, note DeliveryNote) error {
	return a.db.Write(func(ctx context.Context, tx *sqlite.Conn) error { return a.projector.Keep(ctx, tx, note) })
}

func (a alone) beat(_ context.Context, at time.Time) error {
	return a.db.Write(func(ctx context.Context, tx *sqlite.Conn) error { return a.storeBeat(ctx, tx, at) })
}

func (alone) missed(context.Context, string, int) ([]Record, error) { return nil, nil }
func (alone) catchUp(context.Context) error                         { return nil }
func (alone) lead(ctx context.Context, task func(context.Context))  { task(ctx) }
func (alone) forget(context.Context, string) error                  { return nil }
func (alone) close()                                                {}
