// Package notify delivers the inbox's notifications after their commit, so a
// slow channel never holds up a move. It serves the server alone.
package notify

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/broker"
	"github.com/turnpost/turnpost/events/retry"
	"github.com/turnpost/turnpost/projections"
)

const (
	natsCursor = "nats"
	batch      = 500
	// saveEvery spares a commit for each delivery. After a crash, what was
	// published since the last save is published again, under the same ids.
	saveEvery = time.Second
	// outagePause is how long the channel rests while NATS is unavailable, whatever is committed.
	outagePause = time.Second
)

// A Publisher is where NATS messages go.
type Publisher interface {
	Publish(username, notificationType string, body []byte) error
	Flush() error
}

// An Encoder gives a notification the body that it has on every channel.
type Encoder func(projections.Notification) ([]byte, error)

// NATS publishes each notification to its player's subject.
type NATS struct {
	store     *events.Store
	reads     *projections.Reads
	publisher Publisher
	encode    Encoder

	published, saved int64
	savedAt          time.Time
}

// NewNATS returns a channel that goes on from where the last one on this store stopped.
func NewNATS(ctx context.Context, store *events.Store, publisher Publisher, encode Encoder) (*NATS, error) {
	position, err := store.Cursor(ctx, natsCursor)
	if err != nil {
		return nil, err
	}
	return &NATS{
		store: store, reads: projections.NewReads(store), publisher: publisher, encode: encode,
		published: position, saved: position,
	}, nil
}

// Run publishes until the context ends, and then once more for what has been committed meanwhile.
func (n *NATS) Run(ctx context.Context, log *slog.Logger) {
	log = log.With("follower", natsCursor)
	n.reads.Follow(ctx, log, n.step)
	var err error
	for count := batch; count >= batch && err == nil; {
		count, err = n.publish(context.WithoutCancel(ctx))
	}
	if err := errors.Join(err, n.save()); err != nil {
		log.Error("the last notifications will be published at the next start", "error", err)
	}
}

func (n *NATS) step(ctx context.Context) (time.Duration, error) {
	count, err := n.publish(ctx)
	if errors.Is(err, broker.ErrUnavailable) { // which the broker has logged, once
		err = n.save()
		retry.Wait(ctx, outagePause)
		return 0, err
	}
	if err != nil {
		return 0, err
	}
	if time.Since(n.savedAt) >= saveEvery {
		err = n.save()
	}
	switch {
	case count >= batch:
		return 0, err
	case n.saved != n.published:
		return saveEvery, err
	}
	return projections.Idle, err
}

func (n *NATS) publish(ctx context.Context) (int, error) {
	notifications, err := n.reads.NotificationsAfter(ctx, n.published, batch)
	if err != nil || len(notifications) == 0 {
		return 0, err
	}
	for _, notification := range notifications {
		if notification.Recipient.Erased {
			continue
		}
		body, err := n.encode(notification)
		if err != nil {
			return 0, err
		}
		if err := n.publisher.Publish(notification.Recipient.Username, notification.Type, body); err != nil {
			return 0, err
		}
	}
	if err := n.publisher.Flush(); err != nil {
		return 0, err
	}
	for _, notification := range notifications {
		lagSeconds.WithLabelValues(natsCursor).Observe(time.Since(notification.At).Seconds())
	}
	n.published = notifications[len(notifications)-1].Place.Record
	return len(notifications), nil
}

func (n *NATS) save() error {
	if n.saved == n.published {
		return nil
	}
	if err := n.store.SaveCursor(natsCursor, n.published); err != nil {
		return err
	}
	n.saved, n.savedAt = n.published, time.Now()
	return nil
}
