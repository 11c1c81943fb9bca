package projections

import (
	"context"

	"github.com/turnpost/turnpost/events/sqlite"
)

const (
	// keptRows is how many rows stay in memory from one commit to the next.
	keptRows = 4096
	// heldRows is how many a long transaction, such as a rebuild, holds before it writes them.
	heldRows = 120_000
)

// gameRows is the writer's way to the table of games. It keeps rows decoded, and writes each once
// however often it changes between two flushes. A change of status is written at once, so queries may rely on that column.
type gameRows struct {
	known   map[string]*gameRow
	touched map[*gameRow]struct{}
}

func newGameRows() gameRows {
	return gameRows{known: map[string]*gameRow{}, touched: map[*gameRow]struct{}{}}
}

// get returns a row to read or to change, which is good until the next get. It is blank for a new game.
func (r *gameRows) get(ctx context.Context, tx *sqlite.Conn, id string) (*gameRow, error) {
	if row, ok := r.known[id]; ok {
		return row, nil
	}
	if len(r.known) >= heldRows {
		if err := r.flush(ctx, tx); err != nil {
			return nil, err
		}
	}
	row, err := readGame(ctx, tx, id)
	r.known[id] = &row
	return &row, err
}

// touch notes a row whose status is as it was.
func (r *gameRows) touch(row *gameRow) {
	r.touched[row] = struct{}{}
}

// insert writes the row of a new game.
func (r *gameRows) insert(ctx context.Context, tx *sqlite.Conn, row *gameRow) error {
	g := &row.game
	return row.write(ctx, tx, `INSERT INTO games (serial, to_move, challenger_asked, opponent_asked, due, alarm, board, state, referred,
		id, variant, public, open, challenger, opponent, tournament, status) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		g.ID, g.Terms.Variant, !g.Terms.Private, g.Open, g.Challenger, g.Opponent, g.Fixture.Tournament, string(g.Status))
}

// SQLite leaves an index alone if a statement names none of its columns.
const updateGame = `UPDATE games SET to_move = ?2, challenger_asked = ?3, opponent_asked = ?4, due = ?5, alarm = ?6, board = ?7, state = ?8, referred = ?9`

// advance writes a row whose status has changed.
func (r *gameRows) advance(ctx context.Context, tx *sqlite.Conn, row *gameRow) error {
	g := &row.game
	if delete(r.touched, row); g.Over() {
		delete(r.known, g.ID)
	}
	return row.write(ctx, tx, updateGame+`, opponent = ?10, status = ?11 WHERE serial = ?1`, g.Opponent, string(g.Status))
}

func (r *gameRows) flush(ctx context.Context, tx *sqlite.Conn) error {
	for row := range r.touched {
		if err := row.write(ctx, tx, updateGame+` WHERE serial = ?1`); err != nil {
			return err
		}
	}
	if len(r.known) > 2*keptRows { // a map that was this large would stay slow to walk
		*r = newGameRows()
	}
	clear(r.touched)
	for id := range r.known { // in no order, so which rows go is left to chance
		if len(r.known) <= keptRows {
			break
		}
		delete(r.known, id)
	}
	return nil
}

func (row *gameRow) write(ctx context.Context, tx *sqlite.Conn, statement string, more ...any) error {
	g := &row.game
	state, err := pack(g)
	if err != nil {
		return err
	}
	columns := []any{row.serial, g.ToMove(), g.Asks(g.Challenger), g.Asks(g.Opponent), row.due, row.alarm, row.board, state, g.Referred}
	_, err = tx.Exec(ctx, statement, append(columns, more...)...)
	return err
}
