// Package links is the read model of the links that wait to be mailed: one for each player, to confirm an address or set a password.
package links

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/readmodel"
)

var table = readmodel.Table{Name: "links", Schema: `
CREATE TABLE links (
	player     TEXT PRIMARY KEY,
	record     INTEGER NOT NULL,
	id         TEXT NOT NULL,
	purpose    TEXT NOT NULL,
	expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID`}

// SelectRecipients selects those who have a link, for the outbox.
const SelectRecipients = `SELECT player, '' AS webhook FROM links`

// Model is the [readmodel.Model] of the links.
type Model struct {
	players *players.Model
}

// NewModel returns one for a single database.
func NewModel(input *players.Model) *Model {
	return &Model{players: input}
}

// Definition implements [readmodel.Model].
func (m *Model) Definition() readmodel.Definition {
	return readmodel.Definition{Name: "links", Version: 1, Tables: []readmodel.Table{table}, Inputs: []readmodel.Model{m.players}}
}

// Apply implements [readmodel.Model].
func (m *Model) Apply(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	player, isAccount := m.players.AccountOf(record)
	if !isAccount {
		return nil
	}
	for _, event := range record.Events {
		var err error
		switch e := event.(type) {
		case account.LinkRequested:
			err = store(ctx, tx, player, record, e)
		case account.Welcomed:
			if e.HandedTo == "" {
				err = store(ctx, tx, player, record, account.LinkRequested{ID: e.Link, Purpose: account.Welcomes, ExpiresAt: e.ExpiresAt})
			} else {
				err = m.Erase(ctx, tx, player)
			}
		case account.EmailChanged, account.EmailProposed, account.EmailConfirmed, account.PasswordChanged, account.Restored:
			err = m.Erase(ctx, tx, player)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func store(ctx context.Context, tx *sqlite.Conn, player string, record events.Record, link account.LinkRequested) error {
	return tx.Run(ctx, `INSERT OR REPLACE INTO links (player, record, id, purpose, expires_at) VALUES (?, ?, ?, ?, ?)`,
		player, record.Position, link.ID, string(link.Purpose), sqlite.Millis(link.ExpiresAt))
}

// Erase implements [readmodel.Model].
func (*Model) Erase(ctx context.Context, tx *sqlite.Conn, player string) error {
	return tx.Run(ctx, `DELETE FROM links WHERE player = ?`, player)
}

// A Link is one that a player has asked for.
type Link struct {
	keys.Link
	Cursor notification.Cursor
	// Email is where it goes. It is read with the link, so it is never an address that the link was not meant for.
	Email string
}

// A Reader answers queries about links.
type Reader struct {
	conn *sqlite.Conn
}

// NewReader returns the queries on a database.
func NewReader(conn *sqlite.Conn) *Reader {
	return &Reader{conn: conn}
}

// Last returns the link that a player last asked for, if that still works.
func (r *Reader) Last(ctx context.Context, player string, now time.Time) (Link, bool, error) {
	scan := func(row sqlite.Row) (Link, error) {
		var link Link
		err := row.Scan(&link.Player, &link.Cursor.Record, &link.ID, &link.Purpose, &link.Email)
		return link, err
	}
	return sqlite.Find(ctx, r.conn, scan,
		`SELECT player, record, links.id, purpose, iif(purpose = 'confirm' AND proposed != '', proposed, email)
		FROM links JOIN players ON players.id = player WHERE player = ? AND expires_at > ?`, player, sqlite.Millis(now))
}

// A Status is how far the mail with a link has come. It is empty if there is no link.
type Status string

// The statuses.
const (
	Waiting Status = "waiting"
	Sent    Status = "sent"
	Failed  Status = "failed"
)

// Confirmation returns the status of the link with which a player can confirm an address.
func (r *Reader) Confirmation(ctx context.Context, player string, now time.Time) (Status, error) {
	link, found, err := r.Last(ctx, player, now)
	if err != nil || !found || link.Purpose != account.ConfirmsEmail {
		return "", err
	}
	progress, err := outbox.ProgressOf(ctx, r.conn, outbox.Recipient{Channel: outbox.Link, Player: player}, link.Cursor.Record)
	switch {
	case err != nil:
		return "", err
	case progress.Refusals > 0:
		return Failed, nil
	case progress.Done == link.Cursor:
		return Sent, nil
	default:
		return Waiting, nil
	}
}
