package updates

import (
	"context"

	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

// applyClub notes the acts of directors that change a player's account, or how their games name them.
func (m *Model) applyClub(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	for _, event := range record.Events {
		player, inGames := changedBy(event)
		if player == "" {
			continue
		}
		concerned, err := sqlite.Values[string](ctx, tx, `WITH theirs AS (
				SELECT id, challenger, opponent FROM games WHERE ?3 AND challenger = ?2
				UNION ALL SELECT id, challenger, opponent FROM games WHERE ?3 AND opponent = ?2)
			INSERT OR IGNORE INTO updates (player, record, game) SELECT ?2, ?1, ''
			UNION ALL SELECT challenger, ?1, id FROM theirs
			UNION ALL SELECT opponent, ?1, id FROM theirs WHERE opponent != '' RETURNING player`, record.Position, player, inGames)
		if err != nil {
			return err
		}
		m.concerned = append(m.concerned, concerned...)
	}
	return nil
}

// changedBy returns the player whose account one of the club's events changes, if any, and whether that shows in their games.
func changedBy(event any) (player string, inGames bool) {
	switch e := event.(type) {
	case club.Appointed:
		return e.Player, true
	case club.Dismissed:
		return e.Player, true
	case club.NameCleared:
		return e.Player, true
	case club.BioCleared:
		return e.Player, false
	case club.Suspended:
		return e.Player, false
	case club.Reinstated:
		return e.Player, false
	case club.Muted:
		return e.Player, false
	case club.Unmuted:
		return e.Player, false
	}
	return "", false
}

// changedByClub reports whether an act of a director has changed a player's account after a position.
func (r *Reader) changedByClub(ctx context.Context, player string, since int64) (bool, error) {
	return sqlite.Value[bool](ctx, r.conn, `SELECT EXISTS (SELECT 1 FROM updates WHERE player = ? AND record > ? AND game = '')`,
		player, since)
}
