package updates

import (
	"context"
	"database/sql"
	"slices"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/events/store"
	"github.com/turnpost/turnpost/projections/games"
	"github.com/turnpost/turnpost/projections/history"
	"github.com/turnpost/turnpost/projections/inbox"
	"github.com/turnpost/turnpost/projections/messages"
)

const (
	// mostNotifications is how many a page holds.
	mostNotifications = 500
	// enoughItems is how many moves and messages fill a page. The game that fills it is still given whole.
	enoughItems = 5000
)

// A Page is some of what has changed for a player.
type Page struct {
	// Reset is set on the first page of a first round.
	Reset         bool
	Games         []Game
	Notifications []inbox.Notification
	// Account and ReadMark report whether those have changed.
	Account, ReadMark bool
	Next              Cursor
}

// Empty reports whether there is no news in it, and none to follow.
func (p Page) Empty() bool {
	return len(p.Games) == 0 && len(p.Notifications) == 0 && !p.Account && !p.ReadMark && !p.Next.Unfinished
}

// A Game is one that has changed, as it stands.
type Game struct {
	game.Game
	// Plies follow the first Kept of the client's. Restart is set if they and the messages are all that the game has.
	Plies    []game.Ply
	Kept     int
	Restart  bool
	Messages []messages.Message
	// Note reports whether the player's has changed.
	Note bool
}

// A Reader answers queries about updates.
type Reader struct {
	conn     *sqlite.Conn
	store    *store.Store
	games    *games.Reader
	history  *history.Reader
	messages *messages.Reader
	inbox    *inbox.Reader
}

// NewReader returns the queries on a store.
func NewReader(s *store.Store, gameReader *games.Reader, inboxReader *inbox.Reader) *Reader {
	return &Reader{
		conn: s.DB().Readers, store: s, games: gameReader, inbox: inboxReader,
		history: history.NewReader(s), messages: messages.NewReader(s),
	}
}

const selectOpen = `SELECT id FROM games WHERE challenger = :player AND status IN ('waiting', 'playing')
	UNION ALL SELECT id FROM games WHERE opponent = :player AND status IN ('waiting', 'playing')`

// Open returns the ids of a player's challenges and games in play.
func (r *Reader) Open(ctx context.Context, player string) ([]string, error) {
	return sqlite.Values[string](ctx, r.conn, selectOpen, sql.Named("player", player))
}

// After returns the page that follows a cursor, with up to limit games.
func (r *Reader) After(ctx context.Context, player string, held Cursor, limit int) (Page, error) {
	at, reset, err := r.round(ctx, held)
	if err != nil {
		return Page{}, err
	}
	page := Page{Reset: reset, Next: at}
	page.Next.Unfinished = false
	if err := r.addGames(ctx, &page, player, limit); err != nil {
		return Page{}, err
	}
	if err := r.addNotifications(ctx, &page, player); err != nil {
		return Page{}, err
	}
	if !at.Unfinished {
		page.Account, err = r.store.AnyAfter(ctx, at.Since, catalog.Accounts.Stream(player), catalog.Vacations.Stream(player))
		if err == nil && !page.Account {
			page.Account, err = r.changedByClub(ctx, player, at.Since)
		}
		if err != nil {
			return Page{}, err
		}
		if page.ReadMark, err = r.store.AnyAfter(ctx, at.Since, catalog.Inboxes.Stream(player)); err != nil {
			return Page{}, err
		}
		page.ReadMark = page.ReadMark || reset || len(page.Notifications) > 0
	}
	last, err := r.store.Last(ctx)
	page.Next.Last = last.ID
	return page, err
}

// addNotifications adds those of the round. The first round has only the unread.
func (r *Reader) addNotifications(ctx context.Context, page *Page, player string) error {
	at, read := &page.Next, r.inbox.After
	if at.Since == 0 {
		read = r.inbox.UnreadAfter
	}
	all, err := read(ctx, player, at.notification(), mostNotifications+1)
	all = slices.DeleteFunc(all, func(n inbox.Notification) bool { return n.Cursor.Record > at.Through })
	if len(all) > mostNotifications {
		all, at.Unfinished = all[:mostNotifications], true
	}
	for _, n := range all {
		at.Record, at.Number = n.Cursor.Record, int64(n.Cursor.Number)
	}
	page.Notifications = all
	return err
}

// A candidate is a game that may have changed.
type candidate struct {
	serial    int64
	id, other string
	playing   bool
	// listed is set if it has a row in the table.
	listed bool
}

func (r *Reader) candidates(ctx context.Context, player string, at Cursor) ([]candidate, error) {
	scan := func(row sqlite.Row) (candidate, error) {
		var c candidate
		err := row.Scan(&c.serial, &c.id, &c.other, &c.playing, &c.listed)
		return c, err
	}
	// A game that was open when a first round began is in it, though it ends before its page is read.
	since := at.Since
	if since == 0 {
		since = at.Through
	}
	return sqlite.All(ctx, r.conn, scan, `WITH listed AS (SELECT game FROM updates WHERE player = :player AND record > :since)
		SELECT serial, id, iif(challenger = :player, opponent, challenger), status = 'playing', id IN listed FROM games
		WHERE id IN (`+selectOpen+` UNION ALL SELECT game FROM listed) AND +serial > :after ORDER BY +serial`,
		sql.Named("player", player), sql.Named("since", since), sql.Named("after", at.Game))
}

func (r *Reader) addGames(ctx context.Context, page *Page, player string, limit int) error {
	at, items := &page.Next, 0
	all, err := r.candidates(ctx, player, *at)
	if err != nil {
		return err
	}
	for _, c := range all {
		g, changed, err := r.game(ctx, player, c, *at)
		if err != nil {
			return err
		}
		// Whether there is more depends on what the player may see, or it would show the opponent's secrets.
		if changed && (len(page.Games) == limit || items >= enoughItems) {
			at.Unfinished = true
			return nil
		}
		if at.Game = c.serial; changed {
			page.Games, items = append(page.Games, g), items+len(g.Plies)+len(g.Messages)
		}
	}
	return nil
}
