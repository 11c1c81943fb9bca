package mail

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/projections/delivery"
	"github.com/turnpost/turnpost/projections/delivery/mail/internal/email"
	"github.com/turnpost/turnpost/projections/subscription"
	"github.com/turnpost/turnpost/projections/words"
)

// deliverLink mails the link that a player last asked for. An unconfirmed address is sent only a link that confirms it.
func (c *Channel) deliverLink(ctx context.Context, to outbox.Recipient) (time.Duration, error) {
	link, found, err := c.reads.Links.Last(ctx, to.Player, time.Now())
	if err != nil || !found {
		return subscription.Idle, err
	}
	// Each link is a revision, so a new one does not wait out the pause of an old one.
	progress, err := c.outbox.Progress(ctx, to, link.Cursor.Record)
	if err != nil || progress.Done == link.Cursor {
		return subscription.Idle, err
	}
	if wait := delivery.UntilRetry(progress); wait > 0 {
		return wait, nil
	}
	player, err := c.reads.Players.Get(ctx, to.Player)
	if err != nil {
		return 0, err
	}
	locale := words.For(player)
	values := words.Values{"username": player.Username, "server": c.config.PublicURL, "count": int(link.Purpose.Lifetime().Hours())}
	section := email.Section{
		Heading: locale.Text("mail.confirm"), Action: locale.Text("mail.confirm_action"), Link: c.link(link.Link),
		Lines: []string{locale.Text("mail.confirm_why", values), locale.Text("mail.confirm_lifetime", values)},
	}
	if link.Purpose == account.ResetsPassword {
		section.Heading, section.Action = locale.Text("mail.reset"), locale.Text("mail.reset_action")
		section.Lines = []string{locale.Text("mail.reset_why", values), locale.Text("mail.reset_lifetime", values)}
	}
	if link.Purpose == account.Welcomes {
		values["name"], values["days"] = player.DisplayName, int(account.WelcomeLifetime.Hours()/24)
		section.Heading, section.Action = locale.Text("mail.welcome", values), locale.Text("mail.welcome_action")
		section.Lines = []string{locale.Text("mail.welcome_why", values), locale.Text("mail.welcome_lifetime", values)}
	}
	next := email.Message{To: link.Email, Subject: section.Heading, Locale: locale, ID: link.ID, Sections: []email.Section{section}}
	return 0, c.send(ctx, to, progress, outgoing{Message: next, through: link.Cursor})
}
