package projections

import (
	"context"
	"database/sql"
	"encoding/json"

	"github.com/turnpost/turnpost/domain/webhook"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

var webhooksTable = table{"webhooks", `
CREATE TABLE webhooks (
	player TEXT NOT NULL,
	id     TEXT NOT NULL,
	since  INTEGER NOT NULL, -- the position of the record that added it
	state  TEXT NOT NULL,    -- webhook.Webhook as JSON
	PRIMARY KEY (player, id)
) STRICT, WITHOUT ROWID`}

// A Webhook is a webhook as it stands. The zero value is none.
type Webhook struct {
	webhook.Webhook
	// Since is the place after which notifications are to be posted to it.
	Since Place
}

func projectWebhooks(ctx context.Context, tx *sqlite.Conn, player string, record events.Record) error {
	changes, err := record.WebhookEvents()
	if err != nil {
		return err
	}
	stored, err := sqlite.All(ctx, tx, scanWebhook, selectWebhooks+`WHERE player = ?`, player)
	if err != nil {
		return err
	}
	var state webhook.State
	for _, hook := range stored {
		state = append(state, hook.Webhook)
	}
	for _, event := range changes {
		state = webhook.Evolve(state, event, record.At)
		if removed, ok := event.(webhook.Removed); ok {
			_, err = tx.Exec(ctx, `DELETE FROM webhooks WHERE player = ? AND id = ?`, player, removed.ID)
		} else if disabled, ok := event.(webhook.Disabled); ok && disabled.Reason != webhook.ByPlayer {
			data := NotificationData{Webhook: disabled.ID, Reason: string(disabled.Reason)}
			err = projectInbox(ctx, tx, record, &gameRow{}, []notice{{player, "webhook_disabled", data}})
		}
		if err != nil {
			return err
		}
	}
	for _, hook := range state {
		encoded, err := json.Marshal(hook)
		if err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, `INSERT INTO webhooks VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET state = ?4`,
			player, hook.ID, record.Position, string(encoded)); err != nil {
			return err
		}
	}
	return nil
}

const selectWebhooks = `SELECT since, state FROM webhooks `

func scanWebhook(row sqlite.Row) (hook Webhook, err error) {
	var state sql.RawBytes
	if err := row.Scan(&hook.Since.Record, &state); err != nil {
		return hook, err
	}
	err = json.Unmarshal(state, &hook.Webhook)
	return hook, err
}

// Webhooks returns a player's webhooks, oldest first.
func (r *Reads) Webhooks(ctx context.Context, player string) ([]Webhook, error) {
	return sqlite.All(ctx, r.conn, scanWebhook, selectWebhooks+`WHERE player = ? ORDER BY since`, player)
}

// Webhook returns one of a player's webhooks, or [webhook.ErrNotFound].
func (r *Reads) Webhook(ctx context.Context, player, id string) (Webhook, error) {
	hook, err := sqlite.One(ctx, r.conn, scanWebhook, selectWebhooks+`WHERE player = ? AND id = ?`, player, id)
	if err == nil && hook.ID == "" {
		err = webhook.ErrNotFound
	}
	return hook, err
}
