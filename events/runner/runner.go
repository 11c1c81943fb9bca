// Package runner carries out commands. For each it loads the aggregate from its
// stream, has the domain decide, and appends the events as one record.
package runner

import (
	"context"
	"errors"
	"fmt"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/lock"
)

const (
	// cachedStreams is how many states a runner keeps in memory. Any other comes from its snapshot or from the log.
	cachedStreams = 4096
	// maxAttempts is how often a command is decided before its conflicts are given up on.
	maxAttempts = 8
)

var errKeyReused = refusal.New(refusal.IdempotencyKeyReused, "other_request",
	"this Idempotency-Key was used for a different request; use a new key for each new request")

// An Aggregate is a state S that is folded from the events E of one stream.
type Aggregate[S, E any] interface {
	// Stream returns the name of the stream of the aggregate with an id.
	Stream(id string) string
	// Events returns those of a record of such a stream.
	Events(record events.Record) ([]E, error)
	Evolve(state S, event E, at time.Time) S
	// CommandLabel names a command in the metrics.
	CommandLabel(command any) string
}

// A Decider gathers the facts for a command from an actor, and calls the domain's pure Decide.
type Decider[S, C, E any] func(ctx context.Context, state S, command C, actor string, now time.Time) ([]E, error)

// A Runner runs the commands C of one aggregate, one at a time for each stream.
type Runner[S, C, E any] struct {
	aggregate Aggregate[S, E]
	decide    Decider[S, C, E]
	log       events.Log
	snapshots Snapshots[S]
	locks     lock.Keyed
	cache     *lru.Cache[string, *loaded[S]]
}

// A Result is the state that a command left.
type Result[S any] struct {
	State S
	// Replayed is true if the command had been carried out before, and nothing changed now.
	Replayed bool
}

// New returns the runner of an aggregate. A process must have only one for each aggregate of a log.
func New[S, C, E any](log events.Log, aggregate Aggregate[S, E], decide Decider[S, C, E]) *Runner[S, C, E] {
	cache, _ := lru.New[string, *loaded[S]](cachedStreams) // fails only for a size below 1
	return &Runner[S, C, E]{aggregate: aggregate, decide: decide, log: log, cache: cache}
}

// NewWithSnapshots is [New] for an aggregate that has snapshots.
func NewWithSnapshots[S, C, E any](
	log events.Log, aggregate Aggregate[S, E], decide Decider[S, C, E], snapshots Snapshots[S],
) *Runner[S, C, E] {
	r := New(log, aggregate, decide)
	r.snapshots = snapshots
	return r
}

// Run carries out a command on the aggregate with an id. When it returns nil, the events are on disk.
func (r *Runner[S, C, E]) Run(ctx context.Context, id string, command C, metadata events.Metadata) (Result[S], error) {
	var result Result[S]
	err := r.withLock(ctx, id, func() error {
		stream, replayed, err := r.run(ctx, id, command, metadata)
		if err != nil {
			return err
		}
		result.State, result.Replayed = stream.state, replayed
		return nil
	})
	countCommand(r.aggregate.CommandLabel(command), result.Replayed, err)
	return result, err
}

// State returns the aggregate with an id, once the commands that are under way have ended.
func (r *Runner[S, C, E]) State(ctx context.Context, id string) (S, error) {
	var state S
	err := r.withLock(ctx, id, func() error {
		stream, err := r.load(ctx, id, events.IdempotencyKey{})
		if err != nil {
			return err
		}
		state = stream.state
		return nil
	})
	return state, err
}

// Knows reports whether the aggregate with an id has carried out a command under an idempotency key.
func (r *Runner[S, C, E]) Knows(ctx context.Context, id string, key events.IdempotencyKey) (bool, error) {
	var known bool
	err := r.withLock(ctx, id, func() error {
		stream, err := r.load(ctx, id, key)
		if err != nil {
			return err
		}
		_, known = stream.find(key)
		return nil
	})
	return known, err
}

// Evict drops from memory the aggregates whose streams are chosen.
func (r *Runner[S, C, E]) Evict(chosen func(stream string) bool) {
	for _, id := range r.cache.Keys() {
		if chosen(r.aggregate.Stream(id)) {
			r.cache.Remove(id)
		}
	}
}

func (r *Runner[S, C, E]) withLock(ctx context.Context, id string, work func() error) error {
	unlock, err := r.locks.Lock(ctx, id)
	if err != nil {
		return err
	}
	defer unlock()
	return work()
}

// run returns the stream that a command leaves, and whether the command had been carried out before.
func (r *Runner[S, C, E]) run(ctx context.Context, id string, command C, metadata events.Metadata) (*loaded[S], bool, error) {
	for range maxAttempts {
		stream, err := r.load(ctx, id, metadata.IdempotencyKey)
		if err != nil {
			return nil, false, err
		}
		if first, known := stream.find(metadata.IdempotencyKey); known {
			if first != metadata.IdempotencyKey {
				return nil, false, errKeyReused
			}
			return stream, true, nil
		}
		err = r.attempt(ctx, id, stream, command, metadata)
		if errors.Is(err, ErrNeedsReplay) {
			sequence := stream.sequence
			stream, err = r.replay(ctx, id)
			if err != nil {
				return nil, false, err
			}
			if stream.sequence != sequence { // another node has added a record, which may have the key
				continue
			}
			err = r.attempt(ctx, id, stream, command, metadata)
		}
		if !errors.Is(err, events.ErrConflict) {
			return stream, false, err
		}
	}
	return nil, false, fmt.Errorf("%w: %w", events.ErrUnavailable, events.ErrConflict)
}

// attempt decides a command, stores its events, and folds them into the stream.
func (r *Runner[S, C, E]) attempt(ctx context.Context, id string, stream *loaded[S], command C, metadata events.Metadata) error {
	record, decided, err := r.recordOf(ctx, id, stream, command, metadata)
	if err != nil || len(decided) == 0 {
		return err
	}
	if err := settle(ctx, r.log, record, r.log.Append(ctx, record)); err != nil {
		r.cache.Remove(id)
		return err
	}
	r.fold(stream, record, decided)
	r.cache.Add(id, stream)
	return nil
}

// recordOf decides a command, and returns its events, and the record that would store them if there are any.
func (r *Runner[S, C, E]) recordOf(
	ctx context.Context, id string, stream *loaded[S], command C, metadata events.Metadata,
) (events.Record, []E, error) {
	at := events.Now()
	if at.Before(stream.at) {
		at = stream.at // the machine's clock was set back, but a stream's time never is
	}
	decided, err := r.decide(ctx, stream.state, command, metadata.Actor, at)
	if err != nil || len(decided) == 0 {
		return events.Record{}, nil, err
	}
	record := events.Record{
		Stream: r.aggregate.Stream(id), Sequence: stream.sequence + 1, ID: events.NewRecordID(at), At: at, Metadata: metadata,
	}
	for _, event := range decided {
		record.Events = append(record.Events, event)
	}
	return record, decided, nil
}

// settle takes the error of an append. If that leaves its end unknown, it looks for the record's id.
func settle(ctx context.Context, log events.Reader, record events.Record, err error) error {
	if err == nil || errors.Is(err, events.ErrConflict) {
		return err
	}
	stored, readErr := log.Stream(context.WithoutCancel(ctx), record.Stream, record.Sequence-1)
	if readErr == nil && len(stored) > 0 && stored[0].ID == record.ID {
		return nil
	}
	return fmt.Errorf("%w: %w", events.ErrUnavailable, err)
}
