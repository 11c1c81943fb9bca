// Package push is the channel that sends each player's notifications to their browsers, by web push (RFC 8030, 8291 and 8292).
package push

import (
	"context"
	"encoding/base64"
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/SherClockHolmes/webpush-go"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/projections"
	"github.com/turnpost/turnpost/projections/browsers"
	"github.com/turnpost/turnpost/projections/delivery"
	"github.com/turnpost/turnpost/projections/delivery/internal/endpoint"
	"github.com/turnpost/turnpost/projections/delivery/internal/queue"
	"github.com/turnpost/turnpost/projections/subscription"
)

const (
	// atOnce bounds the open requests, and with them memory and files.
	atOnce = 512
	// keptFor is how long a push service is asked to keep a message for a device that is off. None keeps one longer.
	keptFor = 28 * 24 * time.Hour
	// recordSize is what each message is padded to. The standard allows 4096 bytes, but Firefox on Android takes fewer.
	recordSize = 2048
	// maxPayload is what is left of that after a header of 86 bytes, a delimiter and a tag of 16.
	maxPayload = recordSize - 103
	// projectURL is the contact that push services are given by a server with no HTTPS address of its own.
	projectURL = "https://github.com/turnpost/turnpost"
)

// Config is what a [Channel] is made from.
type Config struct {
	Outbox *delivery.Outbox
	Reads  *projections.Reads
	Runner *catalog.AccountRunner
	Keys   keys.Keys
	Logger *slog.Logger
	// PublicURL is how the operator of a push service can reach the server's.
	PublicURL    string
	AllowPrivate bool
	// Network is the real one unless given.
	Network endpoint.Network
}

// A Channel pushes to all subscriptions.
type Channel struct {
	config    Config
	endpoints *endpoint.Client
	// options are those that every message has.
	options webpush.Options
}

// New returns a channel that goes on from where the last one on the log stopped.
func New(config Config) *Channel {
	key, endpoints := config.Keys.PushKey(), endpoint.NewClient(config.Network, config.AllowPrivate)
	contact := config.PublicURL
	if !strings.HasPrefix(contact, "https:") {
		contact = projectURL
	}
	return &Channel{config: config, endpoints: endpoints, options: webpush.Options{
		HTTPClient: endpoints, Subscriber: contact, TTL: int(keptFor.Seconds()), RecordSize: recordSize,
		VAPIDPrivateKey: base64.RawURLEncoding.EncodeToString(key.Bytes()),
		VAPIDPublicKey:  base64.RawURLEncoding.EncodeToString(key.PublicKey().Bytes()),
	}}
}

// PublicKey returns the key that a browser subscribes with, in base64url.
func (c *Channel) PublicKey() string {
	return c.options.VAPIDPublicKey
}

// Run delivers until the context ends.
func (c *Channel) Run(ctx context.Context) {
	defer c.endpoints.Close()
	c.config.Outbox.Serve(ctx, delivery.Channel{
		Name: outbox.Push, SelectRecipients: browsers.SelectRecipients, AtOnce: atOnce, Deliver: c.deliver,
	})
}

func (c *Channel) deliver(ctx context.Context, to outbox.Recipient) (time.Duration, error) {
	browser, found, err := c.config.Reads.Browsers.Find(ctx, to.Player, to.Destination, time.Now())
	if err != nil {
		return 0, err
	} else if !found {
		return subscription.Idle, c.config.Outbox.Drop(ctx, to)
	}
	pending := queue.Queue{Outbox: c.config.Outbox, Reads: c.config.Reads, To: to, Revision: browser.Revision, Since: browser.Since}
	item, wait, err := pending.Next(ctx)
	if err != nil || len(item.Notifications) == 0 {
		return wait, err
	}
	// This is asked after the inbox is read, so nothing is pushed that came after the token ended.
	still, _, err := c.config.Reads.Browsers.Find(ctx, to.Player, to.Destination, time.Now())
	if err != nil || still.Revision != browser.Revision {
		return 0, err
	}
	return 0, c.try(ctx, browser, item)
}

// try pushes an item once, and stores what follows from the answer.
func (c *Channel) try(ctx context.Context, browser browsers.Subscription, item queue.Item) error {
	done := delivery.Advanced(item.Progress, item.Last().Cursor)
	next, fresh, err := c.messageOf(ctx, item.Notifications)
	if err != nil {
		return err
	} else if !fresh {
		return c.config.Outbox.Save(ctx, item.To, done)
	}
	options := c.options
	options.Topic, options.Urgency = next.topic, next.urgency
	target := &webpush.Subscription{Endpoint: browser.Endpoint, Keys: webpush.Keys{P256dh: browser.PublicKey, Auth: browser.AuthSecret}}
	//nolint:bodyclose // AnswerOf closes it
	answer := endpoint.AnswerOf(webpush.SendNotificationWithContext(ctx, next.payload, target, &options))
	switch {
	case answer.Fault == "":
		delivery.ObserveDelivered(outbox.Push, item.Ready)
		return c.config.Outbox.Save(ctx, item.To, done)
	case ctx.Err() != nil:
		return ctx.Err()
	case answer.Status == http.StatusNotFound || answer.Status == http.StatusGone:
		_, err := c.config.Runner.Run(ctx, item.To.Player, account.UnsubscribeFromPush{ID: browser.ID}, events.Metadata{})
		if errors.Is(err, account.ErrNoPushSubscription) {
			return nil
		}
		return err
	}
	delivery.CountFailure(outbox.Push)
	hopeless := answer.Status == http.StatusBadRequest || answer.Status == http.StatusRequestEntityTooLarge
	if failed := delivery.Failed(item.Progress, answer.RetryAfter); failed.Failures < delivery.MaxAttempts && !hopeless {
		return c.config.Outbox.Save(ctx, item.To, failed)
	}
	c.config.Logger.Warn("a push is refused or has failed for a day, and is passed over", "player", item.To.Player, "error", answer.Fault)
	return c.config.Outbox.Save(ctx, item.To, done)
}
