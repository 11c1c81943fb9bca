package projections_test

import (
	"database/sql/driver"
	"fmt"
	"sync/atomic"
	"testing"

	engine "modernc.org/sqlite"

	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/games"
	"github.com/turnpost/turnpost/projections/inbox"
)

// visits counts the calls of the SQL function visit.
var visits atomic.Int64

func init() {
	engine.MustRegisterScalarFunction("visit", 1, func(*engine.FunctionContext, []driver.Value) (driver.Value, error) {
		visits.Add(1)
		return true, nil
	})
}

// countVisits puts a view in a table's place that counts each row that a query looks at.
// SQLite folds the view into the query, and so uses the table's indexes as it would without.
func (c *club) countVisits(table, key string) {
	c.t.Helper()
	c.tamper(fmt.Sprintf(`ALTER TABLE %[1]s RENAME TO all_%[1]s;
			CREATE VIEW %[1]s AS SELECT * FROM all_%[1]s WHERE visit(%[2]s)`, table, key))
}

func TestQueriesLookOnlyAtTheRowsThatTheyAreAbout(t *testing.T) {
	inClub(t, 1, func(t *testing.T, c *club) {
		// Cleo's few games lie amid a crowd of others, so a scan from either end passes many.
		const crowd, few = 80, 20
		addCrowd := func() {
			for range crowd / 2 {
				c.newGame(challenge("chess", ""), game.Accept{By: ben})
			}
		}
		addCrowd()
		toCleo, open := challenge("dam", ""), challenge("dam", "")
		toCleo.Opponent, open.Challenger, open.Opponent = "cleo", "cleo", ""
		c.newGame(toCleo, game.Accept{By: cleo}, game.Resign{By: anna})
		c.newGame(toCleo, game.Accept{By: cleo}, move(anna, "c3-d4"))
		c.newGame(toCleo)
		c.newGame(open)
		addCrowd()
		middle := c.inbox("cleo", "", 1)[0]
		c.countVisits("games", "serial")
		c.countVisits("inbox", "record")

		ctx := t.Context()
		list := func(filter games.Filter) func() {
			return func() { c.page(filter, "", 3) }
		}
		check := func(_ any, err error) { must(t, err) }
		for name, query := range map[string]func(){
			"one game":              func() { check(c.Reads.Games.Get(ctx, middle.Game.ID)) },
			"the newest games":      list(games.Filter{}),
			"games of a status":     list(games.Filter{Status: game.StatusFinished}),
			"open challenges":       list(games.Filter{Open: true}),
			"a player's games":      list(games.Filter{Player: "cleo"}),
			"their games in play":   list(games.Filter{Player: "cleo", Status: game.StatusPlaying}),
			"one's own games":       list(games.Filter{Player: "cleo", Private: true}),
			"games that wait":       list(games.Filter{Player: "cleo", Private: true, ToMove: true, Asked: true}),
			"the next deadline":     func() { check(c.Reads.Games.Deadlines(ctx, nil, 1)) },
			"due games":             func() { check(c.Reads.Games.Deadlines(ctx, []string{"g1"}, 3)) },
			"an inbox":              func() { c.inbox("cleo", "", 3) },
			"a long inbox, resumed": func() { c.inbox("ben", middle.ID, 3) },
			"a channel's batch":     func() { c.notificationsAfter(middle.Cursor.Record, 3) },
			"the latest":            func() { _, _, err := c.Reads.Inbox.Latest(ctx, "ben"); must(t, err) },
			"an unread count":       func() { check(c.Reads.Inbox.CountUnread(ctx, "cleo", inbox.Mark{})) },
			"the unread":            func() { check(c.Reads.Inbox.UnreadAfter(ctx, "cleo", notification.Cursor{}, 50)) },
		} {
			visits.Store(0)
			query()
			if got := visits.Load(); got > few {
				t.Errorf("%s: looked at %d rows, want at most %d", name, got, few)
			}
		}

		visits.Store(0)
		check(sqlite.Values[string](ctx, c.Store.DB().Readers, `SELECT id FROM games WHERE state = 'on no index'`))
		if got := visits.Load(); got < crowd {
			t.Errorf("a scan was counted as %d rows, so the counts above prove nothing", got)
		}
	})
}

// The index is of reminders, so this query must look at each game whose next reminder is before the page ends, but at no other.
func TestTheNearestDeadlinesAreFoundWithoutLookingAtLaterGames(t *testing.T) {
	inClub(t, 1, func(t *testing.T, c *club) {
		for i := range 85 {
			terms := challenge("chess", "")
			if i%17 == 8 {
				terms.Control = clock.Control{Kind: clock.PerMove, Seconds: 60}
			}
			c.newGame(terms, game.Accept{By: ben})
		}
		c.countVisits("games", "serial")
		visits.Store(0)
		found, _, err := c.Reads.Games.NearestDeadline(t.Context(), ben.Player, "", 3)
		must(t, err)
		if got := visits.Load(); len(found) != 3 || got > 30 {
			t.Errorf("found %d games, and looked at %d rows", len(found), got)
		}
	})
}
