package notify

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/projections"
	"github.com/turnpost/turnpost/projections/notify/internal/prose"
)

// story gathers what it takes to put a notification in words.
func (r route) story(ctx context.Context, n projections.Notification) (prose.Story, error) {
	told := prose.Story{Notification: n, Zone: zoneOf(n.Recipient)}
	if id := n.Data.Tournament; id != "" {
		t, err := r.reads.Tournament(ctx, id)
		told.Tournament = t.State
		return told, err
	}
	var err error
	if told.Now, err = r.reads.Game(ctx, n.Game.ID); err != nil {
		return told, err
	}
	opponent, err := r.reads.Player(ctx, told.Now.Other(n.Recipient.ID))
	told.Opponent = opponent.Username
	return told, err
}

func zoneOf(player projections.Player) *time.Location {
	if zone, err := time.LoadLocation(player.Mail.TimeZone); err == nil {
		return zone
	}
	return time.UTC // every time names its zone, so this misleads no one
}

// pageLink returns the address of the page that a notification is about, if there is one and the server knows its own address.
func pageLink(publicURL string, n projections.Notification) string {
	switch {
	case publicURL == "":
		return ""
	case n.Game.ID != "":
		return publicURL + "/games/" + n.Game.ID
	case n.Data.Tournament != "":
		return publicURL + "/tournaments/" + n.Data.Tournament
	}
	return ""
}
