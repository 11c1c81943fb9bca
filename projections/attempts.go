package projections

import (
	"context"
	"database/sql"
	"time"

	"github.com/turnpost/turnpost/events/sqlite"
)

// keptAttempts is how many of a webhook's attempts are kept.
const keptAttempts = 50

// An Attempt is one try at posting a notification to a webhook.
type Attempt struct {
	At           time.Time `json:"at"`
	Notification string    `json:"notification"`
	Type         string    `json:"type"`
	// Status is that of the answer, or 0 if there was none.
	Status int `json:"status,omitempty"`
	// Fault tells the player why it was not delivered, and is empty if it was.
	Fault string `json:"fault,omitempty"`
}

func addAttempt(ctx context.Context, tx *sqlite.Conn, webhook string, a Attempt) error {
	const unlessKnown = `INSERT INTO attempts SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?6
		WHERE NOT EXISTS (SELECT 1 FROM attempts WHERE webhook = ?1 AND at = ?2 AND notification = ?3 AND fault = ?6)`
	if _, err := tx.Exec(ctx, unlessKnown, webhook, millis(a.At), a.Notification, a.Type, a.Status, a.Fault); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `DELETE FROM attempts WHERE webhook = ?1 AND serial <=
		(SELECT serial FROM attempts WHERE webhook = ?1 ORDER BY serial DESC LIMIT 1 OFFSET ?2)`, webhook, keptAttempts)
	return err
}

// Attempts returns a webhook's latest attempts, the newest first.
func (d Deliveries) Attempts(ctx context.Context, webhook string) ([]Attempt, error) {
	return attemptsOf(ctx, d.db.Readers, webhook)
}

func attemptsOf(ctx context.Context, conn *sqlite.Conn, webhook string) ([]Attempt, error) {
	scan := func(row sqlite.Row) (a Attempt, err error) {
		var at sql.NullInt64
		err = row.Scan(&at, &a.Notification, &a.Type, &a.Status, &a.Fault)
		a.At = timeOf(at)
		return a, err
	}
	return sqlite.All(ctx, conn, scan, `SELECT at, notification, type, status, fault FROM attempts WHERE webhook = ? ORDER BY serial DESC`, webhook)
}
