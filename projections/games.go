package projections

import (
	"context"
	"database/sql"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

// One row serves a game, its players' lists, the open challenges and the deadlines.
// Of its indexes a move touches only games_by_alarm.
var gamesTable = table{"games", `
CREATE TABLE games (
	serial           INTEGER PRIMARY KEY, -- counts the games; a position would let a cursor give away secret records
	id               TEXT NOT NULL UNIQUE,
	variant          TEXT NOT NULL,
	public           INTEGER NOT NULL,
	open             INTEGER NOT NULL,
	challenger       TEXT NOT NULL,
	opponent         TEXT NOT NULL,
	tournament       TEXT NOT NULL,
	status           TEXT NOT NULL,
	referred         INTEGER NOT NULL,
	to_move          TEXT NOT NULL,
	challenger_asked INTEGER NOT NULL,
	opponent_asked   INTEGER NOT NULL,
	due              INTEGER,          -- the deadline or the expiry, in uptime
	alarm            INTEGER,          -- that or a reminder before it, in uptime
	board            INTEGER NOT NULL, -- the position of the record that set its board
	state            BLOB NOT NULL     -- game.Game as compressed JSON
) STRICT;
CREATE INDEX games_by_challenger ON games (challenger, status);
CREATE INDEX games_by_opponent ON games (opponent, status);
CREATE INDEX games_by_status ON games (status) WHERE public;
CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament != '';
CREATE INDEX games_by_alarm ON games (alarm) WHERE alarm IS NOT NULL`}

type gameRow struct {
	serial, board int64
	due           sql.NullInt64
	game          game.Game
	// alarm and deadline are known only after [Projector.schedule].
	alarm    sql.NullInt64
	deadline time.Time
}

// A gameChange is what one record did to a game.
type gameChange struct {
	record events.Record
	events []game.Event
	before game.Game
	after  *gameRow
}

func (p *Projector) projectGame(ctx context.Context, tx *sqlite.Conn, id string, record events.Record) (gameChange, error) {
	row, err := p.rows.get(ctx, tx, id)
	if err != nil {
		return gameChange{}, err
	}
	change := gameChange{record: record, before: row.game}
	if change.events, err = record.GameEvents(); err != nil {
		return gameChange{}, err
	}
	for _, event := range change.events {
		row.game = row.game.After(event, record.At)
	}
	if row.game.PositionVersion != change.before.PositionVersion {
		row.board = record.Position
	}
	if !change.before.Exists() {
		if row.serial, err = sqlite.One(ctx, tx, sqlite.Column[int64], `SELECT coalesce(max(serial), 0) + 1 FROM games`); err != nil {
			return gameChange{}, err
		}
	}
	if err := p.schedule(ctx, row); err != nil {
		return gameChange{}, err
	}
	change.after = row
	switch {
	case !change.before.Exists():
		return change, p.rows.insert(ctx, tx, row)
	case row.game.Status != change.before.Status:
		return change, p.rows.advance(ctx, tx, row)
	}
	p.rows.touch(row)
	return change, nil
}

const selectGames = `SELECT serial, board, due, state FROM games `

func readGame(ctx context.Context, conn *sqlite.Conn, id string) (gameRow, error) {
	return sqlite.One(ctx, conn, scanGame, selectGames+`WHERE id = ?`, id)
}

func scanGame(row sqlite.Row) (gameRow, error) {
	var r gameRow
	var state sql.RawBytes
	if err := row.Scan(&r.serial, &r.board, &r.due, &state); err != nil {
		return r, err
	}
	err := unpack(state, &r.game)
	return r, err
}

// Game returns a game as it stands, or one that does not exist.
func (r *Reads) Game(ctx context.Context, id string) (game.Game, error) {
	row, err := readGame(ctx, r.conn, id)
	return row.game, err
}

// History returns a game's visible events, from its stream.
func (r *Reads) History(ctx context.Context, id string) (game.History, error) {
	return events.GameHistory(ctx, r.store, id)
}
