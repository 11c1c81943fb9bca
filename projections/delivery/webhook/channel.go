// Package webhook is the channel that posts each player's notifications to their webhooks.
package webhook

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/domain/webhook"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/projections"
	"github.com/turnpost/turnpost/projections/delivery"
	"github.com/turnpost/turnpost/projections/delivery/internal/endpoint"
	"github.com/turnpost/turnpost/projections/delivery/internal/prose"
	"github.com/turnpost/turnpost/projections/delivery/internal/queue"
	"github.com/turnpost/turnpost/projections/delivery/webhook/internal/chatapp"
	"github.com/turnpost/turnpost/projections/inbox"
	"github.com/turnpost/turnpost/projections/jobs"
	"github.com/turnpost/turnpost/projections/subscription"
	"github.com/turnpost/turnpost/projections/webhooks"
)

// atOnce bounds the open requests, and with them memory and files.
const atOnce = 2048

// A Network says how webhooks connect to their endpoints.
type Network = endpoint.Network

// Config is what a [Channel] is made from.
type Config struct {
	Outbox *delivery.Outbox
	Reads  *projections.Reads
	Runner *catalog.WebhookRunner
	Encode delivery.Encoder
	Logger *slog.Logger
	// PublicURL begins the link in a line of text, which has none without it.
	PublicURL    string
	AllowPrivate bool
	// Network is the real one unless given.
	Network Network
}

// A Channel posts to all webhooks.
type Channel struct {
	config    Config
	outbox    *delivery.Outbox
	reads     *projections.Reads
	endpoints *endpoint.Client
	pacer     *chatapp.Pacer
}

// New returns a channel that goes on from where the last one on the log stopped.
func New(config Config) *Channel {
	return &Channel{
		config: config, outbox: config.Outbox, reads: config.Reads,
		endpoints: endpoint.NewClient(config.Network, config.AllowPrivate), pacer: chatapp.NewPacer(),
	}
}

// Run delivers until the context ends.
func (c *Channel) Run(ctx context.Context) {
	defer c.endpoints.Close()
	c.outbox.Serve(ctx, delivery.Channel{
		Name: outbox.Webhook, SelectRecipients: webhooks.SelectRecipients, AtOnce: atOnce, Deliver: c.deliver,
	})
}

// Admit returns a URL as it is kept, or refuses one that nothing may be posted to.
func (c *Channel) Admit(url string) (string, error) {
	return c.endpoints.Admit(url)
}

func (c *Channel) deliver(ctx context.Context, to outbox.Recipient) (time.Duration, error) {
	hook, err := c.reads.Webhooks.Get(ctx, to.Player, to.Destination)
	if errors.Is(err, webhook.ErrNotFound) {
		return subscription.Idle, c.outbox.Drop(ctx, to)
	} else if err != nil || hook.Disabled != "" {
		return subscription.Idle, err
	}
	item, wait, err := queue.Queue{
		Outbox: c.outbox, Reads: c.reads, To: to, Revision: hook.Revision, Since: hook.Since,
		Wants: func(kind notification.Kind) bool { return hook.Wants(string(kind)) }, ForProgram: hook.Format != webhook.Text,
	}.Next(ctx)
	if err != nil || len(item.Notifications) == 0 {
		return wait, err
	}
	// This is asked after the inbox is read, so nothing is posted that came after a change of password.
	if stopped, err := c.stopped(ctx, to); err != nil || stopped {
		return subscription.Idle, err
	}
	target, err := targetOf(hook.Webhook)
	if err != nil {
		return 0, err
	}
	if wait := c.pacer.TakeFor(hook.ID, target); wait > 0 {
		return wait, nil
	}
	return 0, c.try(ctx, hook.Webhook, item)
}

func targetOf(hook webhook.Webhook) (chatapp.Target, error) {
	return chatapp.TargetOf(hook.URL, hook.Format == webhook.Text)
}

