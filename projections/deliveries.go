package projections

import (
	"context"
	"database/sql"
	"time"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

// A Channel is a way of delivery that has a cursor for each recipient.
type Channel string

// The channels. Their names are stored.
const (
	ChannelWebhook Channel = "webhook"
	ChannelMail    Channel = "mail"
	// ChannelLink is mail too. It is apart, so that no link waits for a digest or behind a backlog.
	ChannelLink Channel = "link"
)

// owed selects the player and the webhook of those on each channel who may be owed something.
var owed = map[Channel]string{
	ChannelWebhook: `SELECT player, id AS webhook FROM webhooks`,
	ChannelMail:    `SELECT id AS player, '' AS webhook FROM players WHERE confirmed AND mail != 'never'`,
	ChannelLink:    `SELECT player, '' AS webhook FROM links`,
}

// A Recipient is what one cursor belongs to.
type Recipient struct {
	Channel Channel
	Player  string
	// Webhook is empty on the other channels.
	Webhook string
}

// Progress is how far a recipient has come. The zero value is nowhere.
type Progress struct {
	Done   Place
	DoneAt time.Time
	// Failures are those in a row of what comes next, and Refusals the last of them in a row that were for good.
	Failures, Refusals int
	// Revision is that of the recipient's settings under which they happened.
	Revision int64
	RetryAt  time.Time
}

// Deliveries keeps what has been delivered. That does not follow from the log, so a rebuild leaves it.
type Deliveries struct {
	db *sqlite.DB
}

// NewDeliveries returns the deliveries of a store.
func NewDeliveries(store *events.Store) Deliveries {
	return Deliveries{store.DB()}
}

// Recipients returns those on a channel whom some changes may concern, with any that are gone and still have a cursor.
func (d Deliveries) Recipients(ctx context.Context, channel Channel, changes Changes) ([]Recipient, error) {
	scan := func(row sqlite.Row) (Recipient, error) {
		to := Recipient{Channel: channel}
		err := row.Scan(&to.Player, &to.Webhook)
		return to, err
	}
	const cursors = `SELECT player, webhook FROM deliveries WHERE channel = ?1`
	if changes.Everything {
		return sqlite.All(ctx, d.db.Readers, scan, owed[channel]+` UNION `+cursors, string(channel))
	}
	if len(changes.Players) == 0 {
		return nil, nil
	}
	const concerned = ` player IN (SELECT value FROM json_each(?2))`
	return sqlite.All(ctx, d.db.Readers, scan, `SELECT * FROM (`+owed[channel]+`) WHERE`+concerned+` UNION `+cursors+` AND`+concerned,
		string(channel), sqlite.List(changes.Players))
}

// Progress returns how far a recipient has come. Failures under another revision are forgotten.
func (d Deliveries) Progress(ctx context.Context, to Recipient, revision int64) (Progress, error) {
	scan := func(row sqlite.Row) (p Progress, err error) {
		var done, retry sql.NullInt64
		err = row.Scan(&p.Done.Record, &p.Done.Number, &done, &p.Failures, &p.Refusals, &p.Revision, &retry)
		p.DoneAt, p.RetryAt = timeOf(done), timeOf(retry)
		return p, err
	}
	p, err := sqlite.One(ctx, d.db.Readers, scan, `SELECT record, number, done_at, failures, refusals, revision, retry_at
		FROM deliveries WHERE channel = ? AND player = ? AND webhook = ?`, string(to.Channel), to.Player, to.Webhook)
	if p.Revision != revision {
		p = Progress{Done: p.Done, DoneAt: p.DoneAt, Revision: revision}
	}
	return p, err
}

// Save stores how far a recipient has come, and the attempts that brought them there.
func (d Deliveries) Save(to Recipient, p Progress, attempts ...Attempt) error {
	return d.db.Write(func(ctx context.Context, tx *sqlite.Conn) error {
		_, err := tx.Exec(ctx, `INSERT OR REPLACE INTO deliveries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`, string(to.Channel), to.Player, to.Webhook,
			p.Done.Record, p.Done.Number, millis(p.DoneAt), p.Failures, p.Refusals, p.Revision, millis(p.RetryAt))
		for i := 0; err == nil && i < len(attempts); i++ {
			err = addAttempt(ctx, tx, to, attempts[i])
		}
		return err
	})
}

// Forget drops all that is kept of a recipient.
func (d Deliveries) Forget(to Recipient) error {
	return d.db.Write(func(ctx context.Context, tx *sqlite.Conn) error {
		if _, err := tx.Exec(ctx, `DELETE FROM attempts WHERE webhook = ?`, to.Webhook); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `DELETE FROM deliveries WHERE channel = ? AND player = ? AND webhook = ?`, string(to.Channel), to.Player, to.Webhook)
		return err
	})
}
