package webhook

import (
	"context"
	"fmt"
	"time"

	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/domain/webhook"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/projections/inbox"
	"github.com/turnpost/turnpost/projections/webhooks"
)

// A Status is a webhook, and how its deliveries go.
type Status struct {
	webhook.Webhook
	// Number is as in [webhooks.Webhook].
	Number int
	// RetryAt is when a delivery that has failed is tried again, if one is to be.
	RetryAt time.Time
}

func recipient(player, id string) outbox.Recipient {
	return outbox.Recipient{Channel: outbox.Webhook, Player: player, Destination: id}
}

// Status returns one of a player's webhooks, or [webhook.ErrNotFound].
func (c *Channel) Status(ctx context.Context, player, id string) (Status, error) {
	hook, err := c.reads.Webhooks.Get(ctx, player, id)
	if err != nil {
		return Status{}, err
	}
	return c.status(ctx, player, hook)
}

// Statuses returns all of a player's webhooks, the oldest first.
func (c *Channel) Statuses(ctx context.Context, player string) ([]Status, error) {
	hooks, err := c.reads.Webhooks.Of(ctx, player)
	if err != nil {
		return nil, err
	}
	all := make([]Status, len(hooks))
	for i, hook := range hooks {
		all[i], err = c.status(ctx, player, hook)
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (c *Channel) status(ctx context.Context, player string, hook webhooks.Webhook) (Status, error) {
	progress, err := c.outbox.Progress(ctx, recipient(player, hook.ID), hook.Revision)
	return Status{Webhook: hook.Webhook, Number: hook.Number, RetryAt: progress.RetryAt}, err
}

// Attempts returns the latest attempts at one of a player's webhooks, the newest first.
func (c *Channel) Attempts(ctx context.Context, player, id string) ([]outbox.Attempt, error) {
	if _, err := c.reads.Webhooks.Get(ctx, player, id); err != nil {
		return nil, err
	}
	return c.outbox.Attempts(ctx, id)
}

// Test posts a notification of the kind "test" to a player's webhook, once, even if that is disabled.
// If it arrives at one that waits for a retry, the wait ends.
func (c *Channel) Test(ctx context.Context, player, id string) (outbox.Attempt, error) {
	status, err := c.Status(ctx, player, id)
	if err != nil {
		return outbox.Attempt{}, err
	}
	owner, err := c.reads.Players.Get(ctx, player)
	if err != nil {
		return outbox.Attempt{}, err
	}
	attempt, _, err := c.post(ctx, status.Webhook, inbox.Notification{
		ID: keys.NewID(), Kind: notification.Test, At: events.Now(), Actor: owner, Recipient: owner, Data: notification.Data{Webhook: id},
	})
	if err != nil {
		return attempt, err
	}
	if err := c.outbox.AddAttempt(ctx, recipient(player, id), attempt); err != nil {
		return attempt, fmt.Errorf("%w: %w", events.ErrUnavailable, err)
	}
	if attempt.Error == "" && !status.RetryAt.IsZero() {
		_, err = c.config.Runner.Run(ctx, player, webhook.Change{ID: id}, events.Metadata{Actor: player})
	}
	return attempt, err
}
