package outbox

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/events/sqlite"
)

// abandonedAfter is how long after a retry was due it is taken to be given up. Quiet hours hold one back for less.
const abandonedAfter = 24 * time.Hour

// A Failing recipient is one whose latest delivery has failed, and is to be tried again.
type Failing struct {
	Recipient
	Since time.Time
}

// FailingOn returns those on a channel, among the recipients that a query selects by player and webhook.
func FailingOn(ctx context.Context, conn *sqlite.Conn, channel Channel, selectServed string) ([]Failing, error) {
	scan := func(row sqlite.Row) (Failing, error) {
		f := Failing{Recipient: Recipient{Channel: channel}}
		err := row.Scan(&f.Player, &f.Destination, sqlite.Time(&f.Since))
		return f, err
	}
	now := time.Now()
	// Failures from before the column was added count from their next retry.
	return sqlite.All(ctx, conn, scan, `SELECT player, webhook, coalesce(failing_since, ?) FROM deliveries
		WHERE channel = ? AND failures > 0 AND retry_at > ? AND (player, webhook) IN (`+selectServed+`)`,
		now.UnixMilli(), string(channel), now.Add(-abandonedAfter).UnixMilli())
}
