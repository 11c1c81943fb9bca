package games

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/readmodel"
)

// A Filter chooses games. A field that is left out chooses all.
type Filter struct {
	// Player is the challenger or the opponent.
	Player string
	// Opponent is the other of the two, and Result how the game ended for Player.
	Opponent string
	Result   Result
	// Since and Before bound when the game began, or else when its challenge was made.
	Since, Before time.Time
	Status        game.Status
	// Variants are ids.
	Variants []string
	// Open chooses the challenges that anyone may still accept.
	Open bool
	// Tournament is an id, and Referred chooses the games that a director is to decide.
	Tournament string
	Referred   bool
	// Private adds Player's private games to the public ones.
	Private bool
	// ToMove chooses the games that wait for Player's move, and Asked those that wait
	// for their answer. With either the most urgent game comes first, and otherwise the newest.
	ToMove, Asked bool
}

// A Result is how a game has ended for a player.
type Result string

// The results.
const (
	Win  Result = "win"
	Draw Result = "draw"
	Loss Result = "loss"
)

// List returns up to limit games that follow a cursor, and the cursor of the next page if there is one.
func (r *Reader) List(ctx context.Context, filter Filter, cursor string, limit int) (games []game.Game, next string, err error) {
	from, err := filter.parseCursor(cursor)
	if err != nil {
		return nil, "", err
	}
	rows, err := sqlite.All(ctx, r.conn, scanRow, filter.query(),
		sql.Named("player", filter.Player), sql.Named("status", string(filter.Status)),
		sql.Named("variants", sqlite.List(filter.Variants)), sql.Named("tournament", filter.Tournament),
		sql.Named("opponent", filter.Opponent),
		sql.Named("since", filter.Since.UnixMilli()), sql.Named("before", filter.Before.UnixMilli()),
		sql.Named("due", from.due), sql.Named("serial", from.serial), sql.Named("limit", limit+1))
	games, next = filter.page(rows, limit)
	return games, next, err
}

// page returns the games of up to limit rows, and a cursor if there are more rows.
func (f Filter) page(rows []Row, limit int) (games []game.Game, next string) {
	if len(rows) > limit {
		rows = rows[:limit]
		next = f.cursorAfter(rows[limit-1])
	}
	for _, row := range rows {
		games = append(games, row.Game)
	}
	return games, next
}

func (f Filter) byUrgency() bool {
	return f.ToMove || f.Asked
}

// never sorts a game with no deadline after all that have one.
const never = math.MaxInt64

// query puts the statement together from fixed parts. Values only ever arrive as arguments.
func (f Filter) query() string {
	urgency := fmt.Sprintf("coalesce(due, %d)", int64(never))
	where, order := []string{"serial < :serial"}, "serial DESC"
	if f.byUrgency() {
		where, order = []string{"(" + urgency + ", serial) > (:due, :serial)"}, urgency+", serial"
	}
	and := func(chosen bool, condition string) {
		if chosen {
			where = append(where, condition)
		}
	}
	and(!f.Private || f.Player == "", "public")
	and(len(f.Variants) > 0, "variant IN (SELECT value FROM json_each(:variants))")
	and(f.Tournament != "", "tournament = :tournament AND tournament != ''") // the second term lets its index serve
	and(f.Opponent != "", "iif(challenger = :player, opponent, challenger) = :opponent")
	and(f.Result == Win, "winner = :player")
	and(f.Result == Draw, "winner = ''")
	and(f.Result == Loss, "winner NOT IN (:player, '')")
	and(!f.Since.IsZero(), "began >= :since")
	and(!f.Before.IsZero(), "began < :before")
	and(f.Referred, "referred AND status = 'playing'")
	and(f.Open, "open AND status = 'waiting' AND challenger NOT IN ("+players.SelectSuspended+")")
	and(f.Player == "" && f.Status != "", "status = :status")
	and(f.Player != "", "serial IN ("+f.ofPlayer("challenger")+" UNION ALL "+f.ofPlayer("opponent")+")")
	// Choosing the page by its serials first spares sorting the states of all that match.
	page := "SELECT serial FROM games WHERE " + strings.Join(where, " AND ") + " ORDER BY " + order + " LIMIT :limit"
	return selectRows + "WHERE serial IN (" + page + ") ORDER BY " + order
}

// ofPlayer selects from the games in which the player has a role, by that role's index.
func (f Filter) ofPlayer(role string) string {
	query := "SELECT serial FROM games WHERE " + role + " = :player"
	if f.Status != "" {
		query += " AND status = :status"
	}
	var waits []string
	if f.ToMove {
		waits = append(waits, "to_move = :player")
	}
	if f.Asked {
		waits = append(waits, role+"_asked")
	}
	if len(waits) > 0 {
		query += " AND status IN ('waiting', 'playing') AND (" + strings.Join(waits, " OR ") + ")"
	}
	return query
}

// A listCursor is where a page ends. It names no offset, so games that are added
// or removed meanwhile make a later page neither skip nor repeat any other.
type listCursor struct {
	due, serial int64
}

func (f Filter) cursorAfter(row Row) string {
	parsed := listCursor{serial: row.Serial}
	if f.byUrgency() {
		parsed.due = never
		if !row.due.IsZero() {
			parsed.due = row.due.UnixMilli()
		}
	}
	return parsed.String()
}

func (p listCursor) String() string {
	return fmt.Sprintf("%x-%x", p.due, p.serial)
}

func (f Filter) parseCursor(cursor string) (listCursor, error) {
	switch {
	case cursor == "" && f.byUrgency():
		return listCursor{}, nil
	case cursor == "":
		return listCursor{serial: math.MaxInt64}, nil
	}
	var parsed listCursor
	_, err := fmt.Sscanf(cursor, "%x-%x", &parsed.due, &parsed.serial)
	if err != nil || parsed.String() != cursor || f.byUrgency() != (parsed.due != 0) {
		return listCursor{}, readmodel.ErrBadCursor
	}
	return parsed, nil
}
