package notify

import (
	"context"
	"fmt"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/projections"
	"github.com/turnpost/turnpost/projections/notify/internal/letter"
)

// deliverLink mails the link that a player last asked for. A link to confirm it is all that an unconfirmed address is sent.
func (m *Mail) deliverLink(ctx context.Context, to projections.Recipient) (time.Duration, error) {
	link, err := m.reads.LastLink(ctx, to.Player, time.Now())
	if err != nil || link.ID == "" {
		return projections.Idle, err
	}
	// Each link is a revision, so a new one does not wait out the pause of an old one.
	progress, err := m.deliveries.Progress(ctx, to, link.Place.Record)
	if err != nil || progress.Done == link.Place {
		return projections.Idle, err
	}
	if wait := untilRetry(progress); wait > 0 {
		return wait, nil
	}
	player, err := m.reads.Player(ctx, to.Player)
	if err != nil {
		return 0, err
	}
	section := letter.Section{Heading: "Confirm your address", Action: "Confirm this address", Link: m.link(link.Link), Lines: []string{
		fmt.Sprintf("The player %s at %s wants mail about their games sent here.", player.Username, m.config.PublicURL),
		fmt.Sprintf("The link works for %.0f hours. If that is not you, do nothing, and no such mail will come.", link.Purpose.Lifetime().Hours()),
	}}
	if link.Purpose == account.ResetsPassword {
		section.Heading, section.Action, section.Lines = "Reset your password", "Choose a new password", []string{
			fmt.Sprintf("Someone has asked to reset the password of %s at %s.", player.Username, m.config.PublicURL),
			fmt.Sprintf("The link works once, within %.0f hours. If you did not ask, do nothing, and the password stays.", link.Purpose.Lifetime().Hours()),
		}
	}
	next := letter.Letter{To: link.Email, Subject: section.Heading, ID: link.ID, Sections: []letter.Section{section}}
	return 0, m.send(ctx, to, progress, mailing{Letter: next, through: link.Place})
}
