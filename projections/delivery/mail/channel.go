// Package mail is the channel that mails players their notifications, their digests and the links that they ask for.
package mail

import (
	"context"
	"errors"
	"log/slog"
	"net/url"
	"os"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/projections"
	"github.com/turnpost/turnpost/projections/delivery"
	"github.com/turnpost/turnpost/projections/delivery/internal/queue"
	"github.com/turnpost/turnpost/projections/delivery/mail/internal/email"
	"github.com/turnpost/turnpost/projections/links"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/subscription"
	"github.com/turnpost/turnpost/projections/words"
)

// How many connections the SMTP server gets. Providers allow few.
const (
	mailsAtOnce     = 4
	remindersAtOnce = 2
	linksAtOnce     = 2
)

// A Relay is the SMTP server that all mail leaves by.
type Relay = email.Relay

// NewRelay reads the URL of an SMTP server and the sender's address, which is turnpost at the public URL's host unless given.
func NewRelay(smtpURL, from, publicURL string) (*Relay, error) {
	public, err := url.Parse(publicURL)
	if err != nil {
		return nil, err
	}
	return email.NewRelay(smtpURL, from, public.Hostname())
}

// Config is what a [Channel] is made from.
type Config struct {
	Outbox *delivery.Outbox
	Reads  *projections.Reads
	Keys   keys.Keys
	Relay  *Relay
	// PublicURL begins every link.
	PublicURL string
	Logger    *slog.Logger
}

// A Channel sends all mail.
type Channel struct {
	config Config
	outbox *delivery.Outbox
	reads  *projections.Reads
	log    *slog.Logger
	boards *boards
	// warn keeps an SMTP server that is down from filling the log.
	warn rate.Sometimes

	checked latestCheck
}

// New returns a channel that goes on from where the last one on the log stopped.
func New(config Config) *Channel {
	return &Channel{
		config: config, outbox: config.Outbox, reads: config.Reads, log: config.Logger,
		boards: newBoards(), warn: rate.Sometimes{Interval: time.Minute},
	}
}

// Run sends until the context ends.
func (c *Channel) Run(ctx context.Context) {
	var running sync.WaitGroup
	running.Go(func() { c.check(ctx) })
	for _, channel := range []delivery.Channel{
		{Name: outbox.Mail, SelectRecipients: players.SelectMailed, AtOnce: mailsAtOnce, Deliver: c.deliverNews, IsBulk: c.isBulkNews},
		{Name: outbox.Link, SelectRecipients: links.SelectRecipients, AtOnce: linksAtOnce, Deliver: c.deliverLink, IsBulk: c.isBulkLink},
		{Name: outbox.Reminder, SelectRecipients: players.SelectDigested, AtOnce: remindersAtOnce, Deliver: c.deliverReminder},
	} {
		running.Go(func() { c.outbox.Serve(ctx, channel) })
	}
	running.Wait()
}

// check tells the operator at once what would keep all mail from leaving.
func (c *Channel) check(ctx context.Context) {
	switch err := c.config.Relay.Check(ctx); {
	case err == nil:
		c.log.Info("the mail server is ready")
	case ctx.Err() == nil:
		c.log.Error("mail cannot be sent, and waits until it can", "error", err)
	}
}

func (c *Channel) deliverNews(ctx context.Context, to outbox.Recipient) (time.Duration, error) {
	player, err := c.reads.Players.Get(ctx, to.Player)
	if err != nil || !player.Mail.Confirmed || player.Mail.Mode == account.MailNever {
		return subscription.Idle, err
	}
	progress, err := c.outbox.Progress(ctx, to, revisionOf(player))
	if err != nil {
		return 0, err
	}
	after := progress.Done.Later(player.Mail.Since)
	if player.Mail.Mode == account.MailAtOnce && after == progress.Done {
		return c.sendNext(ctx, player, progress, queue.Queue{To: to})
	}
	if wait := delivery.UntilRetry(progress); wait > 0 {
		return wait, nil
	}
	var next outgoing
	if player.Mail.Mode == account.MailDaily {
		due := digestDue(player, progress.DoneAt, time.Now())
		if wait := time.Until(queue.QuietUntil(player, due)); wait > 0 {
			return wait, nil
		}
		next, err = c.digest(ctx, player, after, due)
	} else {
		next, err = c.opening(ctx, player)
	}
	if err != nil || next.through == (notification.Cursor{}) {
		return subscription.Idle, err
	}
	return 0, c.send(ctx, to, progress, c.addressed(next, player))
}

// revisionOf moves with every new address, so the failures of an old one are forgotten.
func revisionOf(player players.Player) int64 {
	return player.Mail.SetAt.UnixMilli()
}

func (c *Channel) addressed(next outgoing, player players.Player) outgoing {
	next.To, next.Unsubscribe = player.Email, c.link(c.config.Keys.UnsubscribeLink(player.ID, player.Email))
	next.Locale = words.For(player)
	return next
}

// An outgoing is a message, and the cursor up to which it deals with what a recipient is owed.
// It has no sections if there is nothing to say of that, and no cursor if nothing is owed.
type outgoing struct {
	email.Message
	through notification.Cursor
	// caused is when the wait for it began, unless it was meant to wait.
	caused time.Time
}

// send tries a message until it is taken, or has been refused or unanswered for a day.
func (c *Channel) send(ctx context.Context, to outbox.Recipient, progress outbox.Progress, next outgoing) error {
	if len(next.Sections) == 0 {
		return c.outbox.Save(ctx, to, delivery.Advanced(progress, next.through))
	}
	club, err := c.reads.Identity.Name(ctx)
	if err != nil {
		return err
	}
	next.Club = club
	err = c.config.Relay.Send(ctx, next.Message)
	// A message that gets no answer may arrive each time, so its tries must end too.
	unanswered := errors.Is(err, email.ErrUnanswered)
	if unanswered || errors.Is(err, email.ErrRefused) {
		progress.Refusals++
	} else {
		progress.Refusals = 0
	}
	var pause time.Duration
	if unanswered && errors.Is(err, os.ErrDeadlineExceeded) {
		pause = delivery.LongestPause // the server may still be at work on it, and others need the connection
	}
	switch {
	case err == nil && !next.caused.IsZero():
		delivery.ObserveDelivered(to.Channel, next.caused)
	case err == nil:
	case ctx.Err() != nil:
		return ctx.Err()
	case progress.Refusals >= delivery.MaxAttempts:
		c.log.Warn("a mail has been refused or unanswered for a day, and is passed over", "player", to.Player, "error", err)
		if to.Channel == outbox.Link { // the next link begins afresh, so this one's refusals can stay for its player to see
			done := delivery.Advanced(progress, next.through)
			done.Refusals = progress.Refusals
			return c.outbox.Save(ctx, to, done)
		}
	default:
		delivery.CountFailure(to.Channel)
		c.warn.Do(func() {
			c.log.Warn("a mail could not be sent, and will be tried again", "player", to.Player, "error", err)
		})
		return c.outbox.Save(ctx, to, delivery.Failed(progress, pause))
	}
	return c.outbox.Save(ctx, to, delivery.Advanced(progress, next.through))
}

func (c *Channel) link(link keys.Link) string {
	return c.config.PublicURL + c.config.Keys.Path(link)
}
