package mail

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/projections/delivery/internal/queue"
	"github.com/turnpost/turnpost/projections/subscription"
)

// deliverReminder mails deadline_near at once to a player who has chosen a digest, which could come after the flag.
func (c *Channel) deliverReminder(ctx context.Context, to outbox.Recipient) (time.Duration, error) {
	player, err := c.reads.Players.Get(ctx, to.Player)
	if err != nil || !player.Mail.Confirmed || player.Mail.Mode != account.MailDaily {
		return subscription.Idle, err
	}
	mailed, err := c.outbox.Progress(ctx, outbox.Recipient{Channel: outbox.Mail, Player: to.Player}, 0)
	if err != nil {
		return 0, err
	}
	progress, err := c.outbox.Progress(ctx, to, revisionOf(player))
	if err != nil {
		return 0, err
	}
	isReminder := func(kind notification.Kind) bool { return kind == notification.DeadlineNear }
	return c.sendNext(ctx, player, progress, queue.Queue{To: to, Since: mailed.Done.Later(player.Mail.Since), Wants: isReminder})
}
