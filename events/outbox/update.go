package outbox

import (
	"context"
	"slices"

	"github.com/turnpost/turnpost/events/sqlite"
)

// An Update changes what is kept of a recipient. With neither progress nor attempts, it drops that.
// It may be applied twice. A cluster stores its JSON for good.
type Update struct {
	Player      string    `json:"-"`
	Channel     Channel   `json:"channel"`
	Destination string    `json:"webhook,omitempty"`
	Progress    *Progress `json:"progress,omitempty"`
	Attempts    []Attempt `json:"attempts,omitempty"`
}

// NewUpdate returns the update of a recipient. The progress may be nil.
func NewUpdate(to Recipient, progress *Progress, attempts ...Attempt) Update {
	return Update{Player: to.Player, Channel: to.Channel, Destination: to.Destination, Progress: progress, Attempts: attempts}
}

// Apply writes the update in a transaction.
func (u Update) Apply(ctx context.Context, tx *sqlite.Conn) error {
	if u.Progress == nil && len(u.Attempts) == 0 {
		return u.drop(ctx, tx)
	}
	if err := u.storeProgress(ctx, tx); err != nil {
		return err
	}
	for _, attempt := range u.Attempts {
		if err := addAttempt(ctx, tx, u.Destination, attempt); err != nil {
			return err
		}
	}
	return nil
}

func (u Update) storeProgress(ctx context.Context, tx *sqlite.Conn) error {
	const into = `INTO deliveries
		(channel, player, webhook, record, number, done_at, failures, refusals, revision, retry_at, failing_since)`
	p := u.Progress
	if p == nil { // attempts are dropped with their recipient's row, so there must be one
		return tx.Run(ctx, `INSERT OR IGNORE `+into+` VALUES (?, ?, ?, 0, 0, NULL, 0, 0, 0, NULL, NULL)`,
			string(u.Channel), u.Player, u.Destination)
	}
	// A node that has lost the lease may still report, and must not set the cursor back.
	return tx.Run(ctx, `INSERT OR REPLACE `+into+` SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11 WHERE NOT EXISTS
		(SELECT 1 FROM deliveries WHERE channel = ?1 AND player = ?2 AND webhook = ?3 AND (record, number) > (?4, ?5))`,
		string(u.Channel), u.Player, u.Destination, p.Done.Record, p.Done.Number, sqlite.Millis(p.DoneAt),
		p.Failures, p.Refusals, p.Revision, sqlite.Millis(p.RetryAt), sqlite.Millis(p.FailingSince))
}

func (u Update) drop(ctx context.Context, tx *sqlite.Conn) error {
	if err := tx.Run(ctx, `DELETE FROM attempts WHERE webhook = ?`, u.Destination); err != nil {
		return err
	}
	return tx.Run(ctx, `DELETE FROM deliveries WHERE channel IN (?, ?) AND player = ? AND webhook = ?`,
		string(u.Channel), string(u.Channel+urgentSuffix), u.Player, u.Destination)
}

// Updates returns those from which another database would come to hold the same.
func Updates(ctx context.Context, conn *sqlite.Conn) ([]Update, error) {
	all, err := sqlite.All(ctx, conn, scanDelivery, selectDeliveries)
	if err != nil {
		return nil, err
	}
	updates := make([]Update, len(all))
	for i, d := range all {
		attempts, err := Attempts(ctx, conn, d.Destination)
		if err != nil {
			return nil, err
		}
		slices.Reverse(attempts)
		updates[i] = NewUpdate(d.Recipient, &d.Progress, attempts...)
	}
	return updates, nil
}
