package projections

import (
	"context"
	"database/sql"
	"time"

	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

var actsTable = table{"acts", `
CREATE TABLE acts (
	serial       INTEGER PRIMARY KEY,
	at           INTEGER NOT NULL,
	type         TEXT NOT NULL,
	director     TEXT NOT NULL,
	player       TEXT NOT NULL,
	game         TEXT NOT NULL,
	tournament   TEXT NOT NULL,
	reason       TEXT NOT NULL,
	registration TEXT NOT NULL,
	seconds      INTEGER NOT NULL
) STRICT`}

// An Act is something that a director has done. It has the fields that concern its type.
type Act struct {
	serial int64
	At     time.Time
	Type   string
	// Director is empty for the operator.
	Director, Player, Game, Tournament string
	Reason, Registration               string
	Seconds                            int
}

// clubAct returns the act that an event is, or the zero value.
func clubAct(event any) Act {
	switch e := event.(type) {
	case club.Appointed:
		return Act{Type: "appointed", Director: e.Director, Player: e.Player}
	case club.Dismissed:
		return Act{Type: "dismissed", Director: e.Director, Player: e.Player}
	case club.Suspended:
		return Act{Type: "suspended", Director: e.Director, Player: e.Player, Reason: e.Reason}
	case club.Reinstated:
		return Act{Type: "reinstated", Director: e.Director, Player: e.Player}
	case club.ResetGranted:
		return Act{Type: "password_reset", Director: e.Director, Player: e.Player}
	case club.RegistrationSet:
		return Act{Type: "registration_set", Director: e.Director, Registration: string(e.Registration)}
	case club.Invited:
		return Act{Type: "invitation_made", Director: e.Director}
	case club.InvitationRevoked:
		return Act{Type: "invitation_revoked", Director: e.Director}
	}
	return Act{}
}

// tournamentAct is the same for a tournament. Whoever does its organizer's part without being that is a director.
func tournamentAct(t tournament.State, event tournament.Event, actor string) Act {
	if left, ok := event.(tournament.Withdrew); ok && left.Director != "" {
		return Act{Type: "tournament_withdrawn", Director: left.Director, Player: left.Player, Tournament: t.ID}
	}
	if actor == "" || actor == t.Organizer {
		return Act{}
	}
	act := Act{Director: actor, Tournament: t.ID}
	switch e := event.(type) {
	case tournament.Invited:
		act.Type, act.Player = "tournament_invited", e.Player
	case tournament.Started:
		act.Type = "tournament_started"
	case tournament.Cancelled:
		act.Type = "tournament_cancelled"
	}
	return act
}

func projectRulings(ctx context.Context, tx *sqlite.Conn, change gameChange) error {
	g := &change.after.game
	for _, event := range change.events {
		var act Act
		switch e := event.(type) {
		case game.Adjudicated:
			act = Act{Type: "adjudicated", Director: e.Director, Reason: e.Reason}
		case game.Annulled:
			act = Act{Type: "annulled", Director: e.Director, Reason: e.Reason}
		case game.TimeGranted:
			act = Act{Type: "time_granted", Director: e.Director, Reason: e.Reason, Player: g.Players.Of(e.To), Seconds: int(e.Gift.Duration().Seconds())}
		}
		act.Game, act.Tournament = g.ID, g.Fixture.Tournament
		if err := act.store(ctx, tx, change.record); err != nil {
			return err
		}
	}
	return nil
}

// store does nothing with an act of no type.
func (a Act) store(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	if a.Type == "" {
		return nil
	}
	_, err := tx.Exec(ctx, `INSERT INTO acts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		millis(record.At), a.Type, a.Director, a.Player, a.Game, a.Tournament, a.Reason, a.Registration, a.Seconds)
	return err
}

const selectActs = `SELECT serial, at, type, director, player, game, tournament, reason, registration, seconds FROM acts `

func scanAct(row sqlite.Row) (a Act, err error) {
	var at sql.NullInt64
	err = row.Scan(&a.serial, &at, &a.Type, &a.Director, &a.Player, &a.Game, &a.Tournament, &a.Reason, &a.Registration, &a.Seconds)
	a.At = timeOf(at)
	return a, err
}

// Acts returns a page of them as [Reads.Games] does, the newest first.
func (r *Reads) Acts(ctx context.Context, cursor string, limit int) ([]Act, string, error) {
	return newestFirst(cursor, limit, func(a Act) int64 { return a.serial }, func(before int64, limit int) ([]Act, error) {
		return sqlite.All(ctx, r.conn, scanAct, selectActs+`WHERE serial < ? ORDER BY serial DESC LIMIT ?`, before, limit)
	})
}

// ActsOf returns those that a player has done or has had done to them, oldest first.
func (r *Reads) ActsOf(ctx context.Context, player string) ([]Act, error) {
	return sqlite.All(ctx, r.conn, scanAct, selectActs+`WHERE ? IN (director, player) ORDER BY serial`, player)
}
