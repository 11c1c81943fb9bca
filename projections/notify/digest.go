package notify

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/projections"
	"github.com/turnpost/turnpost/projections/notify/internal/letter"
	"github.com/turnpost/turnpost/projections/notify/internal/prose"
)

// How much a digest holds.
const (
	digestGames  = 100
	digestBoards = 5
	digestLines  = 100
)

// digestDue returns the first time that a player's hour strikes after their last mail, and after they chose a digest.
// A time that has yet to come is from a clock that was wrong, and counts for nothing.
func digestDue(player projections.Player, mailed, now time.Time) time.Time {
	var last time.Time
	for _, at := range []time.Time{mailed, player.Mail.SetAt} {
		if at.After(last) && !at.After(now.Add(time.Hour)) {
			last = at
		}
	}
	zone := zoneOf(player)
	year, month, day := last.In(zone).Date()
	for ; ; day++ {
		if due := time.Date(year, month, day, player.Mail.DigestHour, 0, 0, 0, zone); due.After(last) {
			return due
		}
	}
}

// digest returns the games that wait for a player, the most urgent first, and then what else has happened.
// Games with no clock are no reason to write unless something has.
func (m *Mail) digest(ctx context.Context, player projections.Player, after projections.Place, due time.Time) (mailing, error) {
	next := mailing{through: after}
	news, err := m.gatherNews(ctx, player, &next)
	if err != nil {
		return next, err
	}
	games, more, err := m.waiting(ctx, player)
	ticking := slices.ContainsFunc(games, func(g game.Game) bool { return !g.Countdown().Since.IsZero() })
	if err != nil || len(next.Notifications) == 0 && !ticking {
		return next, err
	}
	next.ID = fmt.Sprintf("digest-%s-%s", player.ID, due.UTC().Format("20060102T15"))
	next.Subject, next.Sections, err = m.list(ctx, player, games, more)
	if len(news) > 0 {
		next.Sections = append(next.Sections, letter.Section{Heading: "Since the last digest", Lines: news})
	}
	return next, err
}

// opening returns the games that wait already when a player's mail begins, since no notification will tell of those.
func (m *Mail) opening(ctx context.Context, player projections.Player) (mailing, error) {
	next := mailing{through: player.Mail.Since}
	games, more, err := m.waiting(ctx, player)
	if err != nil {
		return next, err
	}
	coming, err := m.reads.Inbox(ctx, player.ID, next.through, batch)
	if err != nil {
		return next, err
	}
	games = slices.DeleteFunc(games, func(g game.Game) bool {
		return slices.ContainsFunc(coming, func(n projections.Notification) bool { return n.Game.ID == g.ID && n.Type == waitsFor(g, player.ID) })
	})
	next.ID = fmt.Sprintf("waiting-%s-%d", player.ID, player.Mail.SetAt.UnixMilli())
	next.Subject, next.Sections, err = m.list(ctx, player, games, more)
	return next, err
}

func (m *Mail) waiting(ctx context.Context, player projections.Player) (games []game.Game, more bool, err error) {
	games, next, err := m.reads.Games(ctx, projections.GameFilter{Player: player.ID, Private: true, ToMove: true, Asked: true}, "", digestGames)
	return games, next != "", err
}

func (m *Mail) list(ctx context.Context, player projections.Player, games []game.Game, more bool) (subject string, sections []letter.Section, err error) {
	for i, g := range games {
		told, err := m.story(ctx, projections.Notification{
			Type: waitsFor(g, player.ID), Recipient: player, Game: projections.Glance{ID: g.ID}, Data: projections.NotificationData{Level: g.Concession.Level},
		})
		if err != nil {
			return "", nil, err
		}
		section, err := m.section(ctx, told, i < digestBoards)
		if err != nil {
			return "", nil, err
		}
		sections = append(sections, section)
	}
	switch {
	case more:
		return fmt.Sprintf("More than %d games wait for you", digestGames), sections, nil
	case len(games) > 1:
		return fmt.Sprintf("%d games wait for you", len(games)), sections, nil
	case len(games) == 1:
		return sections[0].Heading, sections, nil
	}
	return "News of your games", nil, nil
}

// gatherNews takes a mailing to the end of the inbox, and returns a line for each notification that the list of games does not cover.
func (m *Mail) gatherNews(ctx context.Context, player projections.Player, next *mailing) (lines []string, err error) {
	untold := 0
	for {
		pending, err := m.reads.Inbox(ctx, player.ID, next.through, batch)
		if err != nil {
			return nil, err
		}
		if len(pending) == 0 {
			break
		}
		next.through = pending[len(pending)-1].Place
		stories, err := m.freshStories(ctx, pending)
		if err != nil {
			return nil, err
		}
		for _, told := range stories {
			if len(next.Notifications) < digestGames+digestLines {
				next.Notifications = append(next.Notifications, told.ID)
			}
			switch {
			case told.Type == "your_turn" || told.Type == "challenge" || told.Type == "deadline_near":
			case len(lines) < digestLines:
				lines = append(lines, prose.When(told.At, told.Zone)+": "+told.Headline()+".")
			default:
				untold++
			}
		}
	}
	if untold > 0 {
		lines = append(lines, fmt.Sprintf("Your inbox has %d more.", untold))
	}
	return lines, nil
}

// waitsFor returns the type of notification that says what a game wants of a player.
func waitsFor(g game.Game, player string) string {
	switch {
	case g.Status == game.StatusWaiting:
		return "challenge"
	case g.ToMove() == player:
		return "your_turn"
	case g.Concession.Side != "":
		return "concession_offered"
	case g.TakebackOffer.Side != "" && g.Players.Of(g.TakebackOffer.Side) != player:
		return "takeback_offered"
	}
	return "draw_offered"
}
