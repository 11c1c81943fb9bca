package delivery

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/projections/browsers"
	"github.com/turnpost/turnpost/projections/links"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/webhooks"
)

// Failures sum up the deliveries on one channel that wait for a retry. They name nobody.
type Failures struct {
	// Channel is mail, push or webhook.
	Channel    outbox.Channel
	Recipients int
	// Since is when the one that has failed for the longest began to.
	Since time.Time
}

// served selects those whom each channel still delivers to, and says which channel it counts as.
var served = []struct {
	channel, countsAs outbox.Channel
	selectRecipients  string
}{
	{outbox.Mail, outbox.Mail, players.SelectMailed},
	{outbox.Link, outbox.Mail, links.SelectRecipients},
	{outbox.Reminder, outbox.Mail, players.SelectDigested},
	{outbox.Push, outbox.Push, browsers.SelectRecipients},
	{outbox.Webhook, outbox.Webhook, webhooks.SelectEnabled},
}

// Failures returns those of each channel that has any.
func (o *Outbox) Failures(ctx context.Context) ([]Failures, error) {
	var all []Failures
	counted := map[outbox.Recipient]bool{}
	for _, s := range served {
		failing, err := outbox.FailingOn(ctx, o.conn, s.channel, s.selectRecipients)
		if err != nil {
			return nil, err
		}
		for _, f := range failing {
			if len(all) == 0 || all[len(all)-1].Channel != s.countsAs {
				all = append(all, Failures{Channel: s.countsAs, Since: f.Since})
			}
			sum := &all[len(all)-1]
			if f.Channel = s.countsAs; !counted[f.Recipient] {
				counted[f.Recipient] = true
				sum.Recipients++
			}
			if f.Since.Before(sum.Since) {
				sum.Since = f.Since
			}
		}
	}
	return all, nil
}
