package cluster

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/synadia-io/orbit.go/jetstreamext"
	"golang.org/x/time/rate"

	"github.com/turnpost/turnpost/events/retry"
)

const (
	// batch and batchBytes bound how much is applied at once.
	batch      = 1000
	batchBytes = 4 << 20
	// silence is how long an entry that is known to be stored may take to come by itself.
	silence = 100 * time.Millisecond
)

// A follower takes entries as JetStream repeats them, which may drop any, and fetches what it has missed.
// Any replica can answer that, since each holds the stream from its start up to some entry. A JetStream
// consumer would do both, but would take seconds more to come back after the loss of its server.
type follower struct {
	*Journal
	apply func([]Entry) error
	live  chan *nats.Msg
	// missed is the number up to which it must fetch.
	missed uint64
}

func (f *follower) run(ctx context.Context) {
	report := rate.Sometimes{Interval: reportEvery}
	for ctx.Err() == nil {
		before := f.progress.Load()
		next := f.receive
		if f.missed > before.reached {
			next = f.fetch
		}
		entries := next(ctx, before.reached)
		if len(entries) == 0 {
			continue
		}
		last := entries[len(entries)-1].Number
		if err := f.apply(entries); err != nil {
			report.Do(func() {
				f.log.Error("this node cannot store the cluster's log, and serves nothing until it can", "error", err)
			})
			f.missed = max(f.missed, last)
			retry.Wait(ctx, time.Second)
			continue
		}
		f.progress.Store(&progress{last, make(chan struct{})})
		close(before.passed)
	}
}

// receive returns the entries that have come and follow a number with no gap.
func (f *follower) receive(ctx context.Context, after uint64) (entries []Entry) {
	var message *nats.Msg
	select {
	case message = <-f.live:
	case <-time.After(silence):
		f.missed = f.wanted.Load()
		return nil
	case <-ctx.Done():
		return nil
	}
	for {
		switch number, _ := strconv.ParseUint(message.Header.Get(jetstream.SequenceHeader), 10, 64); {
		case number == after+1:
			entries, after = append(entries, Entry{Number: number, Body: message.Data}), number
		case number > after:
			f.missed = number
			return entries
		}
		if len(f.live) == 0 || len(entries) == batch {
			return entries
		}
		message = <-f.live
	}
}

// fetch returns some of the entries that follow a number, or none if the replica that answers has none yet.
func (f *follower) fetch(ctx context.Context, after uint64) (entries []Entry) {
	attempt, cancel := context.WithTimeout(ctx, attemptWithin)
	defer cancel()
	messages, err := jetstreamext.GetBatch(attempt, f.js, streamName, batch, jetstreamext.GetBatchSeq(after+1), jetstreamext.GetBatchMaxBytes(batchBytes))
	if err == nil {
		var previous uint64
		for message, fault := range messages {
			// Each names the one before it in the answer, which shows that none was dropped on the way.
			if err = fault; err != nil || message.Header.Get(jetstream.LastSequenceHeader) != strconv.FormatUint(previous, 10) {
				break
			}
			entries, previous = append(entries, Entry{Number: message.Sequence, Body: message.Data}), message.Sequence
		}
	}
	if len(entries) == 0 && errors.Is(err, jetstreamext.ErrNoMessages) {
		retry.Wait(ctx, retryPause/10)
	} else if len(entries) == 0 {
		retry.Wait(ctx, retryPause)
	}
	return entries
}