// try posts the first notification of an item once, and stores what follows from the answer.
func (c *Channel) try(ctx context.Context, hook webhook.Webhook, item queue.Item) error {
	to, progress, n := item.To, item.Progress, item.Notifications[0]
	attempt, verdict, err := c.post(ctx, hook, n)
	if err != nil {
		return err
	}
	if verdict.Fate == chatapp.Taken {
		delivery.ObserveDelivered(outbox.Webhook, item.Ready)
		return c.outbox.Save(ctx, to, delivery.Advanced(progress, n.Cursor), attempt)
	}
	delivery.CountFailure(outbox.Webhook)
	if verdict.Fate == chatapp.Blocked {
		return c.outbox.Save(ctx, to, delivery.Advanced(progress, n.Cursor), attempt)
	}
	progress = delivery.Failed(progress, verdict.Pause)
	if err := c.outbox.Save(ctx, to, progress, attempt); err != nil {
		return err
	}
	giveUp := webhook.GiveUp{ID: hook.ID, Revision: hook.Revision, Reason: webhook.Unreachable}
	if verdict.Fate == chatapp.Gone {
		giveUp.Reason = webhook.Gone
	} else if progress.Failures < delivery.MaxAttempts {
		return nil
	}
	c.config.Logger.Info("a webhook is being disabled", "player", to.Player, "webhook", hook.ID, "reason", giveUp.Reason)
	_, err = c.config.Runner.Run(ctx, to.Player, giveUp, events.Metadata{})
	return err
}

// stopped reports whether a webhook is disabled, or is about to be.
func (c *Channel) stopped(ctx context.Context, to outbox.Recipient) (bool, error) {
	pending, err := c.reads.Jobs.Pending(ctx, jobs.DisableWebhooks, to.Player)
	if err != nil || pending {
		return pending, err
	}
	hook, err := c.reads.Webhooks.Get(ctx, to.Player, to.Destination)
	if errors.Is(err, webhook.ErrNotFound) {
		return true, nil
	}
	return hook.Disabled != "", err
}

// post returns how an attempt went, and what that means. One that the context cut short does not count.
func (c *Channel) post(ctx context.Context, hook webhook.Webhook, n inbox.Notification) (outbox.Attempt, chatapp.Verdict, error) {
	target, err := targetOf(hook)
	if err != nil {
		return outbox.Attempt{}, chatapp.Verdict{}, err
	}
	message := endpoint.Message{URL: hook.URL, ContentType: "application/json"}
	if hook.Format == webhook.Text {
		message, err = c.chatMessage(ctx, target, n)
	} else {
		message.Body, err = c.config.Encode(n)
	}
	if err != nil {
		return outbox.Attempt{}, chatapp.Verdict{}, err
	}
	message.Secret, message.ID = hook.Secret, n.ID
	began := time.Now().UTC().Truncate(time.Millisecond)
	answer := c.endpoints.Post(ctx, message)
	if answer.Status == 0 && ctx.Err() != nil {
		return outbox.Attempt{}, chatapp.Verdict{}, ctx.Err()
	}
	verdict := target.Judge(answer)
	c.pacer.Heed(target, verdict)
	return outbox.Attempt{At: began, Notification: n.ID, Type: string(n.Kind), Status: answer.Status, Error: verdict.Fault}, verdict, nil
}

// chatMessage returns a notification as one line, in the form that a chat takes.
func (c *Channel) chatMessage(ctx context.Context, target chatapp.Target, n inbox.Notification) (endpoint.Message, error) {
	told, err := prose.Gather(ctx, c.reads, n)
	if err != nil {
		return endpoint.Message{}, err
	}
	told.Quote = target.Quote
	parts := append([]string{told.Headline() + "."}, told.Details()...)
	if link := prose.PageLink(c.config.PublicURL, n); link != "" {
		parts = append(parts, link)
	}
	return target.Message(strings.Join(parts, " "))
}
