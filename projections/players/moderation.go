package players

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/readmodel"
)

// A row stays after its mute has run out, since no record marks that.
var mutesTable = readmodel.Table{Name: "mutes", Schema: `
CREATE TABLE mutes (
	muted       TEXT PRIMARY KEY,
	mute_reason TEXT NOT NULL,
	muted_until INTEGER
) STRICT, WITHOUT ROWID`}

// Muted reports whether the player is muted now.
func (p Player) Muted() bool {
	return p.Mute.Player != "" && p.Mute.InForce(time.Now()) // this is asked of every request, and few need the clock
}

// applyModeration projects the club's mutes, and the texts that it clears.
func (m *Model) applyModeration(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	change := func(statement, player string, values ...any) error {
		m.cache.Invalidate(tx, player)
		return tx.Run(ctx, statement, append([]any{player}, values...)...)
	}
	for _, event := range record.Events {
		var err error
		switch e := event.(type) {
		case club.Muted:
			err = change(`REPLACE INTO mutes (muted, mute_reason, muted_until) VALUES (?, ?, ?)`,
				e.Player, e.Reason, sqlite.Millis(e.Until))
		case club.Unmuted:
			err = change(`DELETE FROM mutes WHERE muted = ?`, e.Player)
		case club.NameCleared:
			err = change(`UPDATE players SET display_name = username, folded_name = '' WHERE id = ?`, e.Player)
		case club.BioCleared:
			err = change(`UPDATE players SET bio = '' WHERE id = ?`, e.Player)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
