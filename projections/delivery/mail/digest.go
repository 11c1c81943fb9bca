package mail

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/projections/delivery/internal/prose"
	"github.com/turnpost/turnpost/projections/delivery/mail/internal/email"
	"github.com/turnpost/turnpost/projections/games"
	"github.com/turnpost/turnpost/projections/inbox"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/words"
)

// How much a digest holds.
const (
	digestGames  = 100
	digestBoards = 5
	digestLines  = 100
	// digestAnnouncements are given whole, and any more get a line each.
	digestAnnouncements = 20
)

// batch is how much of an inbox is read at a time.
const batch = 500

// digestDue returns the first time that a player's hour strikes after their last mail, and after they chose a digest.
// A time that has yet to come is from a clock that was wrong, and counts for nothing.
func digestDue(player players.Player, mailed, now time.Time) time.Time {
	var last time.Time
	for _, at := range []time.Time{mailed, player.Mail.SetAt} {
		if at.After(last) && !at.After(now.Add(time.Hour)) {
			last = at
		}
	}
	zone := prose.ZoneOf(player)
	year, month, day := last.In(zone).Date()
	for ; ; day++ {
		if due := time.Date(year, month, day, player.Mail.DigestHour, 0, 0, 0, zone); due.After(last) {
			return due
		}
	}
}

// digest returns the games that wait for a player, the most urgent first, and then what else has happened.
// Games with no clock are no reason to write unless something has.
func (c *Channel) digest(ctx context.Context, player players.Player, after notification.Cursor, due time.Time) (outgoing, error) {
	next := outgoing{through: after}
	news, announced, err := c.gatherNews(ctx, player, &next)
	if err != nil {
		return next, err
	}
	games, more, err := c.waiting(ctx, player)
	ticking := slices.ContainsFunc(games, func(g game.Game) bool { return !g.Countdown().Since.IsZero() })
	if err != nil || len(next.Notifications) == 0 && !ticking {
		return next, err
	}
	next.ID = fmt.Sprintf("digest-%s-%s", player.ID, due.UTC().Format("20060102T15"))
	next.Subject, next.Sections, err = c.list(ctx, player, games, more)
	if len(games) == 0 && len(announced) > 0 {
		next.Subject = announced[0].Heading
	}
	next.Sections = slices.Concat(announced, next.Sections)
	if len(news) > 0 {
		next.Sections = append(next.Sections, email.Section{Heading: words.For(player).Text("mail.since_last_digest"), Lines: news})
	}
	return next, err
}

// opening returns the games that wait already when a player's mail begins, since no notification will tell of those.
func (c *Channel) opening(ctx context.Context, player players.Player) (outgoing, error) {
	next := outgoing{through: player.Mail.Since}
	games, more, err := c.waiting(ctx, player)
	if err != nil {
		return next, err
	}
	coming, err := c.reads.Inbox.After(ctx, player.ID, next.through, batch)
	if err != nil {
		return next, err
	}
	games = slices.DeleteFunc(games, func(g game.Game) bool {
		return slices.ContainsFunc(coming, func(n inbox.Notification) bool { return n.Game.ID == g.ID && n.Kind == waitsFor(g, player.ID) })
	})
	next.ID = fmt.Sprintf("waiting-%s-%d", player.ID, player.Mail.SetAt.UnixMilli())
	next.Subject, next.Sections, err = c.list(ctx, player, games, more)
	return next, err
}

func (c *Channel) waiting(ctx context.Context, player players.Player) (first []game.Game, more bool, err error) {
	first, next, err := c.reads.Games.List(ctx, games.Filter{Player: player.ID, Private: true, ToMove: true, Asked: true}, "", digestGames)
	return first, next != "", err
}

func (c *Channel) list(
	ctx context.Context, player players.Player, games []game.Game, more bool,
) (subject string, sections []email.Section, err error) {
	for i, g := range games {
		told, err := prose.Gather(ctx, c.reads, inbox.Notification{
			Kind: waitsFor(g, player.ID), Recipient: player,
			Game: inbox.GameSummary{ID: g.ID}, Data: notification.Data{Level: g.Concession.Level},
		})
		if err != nil {
			return "", nil, err
		}
		section, err := c.section(ctx, told, i < digestBoards)
		if err != nil {
			return "", nil, err
		}
		sections = append(sections, section)
	}
	locale := words.For(player)
	switch {
	case more:
		return locale.Text("mail.more_games_wait", words.Values{"count": digestGames}), sections, nil
	case len(games) > 1:
		return locale.Text("mail.games_wait", words.Values{"count": len(games)}), sections, nil
	case len(games) == 1:
		return sections[0].Heading, sections, nil
	}
	return locale.Text("mail.news"), nil, nil
}

// gatherNews takes a message to the end of the inbox, and returns a line for each notification that the list of games does not cover.
// An announcement gets a section instead.
func (c *Channel) gatherNews(
	ctx context.Context, player players.Player, next *outgoing,
) (lines []string, announced []email.Section, err error) {
	untold, locale := 0, words.For(player)
	for {
		pending, err := c.reads.Inbox.After(ctx, player.ID, next.through, batch)
		if err != nil {
			return nil, nil, err
		}
		if len(pending) == 0 {
			break
		}
		next.through = pending[len(pending)-1].Cursor
		contexts, err := prose.WorthTelling(ctx, c.reads, pending)
		if err != nil {
			return nil, nil, err
		}
		for _, told := range contexts {
			if len(next.Notifications) < digestGames+digestLines {
				next.Notifications = append(next.Notifications, told.ID)
			}
			switch {
			case told.Kind == notification.YourTurn || told.Kind == notification.Challenge || told.Kind == notification.DeadlineNear:
			case told.Kind == notification.Announcement && len(announced) < digestAnnouncements:
				section, err := c.section(ctx, told, false)
				if err != nil {
					return nil, nil, err
				}
				announced = append(announced, section)
			case len(lines) < digestLines:
				lines = append(lines, locale.When(told.At)+": "+told.Headline()+".")
			default:
				untold++
			}
		}
	}
	if untold > 0 {
		lines = append(lines, locale.Text("mail.more_in_inbox", words.Values{"count": untold}))
	}
	return lines, announced, nil
}

// waitsFor returns the kind of notification that says what a game wants of a player.
func waitsFor(g game.Game, player string) notification.Kind {
	switch {
	case g.Status == game.StatusWaiting:
		return notification.Challenge
	case g.ToMove() == player:
		return notification.YourTurn
	case g.Concession.Side != "":
		return notification.ConcessionOffered
	case g.TakebackOffer.Side != "" && g.Players.Of(g.TakebackOffer.Side) != player:
		return notification.TakebackOffered
	}
	return notification.DrawOffered
}
