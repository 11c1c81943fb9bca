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
func digestDue(player projections.Player, last time.Time) time.Time {
	if last.Before(player.Mail.SetAt) {
		last = player.Mail.SetAt
	}
	if now := time.Now(); last.After(now.Add(24 * time.Hour)) {
		return now // the clock was wrong then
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
func (m *Mail) digest(ctx context.Context, player projections.Player, after projections.Place) (mailing, error) {
	next := mailing{through: after}
	news, err := m.gatherNews(ctx, player, &next)
	if err != nil {
		return next, err
	}
	games, more, err := m.reads.Games(ctx, projections.GameFilter{Player: player.ID, Private: true, ToMove: true, Asked: true}, "", digestGames)
	ticking := slices.ContainsFunc(games, func(g game.Game) bool { return !g.Countdown().Since.IsZero() })
	if err != nil || len(next.Notifications) == 0 && !ticking {
		return next, err
	}
	for i, g := range games {
		told, err := m.story(ctx, projections.Notification{
			Type: waitsFor(g, player.ID), Recipient: player, Game: projections.Glance{ID: g.ID}, Data: projections.NotificationData{Level: g.Concession.Level},
		})
		if err != nil {
			return next, err
		}
		section, err := m.section(ctx, told, i < digestBoards)
		if err != nil {
			return next, err
		}
		next.Sections = append(next.Sections, section)
	}
	if len(news) > 0 {
		next.Sections = append(next.Sections, letter.Section{Heading: "Since the last digest", Lines: news})
	}
	next.ID = fmt.Sprintf("digest-%s-%s", player.ID, time.Now().UTC().Format("20060102T15"))
	switch {
	case more != "":
		next.Subject = fmt.Sprintf("More than %d games wait for you", digestGames)
	case len(games) > 1:
		next.Subject = fmt.Sprintf("%d games wait for you", len(games))
	case len(games) == 1:
		next.Subject = next.Sections[0].Heading
	default:
		next.Subject = "News of your games"
	}
	return next, nil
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
