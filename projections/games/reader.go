package games

import (
	"context"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

// A Reader answers queries about games.
type Reader struct {
	conn       *sqlite.Conn
	prefetched *lru.Cache[string, *Row]
}

// Reader returns the queries on the model's database.
func (m *Model) Reader(conn *sqlite.Conn) *Reader {
	return &Reader{conn: conn, prefetched: m.rows.prefetched}
}

// Get returns a game as it stands, or [game.ErrNotFound].
func (r *Reader) Get(ctx context.Context, id string) (game.Game, error) {
	row, found, err := sqlite.Find(ctx, r.conn, scanRow, selectRows+`WHERE id = ?`, id)
	if err == nil && !found {
		return game.Game{}, game.ErrNotFound
	}
	return row.Game, err
}

// Snapshot returns that of a game, if it has one.
func (r *Reader) Snapshot(ctx context.Context, id string) (events.Snapshot[game.State], bool, error) {
	row, found, err := sqlite.Find(ctx, r.conn, scanWholeRow, selectWholeRow, id)
	if err != nil || !found || !hasSnapshot(&row.Game) {
		return events.Snapshot[game.State]{}, false, err
	}
	snapshot := events.Snapshot[game.State]{
		State: game.Restore(row.Game, row.snapshot), Sequence: row.sequence, At: row.at, Keys: slices.Clone(row.keys),
	}
	r.prefetched.Add(id, &row) // from here on the row is the writer's
	return snapshot, true, nil
}

// Load counts a player's challenges and games in play.
func (r *Reader) Load(ctx context.Context, player string) (game.Load, error) {
	scan := func(row sqlite.Row) (game.Load, error) {
		var load game.Load
		err := row.Scan(&load.Challenges, &load.Games)
		return load, err
	}
	load, _, err := sqlite.Find(ctx, r.conn, scan, `SELECT
		(SELECT count(*) FROM games WHERE challenger = ?1 AND status = 'waiting'),
		(SELECT count(*) FROM games WHERE challenger = ?1 AND status = 'playing') +
		(SELECT count(*) FROM games WHERE opponent = ?1 AND status = 'playing')`, player)
	return load, err
}

// InPlayBetween reports whether two players have a game in play.
func (r *Reader) InPlayBetween(ctx context.Context, one, other string) (bool, error) {
	meetings, err := OpponentsOf(ctx, r.conn, one)
	return slices.ContainsFunc(meetings, func(m Meeting) bool { return m.Opponent == other }), err
}

// Unfinished returns the ids of all challenges and games in play of some variants, private ones too, oldest first.
func (r *Reader) Unfinished(ctx context.Context, variants []string) ([]string, error) {
	return sqlite.Values[string](ctx, r.conn, `SELECT id FROM games
		WHERE status IN ('waiting', 'playing') AND variant IN (SELECT value FROM json_each(?)) ORDER BY serial`, sqlite.List(variants))
}
