package projections

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	fastjson "github.com/goccy/go-json"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

var tournamentsTable = table{"tournaments", `
CREATE TABLE tournaments (
	serial    INTEGER PRIMARY KEY,
	id        TEXT NOT NULL UNIQUE,
	variant   TEXT NOT NULL,
	organizer TEXT NOT NULL,
	status    TEXT NOT NULL,
	state     BLOB NOT NULL -- Tournament as JSON
) STRICT;
CREATE INDEX tournaments_by_organizer ON tournaments (organizer, status)`}

// An entrant organizes a tournament, is invited to it or has joined it.
var entrantsTable = table{"entrants", `
CREATE TABLE entrants (
	tournament TEXT NOT NULL,
	player     TEXT NOT NULL,
	PRIMARY KEY (tournament, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player)`}

// A Tournament is one as it stands, with how its games do. The zero value is none.
type Tournament struct {
	serial int64
	tournament.State
	Results tournament.Results
}

// Entrants returns the ids of its organizer, its players and those who are invited.
func (t Tournament) Entrants() []string {
	return slices.Concat([]string{t.Organizer}, t.Players, t.Invited)
}

func projectTournament(ctx context.Context, tx *sqlite.Conn, id string, record events.Record) error {
	changes, err := record.TournamentEvents()
	if err != nil {
		return err
	}
	t, err := readTournament(ctx, tx, id)
	if err != nil {
		return err
	}
	inCharge, err := directors(ctx, tx)
	if err != nil {
		return err
	}
	var told notices
	for _, event := range changes {
		told.ofTournament(t, event, record.Actor, inCharge)
		t.State = tournament.Evolve(t.State, event, record.At)
		if left, ok := event.(tournament.Withdrew); ok && left.Director != "" {
			if err := (Act{Type: "withdrawn", Director: left.Director, Player: left.Player, Tournament: id}).store(ctx, tx, record); err != nil {
				return err
			}
		}
	}
	if _, err := tx.Exec(ctx, `DELETE FROM entrants WHERE tournament = ?`, id); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `INSERT INTO entrants SELECT DISTINCT ?, value FROM json_each(?)`, id, sqlite.List(t.Entrants())); err != nil {
		return err
	}
	if err := t.store(ctx, tx, record); err != nil {
		return err
	}
	return projectInbox(ctx, tx, record, &gameRow{}, told)
}

// projectResult tells a tournament of a change to one of its games that matters to it.
func projectResult(ctx context.Context, tx *sqlite.Conn, change gameChange) error {
	g := &change.after.game
	if g.Fixture.Tournament == "" || g.Status == change.before.Status && g.Referred == change.before.Referred {
		return nil
	}
	t, err := readTournament(ctx, tx, g.Fixture.Tournament)
	if err != nil || !t.Exists() {
		return err
	}
	if t.Results == nil {
		t.Results = tournament.Results{}
	}
	t.Results[g.ID] = tournament.ResultOf(*g)
	return t.store(ctx, tx, change.record)
}

// store writes a tournament's row, and the chore that it has next.
func (t Tournament) store(ctx context.Context, tx *sqlite.Conn, cause events.Record) error {
	state, err := json.Marshal(t)
	if err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `INSERT INTO tournaments VALUES (NULL, ?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET status = ?4, state = ?5`,
		t.ID, t.Plan.Terms.Variant, t.Organizer, string(t.Status), state); err != nil {
		return err
	}
	erased, err := erasedAmong(ctx, tx, t.Entrants())
	if err != nil {
		return err
	}
	chore := Chore{Kind: RunTournament, Subject: t.ID, Cause: cause.Position}
	switch chore.Due = t.Due(tournament.Facts{Now: cause.At, Results: t.Results, Erased: erased}); {
	case chore.Due.IsZero():
		return chore.drop(ctx, tx)
	case !chore.Due.After(cause.At):
		chore.Due = time.Time{}
	}
	return chore.store(ctx, tx)
}

const selectTournaments = `SELECT serial, state FROM tournaments `

func scanTournament(row sqlite.Row) (t Tournament, err error) {
	var state sql.RawBytes
	if err := row.Scan(&t.serial, &state); err != nil {
		return t, err
	}
	err = fastjson.Unmarshal(state, &t)
	return t, err
}

func readTournament(ctx context.Context, conn *sqlite.Conn, id string) (Tournament, error) {
	return sqlite.One(ctx, conn, scanTournament, selectTournaments+`WHERE id = ?`, id)
}

// Tournament returns the one with an id, or [tournament.ErrNotFound].
func (r *Reads) Tournament(ctx context.Context, id string) (Tournament, error) {
	t, err := readTournament(ctx, r.conn, id)
	if err == nil && !t.Exists() {
		err = tournament.ErrNotFound
	}
	return t, err
}

// TournamentName returns the name of one, or none.
func (r *Reads) TournamentName(ctx context.Context, id string) (string, error) {
	return sqlite.One(ctx, r.conn, sqlite.Column[string], `SELECT CAST(state AS TEXT) ->> '$.Plan.name' FROM tournaments WHERE id = ?`, id)
}

// A TournamentFilter chooses tournaments. A field that is left out chooses all.
type TournamentFilter struct {
	Entrant, Variant string
	Status           game.Status
}

// Tournaments returns a page of them as [Reads.Games] does, the newest first.
func (r *Reads) Tournaments(ctx context.Context, filter TournamentFilter, cursor string, limit int) ([]Tournament, string, error) {
	return newestFirst(cursor, limit, func(t Tournament) int64 { return t.serial }, func(before int64, limit int) ([]Tournament, error) {
		return sqlite.All(ctx, r.conn, scanTournament, selectTournaments+`WHERE serial < ?1 AND ?2 IN ('', variant) AND ?3 IN ('', status)
			AND (?4 = '' OR id IN (SELECT tournament FROM entrants WHERE player = ?4)) ORDER BY serial DESC LIMIT ?5`,
			before, filter.Variant, string(filter.Status), filter.Entrant, limit)
	})
}
