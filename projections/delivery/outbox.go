// Package delivery takes the notifications from the inbox to the players, after their commit. The channels are the packages below it.
//
// This package has what the channels with a cursor for each recipient share: their progress, their workers and their retries.
package delivery

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/events/retry"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/events/store"
	"github.com/turnpost/turnpost/projections/inbox"
	"github.com/turnpost/turnpost/projections/subscription"
)

// An Encoder gives a notification the JSON that it has on every channel.
type Encoder func(inbox.Notification) ([]byte, error)

// An Outbox keeps track of what each recipient is owed.
type Outbox struct {
	log     store.Log
	conn    *sqlite.Conn
	changes *subscription.Dispatcher
	logger  *slog.Logger
}

// NewOutbox returns that of a log and its database.
func NewOutbox(log store.Log, db *sqlite.DB, changes *subscription.Dispatcher, logger *slog.Logger) *Outbox {
	return &Outbox{log: log, conn: db.Readers, changes: changes, logger: logger}
}

// A Channel says how to serve the recipients of one kind.
type Channel struct {
	Name outbox.Channel
	// SelectRecipients selects the player and the webhook of all who may be owed something.
	// It must depend on their accounts and webhooks alone, since no other change has it asked again.
	SelectRecipients string
	// AtOnce is how many of them may be served at the same time.
	AtOnce int64
	// Deliver sends the next thing that a recipient is owed. Like a [subscription.Step], it returns how soon it wants to run again.
	Deliver func(ctx context.Context, to outbox.Recipient) (time.Duration, error)
	// IsBulk, if it is set, reports whether a recipient is owed only what goes to many at once. Other recipients are served first.
	IsBulk func(ctx context.Context, to outbox.Recipient) (bool, error)
}

// Serve delivers on a channel until the context ends.
func (o *Outbox) Serve(ctx context.Context, channel Channel) {
	pool := newWorkers(ctx, channel, o.logger.With("follower", string(channel.Name)))
	defer pool.wait()
	// Only a change to a player's account or webhooks makes them a recipient. So a notification for anyone else costs no query.
	served := map[string]bool{}
	o.changes.Follow(ctx, pool.logger, func(ctx context.Context, changes subscription.Changes) error {
		players := slices.DeleteFunc(changes.Notified, func(player string) bool { return !served[player] })
		players = append(players, changes.Accounts...)
		if !changes.Everything && len(players) == 0 {
			return nil
		}
		recipients, err := outbox.Recipients(ctx, o.conn, channel.Name, channel.SelectRecipients, players)
		for _, to := range recipients {
			served[to.Player] = true
			pool.wake(to)
		}
		return err
	})
}

// Progress returns how far a recipient has been served. Failures under another revision are forgotten.
func (o *Outbox) Progress(ctx context.Context, to outbox.Recipient, revision int64) (outbox.Progress, error) {
	return outbox.ProgressOf(ctx, o.conn, to, revision)
}

// Attempts returns a webhook's latest attempts, the newest first.
func (o *Outbox) Attempts(ctx context.Context, webhook string) ([]outbox.Attempt, error) {
	return outbox.Attempts(ctx, o.conn, webhook)
}

// Save stores how far a recipient has been served, and the attempts that it took.
// It keeps trying, since the same thing would otherwise be delivered again for as long as the disk is full.
func (o *Outbox) Save(ctx context.Context, to outbox.Recipient, progress outbox.Progress, attempts ...outbox.Attempt) error {
	for {
		err := o.update(ctx, outbox.NewUpdate(to, &progress, attempts...))
		if err == nil || !retry.Wait(ctx, errorPause) {
			return err
		}
	}
}

// AddAttempt stores an attempt that moves no cursor.
func (o *Outbox) AddAttempt(ctx context.Context, to outbox.Recipient, attempt outbox.Attempt) error {
	return o.update(ctx, outbox.NewUpdate(to, nil, attempt))
}

// Drop removes all that is kept of a recipient.
func (o *Outbox) Drop(ctx context.Context, to outbox.Recipient) error {
	return o.update(ctx, outbox.NewUpdate(to, nil))
}

// update is not cut short by a stop, since what has been delivered must be known at the next start.
func (o *Outbox) update(ctx context.Context, update outbox.Update) error {
	return o.log.SaveDelivery(context.WithoutCancel(ctx), update)
}
