package mail

import (
	"context"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/projections/delivery/internal/prose"
	"github.com/turnpost/turnpost/projections/delivery/internal/queue"
	"github.com/turnpost/turnpost/projections/delivery/mail/internal/email"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/words"
)

// sendNext mails what is next in a queue: all that one command has told a player, such as a draw offer and the turn that came with it.
func (c *Channel) sendNext(ctx context.Context, player players.Player, progress outbox.Progress, q queue.Queue) (time.Duration, error) {
	q.Outbox, q.Reads, q.Revision = c.outbox, c.reads, revisionOf(player)
	item, wait, err := q.NextFrom(ctx, player, progress)
	if err != nil || len(item.Notifications) == 0 {
		return wait, err
	}
	next, err := c.news(ctx, item)
	if err != nil {
		return 0, err
	}
	return 0, c.send(ctx, item.To, item.Progress, c.addressed(next, player))
}

func (c *Channel) news(ctx context.Context, item queue.Item) (next outgoing, err error) {
	next.through, next.caused = item.Last().Cursor, item.Ready
	contexts, err := prose.WorthTelling(ctx, c.reads, item.Notifications)
	if err != nil || len(contexts) == 0 {
		return next, err
	}
	main, lines := prose.Lead(contexts)
	for _, told := range contexts {
		next.Notifications = append(next.Notifications, told.ID)
	}
	section, err := c.section(ctx, main, true)
	section.Lines = append(lines, section.Lines...)
	next.ID, next.Subject, next.Sections = main.ID, section.Heading, []email.Section{section}
	return next, err
}

// section puts a notification in words, with its game as that stands now.
func (c *Channel) section(ctx context.Context, told prose.Context, withBoard bool) (section email.Section, err error) {
	g, locale := told.Now, words.For(told.Recipient)
	section.Heading, section.Link = told.Headline(), prose.PageLink(c.config.PublicURL, told.Notification)
	if told.Announced != "" {
		section.Quoted, section.Action = strings.Split(told.Announced, "\n"), locale.Text("mail.open_announcements")
		return section, nil
	}
	if section.Lines, err = told.Present(ctx, c.reads); err != nil {
		return section, err
	}
	switch {
	case told.Tournament.Exists():
		section.Action = locale.Text("mail.open_tournament")
	case g.Exists():
		section.Action = locale.Text("mail.open_game")
	case told.Kind.Subject() == notification.OfTheServer:
		section.Action = locale.Text("mail.open_status")
	}
	if withBoard && g.Exists() && g.Status != game.StatusCancelled {
		section.Position = g.Position
		section.Board, err = c.boards.draw(g, told.Recipient.ID)
	}
	return section, err
}
