package ratings

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/rating"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/readmodel"
)

var changesTable = readmodel.Table{Name: "rating_changes", Schema: `
CREATE TABLE rating_changes (
	serial      INTEGER PRIMARY KEY,
	variant     TEXT NOT NULL,
	player      TEXT NOT NULL,
	opponent    TEXT NOT NULL,
	game        TEXT NOT NULL,
	private     INTEGER NOT NULL,
	at          INTEGER NOT NULL,
	before      REAL NOT NULL,
	after       REAL NOT NULL,
	provisional INTEGER NOT NULL,
	annulment   INTEGER NOT NULL
) STRICT;
CREATE INDEX rating_changes_by_player ON rating_changes (player, variant);
CREATE INDEX rating_changes_by_game ON rating_changes (game)`}

// A Change is what one game, or its annulment, did to a player's rating. A starting rating is a change with no opponent.
type Change struct {
	Player, Opponent, Game string
	// Private is whether the game is.
	Private                bool
	At                     time.Time
	Before, After          float64
	Provisional, Annulment bool
}

func (c Change) store(ctx context.Context, tx *sqlite.Conn, variant string) error {
	return tx.Run(ctx, `INSERT INTO rating_changes (variant, player, opponent, game, private, at, before, after, provisional, annulment)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		variant, c.Player, c.Opponent, c.Game, c.Private, sqlite.Millis(c.At), c.Before, c.After, c.Provisional, c.Annulment)
}

func gainFrom(ctx context.Context, tx *sqlite.Conn, gameID, player string) (float64, error) {
	return sqlite.Value[float64](ctx, tx,
		`SELECT total(after - before) FROM rating_changes INDEXED BY rating_changes_by_game WHERE game = ? AND player = ?`, gameID, player)
}

const selectChanges = `SELECT player, opponent, game, private, at, before, after, provisional, annulment FROM rating_changes `

func scanChange(row sqlite.Row) (Change, error) {
	var c Change
	err := row.Scan(&c.Player, &c.Opponent, &c.Game, &c.Private, sqlite.Time(&c.At), &c.Before, &c.After, &c.Provisional, &c.Annulment)
	return c, err
}

// History returns the changes of a player's rating in a variant, oldest first.
func (r *Reader) History(ctx context.Context, player, variant string) ([]Change, error) {
	return sqlite.All(ctx, r.conn, scanChange, selectChanges+`WHERE player = ? AND variant = ? ORDER BY serial`, player, variant)
}

// ShownAt returns a player's rating in a variant as it was shown at a time.
func (r *Reader) ShownAt(ctx context.Context, player, variant string, at time.Time) (int, error) {
	value, err := sqlite.Value[float64](ctx, r.conn, `SELECT coalesce((SELECT after FROM rating_changes
		WHERE player = ? AND variant = ? AND at <= ? ORDER BY serial DESC LIMIT 1), ?)`,
		player, variant, at.UnixMilli(), rating.Initial.Value)
	return rating.Rating{Value: value}.Shown(), err
}

// ChangesBy returns what the results of some games did to their players, oldest first. A reopened game can have had several.
func (r *Reader) ChangesBy(ctx context.Context, games ...game.Game) ([]Change, error) {
	var ids []string
	for _, g := range games {
		if g.Counts() {
			ids = append(ids, g.ID)
		}
	}
	if len(ids) == 0 {
		return nil, nil
	}
	return sqlite.All(ctx, r.conn, scanChange,
		selectChanges+`WHERE game IN (SELECT value FROM json_each(?)) AND NOT annulment ORDER BY serial`, sqlite.List(ids))
}
