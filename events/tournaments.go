package events

import (
	"context"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/tournament"
)

const tournamentPrefix = "tournament."

// Tournaments runs the commands of tournaments, by their ids.
type Tournaments = Runner[tournament.State, tournament.Command, tournament.Event]

// TournamentFacts tells a tournament what other streams say, for a command from an actor or none.
type TournamentFacts func(ctx context.Context, s tournament.State, actor string) (tournament.Facts, error)

// NewTournaments returns the runner of the tournaments in a log. A log must have only one.
func NewTournaments(log Log, gather TournamentFacts) *Tournaments {
	return newRunner(log, aggregate[tournament.State, tournament.Command, tournament.Event]{
		prefix: tournamentPrefix,
		evolve: tournament.Evolve,
		decide: func(ctx context.Context, state tournament.State, command tournament.Command, actor string, now time.Time) ([]tournament.Event, error) {
			facts, err := gather(ctx, state, actor)
			if err != nil {
				return nil, err
			}
			facts.Now = now
			return tournament.Decide(state, command, facts)
		},
	})
}

// TournamentID returns the id of the tournament that a record belongs to, if it belongs to one.
func (r Record) TournamentID() (string, bool) {
	return strings.CutPrefix(r.Stream, tournamentPrefix)
}

// TournamentEvents returns the events of such a record.
func (r Record) TournamentEvents() ([]tournament.Event, error) {
	return eventsOf[tournament.Event](r)
}
