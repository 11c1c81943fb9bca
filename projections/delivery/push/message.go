package push

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"github.com/SherClockHolmes/webpush-go"

	"github.com/turnpost/turnpost/projections/delivery/internal/prose"
	"github.com/turnpost/turnpost/projections/games"
	"github.com/turnpost/turnpost/projections/inbox"
	"github.com/turnpost/turnpost/projections/words"
)

// mostWaiting is where the count of a player's waiting games stops. No badge shows more.
const mostWaiting = 100

// A payload is what a service worker is given. The manual documents it.
type payload struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Title    string `json:"title"`
	Body     string `json:"body"`
	Language string `json:"lang"`
	URL      string `json:"url"`
	Tag      string `json:"tag"`
	Waiting  int    `json:"waiting"`
}

// A message is a payload, and what its push service is told of it.
type message struct {
	payload []byte
	topic   string
	urgency webpush.Urgency
}

// messageOf returns one message for the notifications of one command, and false if none is worth telling.
func (c *Channel) messageOf(ctx context.Context, notifications []inbox.Notification) (message, bool, error) {
	reads := c.config.Reads
	fresh, err := prose.WorthTelling(ctx, reads, notifications)
	if err != nil || len(fresh) == 0 {
		return message{}, false, err
	}
	main, lines := prose.Lead(fresh)
	// A message replaces the last one of its game, so it says again if a move is due.
	present, err := main.Present(ctx, reads)
	if err != nil {
		return message{}, false, err
	}
	player := main.Recipient
	waiting, _, err := reads.Games.List(ctx, games.Filter{Player: player.ID, Private: true, ToMove: true, Asked: true}, "", mostWaiting)
	if err != nil {
		return message{}, false, err
	}
	club, err := reads.Identity.Name(ctx)
	if err != nil {
		return message{}, false, err
	}
	title := main.Headline()
	if club != "" {
		title += " · " + club // last, since a phone cuts a long title
	}
	subject := cmp.Or(main.Game.ID, main.Data.Announcement, main.Data.Tournament, string(main.Kind))
	next := message{topic: c.config.Keys.PushID(player.ID, subject), urgency: webpush.UrgencyNormal}
	if main.Now.Exists() && main.Now.ToMove() == player.ID {
		next.urgency = webpush.UrgencyHigh // or a phone that saves its battery holds it back
	}
	next.payload, err = encode(payload{
		ID: main.ID, Type: string(main.Kind), Title: title, Body: strings.Join(append(lines, present...), " "),
		Language: words.For(player).Language(), URL: cmp.Or(prose.PagePath(main.Notification), "/"), Tag: subject, Waiting: len(waiting),
	})
	return next, true, err
}

// encode shortens a payload's body until it fits in a record. All else fits even with the longest names.
func encode(p payload) ([]byte, error) {
	for length := utf8.RuneCountInString(p.Body); ; length = length * 3 / 4 {
		p.Body = prose.Shorten(p.Body, length)
		encoded, err := json.Marshal(p)
		if err != nil || len(encoded) <= maxPayload || length == 0 {
			return encoded, err
		}
	}
}
