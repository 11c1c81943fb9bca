package mail

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/events/outbox"
)

// isBulkNews reports whether a player is to be mailed announcements and nothing else.
func (c *Channel) isBulkNews(ctx context.Context, to outbox.Recipient) (bool, error) {
	player, err := c.reads.Players.Get(ctx, to.Player)
	if err != nil || player.Mail.Mode != account.MailAtOnce {
		return false, err
	}
	progress, err := c.outbox.Progress(ctx, to, revisionOf(player))
	if err != nil {
		return false, err
	}
	return c.reads.Inbox.OnlyAfter(ctx, player.ID, progress.Done.Later(player.Mail.Since), notification.Announcement)
}

// isBulkLink reports whether a player's link is one that welcomes an imported member.
func (c *Channel) isBulkLink(ctx context.Context, to outbox.Recipient) (bool, error) {
	link, found, err := c.reads.Links.Last(ctx, to.Player, time.Now())
	return found && link.Purpose == account.Welcomes, err
}
