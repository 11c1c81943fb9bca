// Package pauses is the read model of the times in which clocks stand still: each player's vacations and leaves, and the server's outages.
package pauses

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/turnpost/turnpost/domain/server"
	"github.com/turnpost/turnpost/domain/vacation"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/readmodel"
)

var vacationsTable = readmodel.Table{Name: "vacations", Schema: `
CREATE TABLE vacations (
	player    TEXT NOT NULL,
	until     INTEGER NOT NULL,
	start     INTEGER NOT NULL,
	automatic INTEGER NOT NULL,
	PRIMARY KEY (player, until)
) STRICT, WITHOUT ROWID;
CREATE INDEX vacations_by_end ON vacations (until)`}

var outagesTable = readmodel.Table{Name: "outages", Schema: `
CREATE TABLE outages (
	until INTEGER PRIMARY KEY,
	start INTEGER NOT NULL,
	lost  INTEGER NOT NULL -- the length of this one and all before it
) STRICT`}

// SelectLost selects the length of all outages in milliseconds, for other models' queries.
const SelectLost = `SELECT coalesce((SELECT lost FROM outages ORDER BY until DESC LIMIT 1), 0)`

const writerCacheSize = 20_000

// Model is the [readmodel.Model] of the pauses.
type Model struct {
	// readers is the cache of the queries. The writer has its own, since it must see what is not yet committed.
	readers *readmodel.Cache[list]
	writer  *simplelru.LRU[string, list]
	// everAutomatic holds the players who have had an automatic vacation, so that nobody else's move needs a query. It is nil until read.
	everAutomatic map[string]bool
	change        Change
}

// A Change says whose deadlines the record that is being projected has moved in uptime.
type Change struct {
	Players []string
	// Everyone is set in place of the list.
	Everyone bool
	// Outage is set if the record is one. It moves the weekends in uptime, and with them the deadlines of the games that pause then.
	Outage bool
}

// NewModel returns one for a single database.
func NewModel() *Model {
	writer, _ := simplelru.NewLRU[string, list](writerCacheSize, nil) // fails only for a size below 1
	return &Model{readers: readmodel.NewCache[list](), writer: writer}
}

// Definition implements [readmodel.Model].
func (*Model) Definition() readmodel.Definition {
	return readmodel.Definition{Name: "pauses", Version: 1, Tables: []readmodel.Table{vacationsTable, leavesTable, outagesTable}}
}

// Change returns that of the record that is being projected.
func (m *Model) Change() Change {
	return m.change
}

// Calendar returns the outages and some players' vacations that end after a time, as the writer's transaction has them.
func (m *Model) Calendar(ctx context.Context, tx *sqlite.Conn, after time.Time, players ...string) (Calendar, error) {
	return calendarFrom(func(player string) (list, error) { return m.listOf(ctx, tx, player) }, after, players)
}

func (m *Model) listOf(ctx context.Context, tx *sqlite.Conn, player string) (list, error) {
	if cached, ok := m.writer.Get(player); ok {
		return cached, nil
	}
	all, err := readList(ctx, tx, player)
	if err != nil {
		return list{}, err
	}
	m.writer.Add(player, all)
	return all, nil
}

func (m *Model) invalidate(tx *sqlite.Conn, player string) {
	m.writer.Remove(player)
	m.readers.Invalidate(tx, player)
}

// Apply implements [readmodel.Model].
func (m *Model) Apply(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	m.change = Change{}
	if player, isVacation := catalog.Vacations.ID(record.Stream); isVacation {
		return m.applyVacations(ctx, tx, player, record)
	}
	if outage, isOutage := record.Events[0].(server.Outage); isOutage {
		return m.applyOutage(ctx, tx, outage)
	}
	return nil
}

func (m *Model) applyVacations(ctx context.Context, tx *sqlite.Conn, player string, record events.Record) error {
	before, err := m.listOf(ctx, tx, player)
	if err != nil {
		return err
	}
	changes, err := catalog.Vacations.Events(record)
	if err != nil {
		return err
	}
	state := before.vacations()
	for _, event := range changes {
		state = vacation.Evolve(state, event, record.At)
	}
	if !slices.Equal(state.Leaves, before.leaves) { // no record changes both leaves and vacations
		return m.writeLeaves(ctx, tx, player, state.Leaves)
	}
	old, rows := rowsOf(before.vacations()), rowsOf(state)
	if maps.Equal(old, rows) {
		return nil
	}
	m.invalidate(tx, player)
	m.change.Players = []string{player}
	if len(state.Automatic) > 0 && m.everAutomatic != nil {
		m.everAutomatic[player] = true
	}
	for until := range old {
		if _, kept := rows[until]; kept {
			continue
		}
		if err := tx.Run(ctx, `DELETE FROM vacations WHERE player = ? AND until = ?`, player, until); err != nil {
			return err
		}
	}
	for until, row := range rows {
		if old[until] == row {
			continue
		}
		err := tx.Run(ctx, `REPLACE INTO vacations (player, until, start, automatic) VALUES (?, ?, ?, ?)`,
			player, until, row.start, row.automatic)
		if err != nil {
			return err
		}
	}
	return nil
}

type vacationRow struct {
	start     int64
	automatic bool
}

// rowsOf returns a player's rows by their ends.
func rowsOf(state vacation.State) map[int64]vacationRow {
	automatic := make(map[int64]bool, len(state.Automatic))
	for _, start := range state.Automatic {
		automatic[start.UnixMilli()] = true
	}
	rows := make(map[int64]vacationRow, len(state.All))
	for _, pause := range state.All {
		rows[pause.Until.UnixMilli()] = vacationRow{pause.From.UnixMilli(), automatic[pause.From.UnixMilli()]}
	}
	return rows
}

// applyOutage moves no deadline in uptime, unless a vacation or a weekend overlaps or follows it, or it replaces other outages.
func (m *Model) applyOutage(ctx context.Context, tx *sqlite.Conn, outage server.Outage) error {
	m.invalidate(tx, everyone)
	m.change.Outage = true
	from, until := sqlite.Millis(outage.From), sqlite.Millis(outage.Until)
	replaced, err := sqlite.Values[int64](ctx, tx, `DELETE FROM outages WHERE until > ? RETURNING until`, from)
	if err != nil {
		return err
	}
	err = tx.Run(ctx, `INSERT INTO outages (until, start, lost) SELECT ?1, ?2, ?1 - ?2 + (`+SelectLost+`) WHERE ?1 > ?2`, until, from)
	if err != nil {
		return err
	}
	if len(replaced) > 0 {
		m.change.Everyone = true
		return nil
	}
	m.change.Players, err = sqlite.Values[string](ctx, tx,
		`SELECT player FROM vacations INDEXED BY vacations_by_end WHERE until > ?1 UNION SELECT player FROM leaves WHERE until > ?1`, from)
	return err
}

// Erase implements [readmodel.Model]. Vacations stay, since clocks have depended on them.
func (*Model) Erase(context.Context, *sqlite.Conn, string) error { return nil }

// Flush implements [readmodel.Buffered]. Apply has written everything.
func (*Model) Flush(context.Context, *sqlite.Conn) error { return nil }

// Discard implements [readmodel.Buffered].
func (m *Model) Discard() {
	m.writer.Purge()
	m.everAutomatic = nil
}
