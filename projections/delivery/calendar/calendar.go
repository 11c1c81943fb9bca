// Package calendar writes a player's deadlines as an iCalendar feed (RFC 5545), which their calendar program fetches.
package calendar

import (
	"cmp"
	"context"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/projections"
	"github.com/turnpost/turnpost/projections/delivery/internal/prose"
	"github.com/turnpost/turnpost/projections/games"
	"github.com/turnpost/turnpost/projections/words"
)

// refreshEvery is how often a program is asked to fetch the feed.
const refreshEvery = "PT1H"

// Feed returns an event for each move and each answer to a challenge that is due from a player. Its links begin with baseURL.
func Feed(ctx context.Context, reads *projections.Reads, playerID, baseURL string, now time.Time) (string, error) {
	player, err := reads.Players.Get(ctx, playerID)
	if err != nil {
		return "", err
	}
	waiting, _, err := reads.Games.List(ctx, games.Filter{Player: player.ID, Private: true, ToMove: true, Asked: true}, "", 2*game.MaxGames)
	if err != nil {
		return "", err
	}
	pauses, err := reads.Pauses.Calendar(ctx, now, waiting...)
	if err != nil {
		return "", err
	}
	club, err := reads.Identity.Name(ctx)
	if err != nil {
		return "", err
	}
	locale, feed := words.For(player), ics.NewCalendarFor("turnpost")
	feed.SetName(locale.CalendarName(cmp.Or(club, "turnpost")))
	feed.SetRefreshInterval(refreshEvery)
	feed.SetXPublishedTTL(refreshEvery)
	for _, g := range waiting {
		due, isChallenge := g.Due(pauses), g.Status == game.StatusWaiting
		if due.IsZero() || !isChallenge && g.ToMove() != player.ID { // an offer has no deadline of its own
			continue
		}
		opponent, _, err := reads.Players.Find(ctx, g.Other(player.ID))
		if err != nil {
			return "", err
		}
		title := locale.CalendarMove(opponent.Username, g.Variant())
		if isChallenge {
			title = locale.CalendarChallenge(opponent.Username, g.Variant())
		}
		link := baseURL + "/games/" + g.ID
		// A game keeps its event from turn to turn, so a program moves the one that it has.
		event := feed.AddEvent(g.ID + "-" + player.ID + "@turnpost")
		event.SetSequence(g.Version)
		event.SetDtStampTime(now)
		event.SetStartAt(due)
		event.SetTimeTransparency(ics.TransparencyTransparent)
		event.SetSummary(title)
		event.SetDescription(strings.Join(append(prose.Standing(g, player, due), link), "\n"))
		event.SetURL(link)
	}
	return feed.Serialize(ics.WithNewLineWindows), nil
}
