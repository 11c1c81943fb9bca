package inbox

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/events/store"
	"github.com/turnpost/turnpost/projections/players"
)

// A Notification tells one player of one thing. It is the same whenever it is read, but for its players, who are as they stand.
type Notification struct {
	ID     string
	Kind   notification.Kind
	At     time.Time
	Cursor notification.Cursor
	// Actor is the player whose command caused it. It is the zero value for the server.
	Actor, Recipient players.Player
	// Game is the zero value unless the kind is about a game.
	Game GameSummary
	Data notification.Data
}

// A GameSummary is a game as it stood when a notification was made.
type GameSummary struct {
	ID, Variant string
	Version     int
	Position    string
	Deadline    time.Time
	LastMove    *rules.Move
	Result      *rules.Outcome
}

// A Reader answers queries about notifications.
type Reader struct {
	conn    *sqlite.Conn
	store   *store.Store
	players *players.Reader
}

// NewReader returns the queries on a store.
func NewReader(s *store.Store, p *players.Reader) *Reader {
	return &Reader{conn: s.DB().Readers, store: s, players: p}
}

const selectInbox = `SELECT record, number, player, type, coalesce(games.id, ''), coalesce(variant, ''),
	version, deadline, inbox.board, extra FROM inbox LEFT JOIN games ON serial = game `

// After returns up to limit of a player's notifications that follow a cursor, oldest first.
func (r *Reader) After(ctx context.Context, player string, after notification.Cursor, limit int) ([]Notification, error) {
	return r.all(ctx, selectInbox+`WHERE player = ? AND (record, number) > (?, ?) ORDER BY record, number LIMIT ?`,
		player, after.Record, after.Number, limit)
}

// NextDue returns the first of them that asks for a move with a deadline before some time, if there is one.
func (r *Reader) NextDue(ctx context.Context, player string, after notification.Cursor, before time.Time) (Notification, bool, error) {
	return r.find(ctx, selectInbox+`WHERE player = ? AND (record, number) > (?, ?) AND type IN (?, ?) AND deadline < ?
		ORDER BY record, number LIMIT 1`,
		player, after.Record, after.Number, string(notification.YourTurn), string(notification.DeadlineNear), sqlite.Millis(before))
}

// OnlyAfter reports whether a player has notifications after a cursor, and all of them are of one kind.
func (r *Reader) OnlyAfter(ctx context.Context, player string, after notification.Cursor, kind notification.Kind) (bool, error) {
	kinds, err := sqlite.Values[string](ctx, r.conn,
		`SELECT DISTINCT type FROM inbox WHERE player = ? AND (record, number) > (?, ?) LIMIT 2`, player, after.Record, after.Number)
	return len(kinds) == 1 && kinds[0] == string(kind), err
}

// Latest returns a player's last notification, if they have any.
func (r *Reader) Latest(ctx context.Context, player string) (Notification, bool, error) {
	return r.find(ctx, selectInbox+`WHERE player = ? ORDER BY record DESC, number DESC LIMIT 1`, player)
}

// EveryonesAfter returns the notifications that follow a position in the log, oldest first.
// It returns about limit of them, and never part of a record's.
func (r *Reader) EveryonesAfter(ctx context.Context, position int64, limit int) ([]Notification, error) {
	return r.all(ctx, selectInbox+`WHERE record > ?1 AND record <=
		(SELECT max(record) FROM (SELECT record FROM inbox WHERE record > ?1 ORDER BY record LIMIT ?2))
		ORDER BY record, number`, position, limit)
}

// notificationID names a notification by its record, its player and its kind. It holds no
// position: those count secret records too, and a restored log uses its last ones again.
func notificationID(record events.RecordID, player string, kind notification.Kind) string {
	which := sha256.Sum256([]byte(player + " " + string(kind)))
	return hex.EncodeToString(append(record[:], which[:4]...))
}

// Locate returns the cursor of a player's notification. The log may not know the id, as after a restore
// from an older backup. The cursor is then the beginning, from which some may be repeated but none is skipped.
func (r *Reader) Locate(ctx context.Context, player, id string) (cursor notification.Cursor, found bool, err error) {
	return locate(ctx, r.conn, player, id)
}

func locate(ctx context.Context, conn *sqlite.Conn, player, id string) (notification.Cursor, bool, error) {
	var record events.RecordID
	if raw, _ := hex.DecodeString(id); copy(record[:], raw) < len(record) {
		return notification.Cursor{}, false, nil
	}
	position, found, err := store.PositionOf(ctx, conn, record)
	if err != nil || !found {
		return notification.Cursor{}, false, err
	}
	rows, err := sqlite.All(ctx, conn, scanRow, selectInbox+`WHERE record = ? AND player = ?`, position, player)
	for _, row := range rows {
		if notificationID(record, player, row.Kind) == id {
			return row.Cursor, true, nil
		}
	}
	return notification.Cursor{}, false, err
}

// A row is a notification that has yet to be filled in from the records and players that it points at.
type row struct {
	Notification
	board int64
}

func scanRow(from sqlite.Row) (row, error) {
	var r row
	var encoded sql.RawBytes
	err := from.Scan(&r.Cursor.Record, &r.Cursor.Number, &r.Recipient.ID, &r.Kind, &r.Game.ID, &r.Game.Variant,
		&r.Game.Version, sqlite.Time(&r.Game.Deadline), &r.board, &encoded)
	if err != nil || encoded == nil {
		return r, err
	}
	var more extra
	err = json.Unmarshal(encoded, &more)
	r.Game.Result, r.Data = more.Result, more.Data
	return r, err
}

func (r *Reader) find(ctx context.Context, query string, args ...any) (Notification, bool, error) {
	all, err := r.all(ctx, query, args...)
	if err != nil || len(all) == 0 {
		return Notification{}, false, err
	}
	return all[0], true, nil
}

func (r *Reader) all(ctx context.Context, query string, args ...any) ([]Notification, error) {
	rows, err := sqlite.All(ctx, r.conn, scanRow, query, args...)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	var positions []int64
	for _, row := range rows {
		positions = append(positions, row.Cursor.Record, cmp.Or(row.board, row.Cursor.Record))
	}
	records, err := r.store.At(ctx, positions)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, row := range rows {
		ids = append(ids, row.Recipient.ID, records[row.Cursor.Record].Actor)
	}
	known, err := r.players.ByID(ctx, ids...)
	if err != nil {
		return nil, err
	}
	all := make([]Notification, len(rows))
	for i, row := range rows {
		n, cause := row.Notification, records[row.Cursor.Record]
		n.ID, n.At = notificationID(cause.ID, row.Recipient.ID, row.Kind), cause.At
		n.Actor, n.Recipient = known[cause.Actor], known[row.Recipient.ID]
		boardEvents, err := catalog.Games.Events(records[row.board]) // none where there is no game
		if err != nil {
			return nil, err
		}
		n.Game.Position, n.Game.LastMove = game.BoardAfter(boardEvents)
		all[i] = n
	}
	return all, nil
}
