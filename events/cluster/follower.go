package cluster

import (
	"bytes"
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
	apply func([]Entry, Mark) error
	live  chan *nats.Msg
	// missed is the number up to which it must fetch.
	missed uint64
}

func (f *follower) run(ctx context.Context) {
	report := rate.Sometimes{Interval: reportEvery}
	for ctx.Err() == nil {
		before := f.progress.Load()
		next := f.receive
		if f.missed > before.Reached {
			next = f.fetch
		}
		entries := next(ctx, before.Mark)
		if len(entries) == 0 {
			continue
		}
		mark := before.after(entries...)
		if err := f.apply(entries, mark); err != nil {
			report.Do(func() { f.log.Error(cannotStore, "error", err) })
			f.missed = max(f.missed, mark.Reached)
			retry.Wait(ctx, time.Second)
			continue
		}
		f.progress.Store(&progress{mark, make(chan struct{})})
		close(before.passed)
	}
}

// receive returns the entries that have come and follow a mark with no gap.
func (f *follower) receive(ctx context.Context, mark Mark) (entries []Entry) {
	after := mark.Reached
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
			entries, after = append(entries, received(number, message.Subject, message.Data)), number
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

// fetch returns some of the entries that follow a mark, or none if the replica that answers has none yet.
func (f *follower) fetch(ctx context.Context, mark Mark) (entries []Entry) {
	attempt, cancel := context.WithTimeout(ctx, attemptWithin)
	defer cancel()
	if err := f.confirm(attempt, mark); err != nil {
		if errors.Is(err, errSetBack) {
			f.disown()
		}
		retry.Wait(ctx, retryPause)
		return nil
	}
	messages, err := jetstreamext.GetBatch(attempt, f.js, streamName, batch, jetstreamext.GetBatchSeq(mark.Reached+1), jetstreamext.GetBatchMaxBytes(batchBytes))
	if err == nil {
		var previous uint64
		for message, fault := range messages {
			// Each names the one before it in the answer, which shows that none was dropped on the way.
			if err = fault; err != nil || message.Header.Get(jetstream.LastSequenceHeader) != strconv.FormatUint(previous, 10) {
				break
			}
			entries, previous = append(entries, received(message.Sequence, message.Subject, message.Data)), message.Sequence
		}
	}
	if len(entries) == 0 && errors.Is(err, jetstreamext.ErrNoMessages) {
		retry.Wait(ctx, retryPause/10)
	} else if len(entries) == 0 {
		retry.Wait(ctx, retryPause)
	}
	return entries
}

// confirm checks that the last kept entry up to a mark is the one that the mark names.
func (f *follower) confirm(ctx context.Context, mark Mark) error {
	firstFrom := func(number uint64, life Life) (*jetstream.RawStreamMsg, error) {
		return f.stream.GetMsg(ctx, number, jetstream.WithGetMsgSubject(subject(f.ID(), life)))
	}
	if mark.LastKept > 0 {
		if named, err := firstFrom(mark.LastKept, "*"); err != nil { // which a replica that is behind gives too
			return err
		} else if named.Sequence != mark.LastKept || !bytes.Equal(digest(named.Data), mark.Digest) {
			return errSetBack
		}
	}
	next, err := firstFrom(mark.LastKept+1, Kept)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil
	} else if err == nil && next.Sequence <= mark.Reached {
		return errSetBack
	}
	return err
}
