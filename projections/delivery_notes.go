package projections

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

// A noteBody changes what is kept of a recipient. With neither progress nor attempts, it drops that.
// A cluster stores its JSON for good.
type noteBody struct {
	Channel  Channel   `json:"channel"`
	Webhook  string    `json:"webhook,omitempty"`
	Progress *Progress `json:"progress,omitempty"`
	Attempts []Attempt `json:"attempts,omitempty"`
}

func noteOf(to Recipient, p *Progress, attempts []Attempt) events.DeliveryNote {
	body, _ := json.Marshal(noteBody{to.Channel, to.Webhook, p, attempts}) // its times are near the present
	return events.DeliveryNote{Player: to.Player, Body: body}
}

// Keep implements [events.Projector].
func (*Projector) Keep(ctx context.Context, tx *sqlite.Conn, note events.DeliveryNote) error {
	var n noteBody
	err := json.Unmarshal(note.Body, &n)
	if err != nil {
		return err
	}
	switch channel, p := string(n.Channel), n.Progress; {
	case p != nil: // a node that has lost the lease may still report, and must not set the cursor back
		_, err = tx.Exec(ctx, `INSERT OR REPLACE INTO deliveries SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10 WHERE NOT EXISTS
			(SELECT 1 FROM deliveries WHERE channel = ?1 AND player = ?2 AND webhook = ?3 AND (record, number) > (?4, ?5))`,
			channel, note.Player, n.Webhook, p.Done.Record, p.Done.Number, millis(p.DoneAt), p.Failures, p.Refusals, p.Revision, millis(p.RetryAt))
	case len(n.Attempts) > 0: // they are forgotten with their cursor, so they must have one
		_, err = tx.Exec(ctx, `INSERT OR IGNORE INTO deliveries VALUES (?, ?, ?, 0, 0, NULL, 0, 0, 0, NULL)`, channel, note.Player, n.Webhook)
	default:
		if _, err = tx.Exec(ctx, `DELETE FROM attempts WHERE webhook = ?`, n.Webhook); err == nil {
			_, err = tx.Exec(ctx, `DELETE FROM deliveries WHERE channel = ? AND player = ? AND webhook = ?`, channel, note.Player, n.Webhook)
		}
	}
	for i := 0; err == nil && i < len(n.Attempts); i++ {
		err = addAttempt(ctx, tx, n.Webhook, n.Attempts[i])
	}
	return err
}

// Notes implements [events.Projector].
func (*Projector) Notes(ctx context.Context, conn *sqlite.Conn) (notes []events.DeliveryNote, err error) {
	all, err := sqlite.All(ctx, conn, scanDelivery, selectDeliveries)
	for i := 0; err == nil && i < len(all); i++ {
		var attempts []Attempt
		attempts, err = attemptsOf(ctx, conn, all[i].Webhook)
		slices.Reverse(attempts)
		notes = append(notes, noteOf(all[i].Recipient, &all[i].Progress, attempts))
	}
	return notes, err
}
