package runner

import (
	"context"
	"errors"
	"fmt"

	"github.com/turnpost/turnpost/events"
)

// A Batch holds commands to different streams that have been decided, and are not stored yet.
// The zero value is empty. One that does not come from [Together] is never stored, which makes it a dry run.
type Batch struct {
	log     events.Log
	records []events.Record
	// evictions drop the streams of the records from their runners' caches.
	evictions []func()
}

// Together stores the events of all the commands that stage gives a batch, or of none.
//
// It holds no stream's lock meanwhile. If another command writes to one of the streams first, stage is called again with an empty batch.
func Together(ctx context.Context, stage func(*Batch) error) error {
	for range maxAttempts {
		var batch Batch
		err := stage(&batch)
		if err == nil {
			err = batch.store(ctx)
		}
		if !errors.Is(err, events.ErrConflict) {
			return err
		}
	}
	return fmt.Errorf("%w: %w", events.ErrUnavailable, events.ErrConflict)
}

func (b *Batch) store(ctx context.Context) error {
	if len(b.records) == 0 {
		return nil
	}
	err := settle(ctx, b.log, b.records[0], b.log.AppendAll(ctx, b.records))
	// Until this is done a runner may decide on an old state, but the log then refuses its record, and it decides again.
	for _, evict := range b.evictions {
		evict()
	}
	return err
}

// Staged is what a command in a batch does.
type Staged[S any] struct {
	// Before and After are the same if the command changes nothing.
	Before, After S
	// Changes is whether it has events.
	Changes bool
}

// Stage decides a command to the aggregate with an id, and adds its events to a batch.
//
// A command whose idempotency key is known adds nothing. If the batch has events by then, it was made
// without knowing that it is a repeat, and Stage fails with [events.ErrConflict].
func (r *Runner[S, C, E]) Stage(ctx context.Context, batch *Batch, id string, command C, metadata events.Metadata) (Staged[S], error) {
	var staged Staged[S]
	err := r.withLock(ctx, id, func() error {
		stream, err := r.load(ctx, id, metadata.IdempotencyKey)
		if err != nil {
			return err
		}
		staged.Before, staged.After = stream.state, stream.state
		switch first, known := stream.find(metadata.IdempotencyKey); {
		case known && first != metadata.IdempotencyKey:
			return errKeyReused
		case known && len(batch.records) > 0:
			return events.ErrConflict
		case known:
			return nil
		}
		record, decided, err := r.recordOf(ctx, id, stream, command, metadata)
		if err != nil || len(decided) == 0 {
			return err
		}
		for _, event := range decided {
			staged.After = r.aggregate.Evolve(staged.After, event, record.At)
		}
		staged.Changes = true
		batch.log, batch.records = r.log, append(batch.records, record)
		batch.evictions = append(batch.evictions, func() { r.evict(context.WithoutCancel(ctx), id) })
		return nil
	})
	return staged, err
}

// evict waits for the stream's lock, or a command that is under way could put the old state back.
func (r *Runner[S, C, E]) evict(ctx context.Context, id string) {
	if unlock, err := r.locks.Lock(ctx, id); err == nil {
		r.cache.Remove(id)
		unlock()
	}
}
