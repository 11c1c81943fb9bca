// Package webhooks is the read model of each player's webhooks.
package webhooks

import (
	"context"
	"encoding/json"

	"github.com/turnpost/turnpost/domain/webhook"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/readmodel"
)

var table = readmodel.Table{Name: "webhooks", Personal: true, Schema: `
CREATE TABLE webhooks (
	player TEXT NOT NULL,
	id     TEXT NOT NULL,
	since  INTEGER NOT NULL, -- the position of the record that added it
	number INTEGER NOT NULL, -- that record's sequence
	state  TEXT NOT NULL,    -- webhook.Webhook as JSON
	PRIMARY KEY (player, id)
) STRICT, WITHOUT ROWID`}

// SelectRecipients selects every webhook, for the outbox.
const SelectRecipients = `SELECT player, id AS webhook FROM webhooks`

// SelectEnabled selects those that are not disabled.
const SelectEnabled = SelectRecipients + ` WHERE state ->> 'disabled' IS NULL`

// Model is the [readmodel.Model] of the webhooks.
type Model struct {
	players *players.Model
}

// NewModel returns one for a single database.
func NewModel(input *players.Model) *Model {
	return &Model{players: input}
}

// Definition implements [readmodel.Model].
func (m *Model) Definition() readmodel.Definition {
	return readmodel.Definition{
		Name: "webhooks", Version: 1, Tables: []readmodel.Table{table},
		StoredTypes: []any{webhook.Webhook{}}, Inputs: []readmodel.Model{m.players},
	}
}

// Apply implements [readmodel.Model].
func (m *Model) Apply(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	player, isWebhooks := catalog.Webhooks.ID(record.Stream)
	if !isWebhooks || m.players.Change().AfterErasure {
		return nil
	}
	happened, err := catalog.Webhooks.Events(record)
	if err != nil {
		return err
	}
	stored, err := Of(ctx, tx, player)
	if err != nil {
		return err
	}
	var state webhook.State
	for _, hook := range stored {
		state = append(state, hook.Webhook)
	}
	for _, event := range happened {
		state = webhook.Evolve(state, event, record.At)
		if removed, ok := event.(webhook.Removed); ok {
			if err := tx.Run(ctx, `DELETE FROM webhooks WHERE player = ? AND id = ?`, player, removed.ID); err != nil {
				return err
			}
		}
	}
	for _, hook := range state {
		if err := write(ctx, tx, player, hook, record); err != nil {
			return err
		}
	}
	return nil
}

func write(ctx context.Context, tx *sqlite.Conn, player string, hook webhook.Webhook, record events.Record) error {
	encoded, err := json.Marshal(hook)
	if err != nil {
		return err
	}
	return tx.Run(ctx, `INSERT INTO webhooks (player, id, since, number, state) VALUES (?1, ?2, ?3, ?4, ?5)
		ON CONFLICT DO UPDATE SET state = ?5`, player, hook.ID, record.Position, record.Sequence, string(encoded))
}

// Erase implements [readmodel.Model].
func (*Model) Erase(ctx context.Context, tx *sqlite.Conn, player string) error {
	return tx.Run(ctx, `DELETE FROM webhooks WHERE player = ?`, player)
}
