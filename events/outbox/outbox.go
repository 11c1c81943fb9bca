// Package outbox stores how far each channel has delivered the notifications to each recipient.
// That does not follow from the log, so a rebuild leaves it and nothing is sent again.
package outbox

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/events/sqlite"
)

// A Channel is a way of delivery that has a cursor for each recipient.
type Channel string

// The channels. Their names are stored.
const (
	Webhook Channel = "webhook"
	Mail    Channel = "mail"
	Push    Channel = "push"
	// Link is mail too. It is apart, so that no link waits for a digest or behind a backlog.
	Link Channel = "link"
	// Reminder is the mail that cannot wait for a player's digest.
	Reminder Channel = "reminder"
)

// A Recipient is what one cursor belongs to.
type Recipient struct {
	Channel Channel
	Player  string
	// Destination is the id of a webhook or of a push subscription, and empty for mail. Its stored name is "webhook".
	Destination string
}

// urgentSuffix ends the stored name of the channel in a recipient's second cursor.
const urgentSuffix = "-urgent"

// Urgent returns the owner of a recipient's second cursor, which is for what goes ahead while the first is held back.
// It is dropped with the first.
func (r Recipient) Urgent() Recipient {
	r.Channel += urgentSuffix
	return r
}

// Progress is how far a recipient has been served. The zero value is the beginning.
type Progress struct {
	Done   notification.Cursor `json:"done"`
	DoneAt time.Time           `json:"done_at,omitzero"`
	// Failures counts the failed attempts in a row at what comes next, and Refusals the last of them in a row that were permanent.
	Failures int `json:"failures,omitempty"`
	Refusals int `json:"refusals,omitempty"`
	// Revision is that of the recipient's settings under which they happened.
	Revision int64     `json:"revision,omitempty"`
	RetryAt  time.Time `json:"retry_at,omitzero"`
	// FailingSince is when the first of the failures happened.
	FailingSince time.Time `json:"failing_since,omitzero"`
}

type delivery struct {
	Recipient
	Progress
}

const selectDeliveries = `SELECT channel, player, webhook, record, number, done_at, failures, refusals, revision, retry_at,
	failing_since FROM deliveries `

func scanDelivery(row sqlite.Row) (delivery, error) {
	var d delivery
	err := row.Scan(&d.Channel, &d.Player, &d.Destination, &d.Done.Record, &d.Done.Number, sqlite.Time(&d.DoneAt),
		&d.Failures, &d.Refusals, &d.Revision, sqlite.Time(&d.RetryAt), sqlite.Time(&d.FailingSince))
	return d, err
}

// ProgressOf returns how far a recipient has been served. Failures under another revision are forgotten.
func ProgressOf(ctx context.Context, conn *sqlite.Conn, to Recipient, revision int64) (Progress, error) {
	stored, found, err := sqlite.Find(ctx, conn, scanDelivery, selectDeliveries+`WHERE channel = ? AND player = ? AND webhook = ?`,
		string(to.Channel), to.Player, to.Destination)
	if err != nil || found && stored.Revision == revision {
		return stored.Progress, err
	}
	return Progress{Done: stored.Done, DoneAt: stored.DoneAt, Revision: revision}, nil
}

// Recipients returns those on a channel who may be owed something, and any who are gone and still have a cursor.
// A query selects the first by player and webhook. Given some players, it returns only theirs.
func Recipients(ctx context.Context, conn *sqlite.Conn, channel Channel, selectOwed string, players []string) ([]Recipient, error) {
	scan := func(row sqlite.Row) (Recipient, error) {
		to := Recipient{Channel: channel}
		err := row.Scan(&to.Player, &to.Destination)
		return to, err
	}
	const selectKnown = `SELECT player, webhook FROM deliveries WHERE channel IN (?1, ?1 || '` + urgentSuffix + `')`
	if len(players) == 0 {
		return sqlite.All(ctx, conn, scan, selectOwed+` UNION `+selectKnown, string(channel))
	}
	const chosen = ` player IN (SELECT value FROM json_each(?2))`
	return sqlite.All(ctx, conn, scan, `SELECT player, webhook FROM (`+selectOwed+`) WHERE`+chosen+` UNION `+selectKnown+` AND`+chosen,
		string(channel), sqlite.List(players))
}

// Erase drops all that is kept of a player, and leaves no trace of it in the file.
func Erase(ctx context.Context, tx *sqlite.Conn, player string) error {
	if err := tx.Run(ctx, `DELETE FROM attempts WHERE webhook IN (SELECT webhook FROM deliveries WHERE player = ?)`, player); err != nil {
		return err
	}
	if err := tx.Run(ctx, `DELETE FROM deliveries WHERE player = ?`, player); err != nil {
		return err
	}
	return tx.RewriteTable(ctx, "attempts")
}
