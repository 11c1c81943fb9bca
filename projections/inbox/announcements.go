package inbox

import (
	"context"
	"encoding/json"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/announcement"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/readmodel"
)

// The audience is all who can be told of an announcement: the players who are neither bots nor erased.
// Their notifications are not numbered by counting, since an erasure would then shift the others' cursors in a rebuild.
var audienceTable = readmodel.Table{Name: "audience", Schema: `
CREATE TABLE audience (
	number INTEGER PRIMARY KEY, -- the position of the record that registered them
	player TEXT NOT NULL UNIQUE
) STRICT`}

func joinAudience(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	for _, event := range record.Events {
		if registered, ok := event.(account.Registered); ok && !registered.Bot {
			return tx.Run(ctx, `INSERT INTO audience (number, player) VALUES (?, ?)`, record.Position, registered.ID)
		}
	}
	return nil
}

// applyAnnouncement tells everyone in one statement, since every move waits for the writer meanwhile.
func (m *Model) applyAnnouncement(ctx context.Context, tx *sqlite.Conn, envelope *announcement.Envelope, record events.Record) error {
	encoded, err := json.Marshal(extra{Data: notification.Data{Announcement: envelope.ID, Tournament: envelope.Tournament}})
	if err != nil {
		return err
	}
	told, among := `player != ?`, record.Actor
	if envelope.Tournament != "" {
		told, among = `player IN (SELECT value FROM json_each(?))`, sqlite.List(envelope.To)
	}
	err = tx.Run(ctx, `INSERT INTO inbox (record, number, player, kind, game, version, board, extra)
		SELECT ?, number, player, ?, 0, 0, 0, ? FROM audience WHERE `+told,
		record.Position, string(notification.Announcement), string(encoded), among)
	if err != nil {
		return err
	}
	m.notified, err = sqlite.Values[string](ctx, tx, `SELECT player FROM audience WHERE `+told, among)
	return err
}
