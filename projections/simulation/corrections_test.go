package simulation

import (
	"time"

	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/domain/vacation"
	"github.com/turnpost/turnpost/events/catalog"
)

// correctGame returns the ruling that gives back a game which has ended on time, or pairs an annulled one again.
func (sim *simulator) correctGame(g game.Game, ruling game.Ruling) (correction command, found bool) {
	reopen, id := game.Reopen{Ruling: ruling, Left: 30 * clock.Second}, g.Fixture.Tournament
	timedOut := g.Result != nil && g.Result.Reason == rules.Timeout
	switch {
	case timedOut && id == "":
		return toGame(g.ID, reopen), true
	case timedOut:
		return toTournament(id, tournament.Reopen{Game: g.ID, Reopen: reopen}), true
	case g.CancelReason == game.Annulment && id != "":
		return toTournament(id, tournament.Replay{Game: g.ID, Ruling: ruling}), true
	}
	return correction, false
}

// correctTournament returns something that the director does to a tournament in play, or to the leave of one of its players.
func (sim *simulator) correctTournament(t tournament.State, substitute string) command {
	ruling, player := game.Ruling{Director: sim.director(), Reason: "so be it"}, t.Holder(pick(sim.random, t.Players...))
	later, leave := time.Now().Add(sim.minutes(1, 3)), vacation.LeaveRuling{Ruling: ruling, Involved: player == ruling.Director}
	toVacations := func(c vacation.Command) command {
		return on(func(s *server) *catalog.VacationRunner { return s.Vacations }, player, c)
	}
	return pick(sim.random,
		toTournament(t.ID, tournament.Substitute{Ruling: ruling, Player: player, Substitute: substitute}),
		toTournament(t.ID, tournament.Excuse{Ruling: ruling, Player: player}),
		toTournament(t.ID, tournament.Change{By: ruling.Director, Reason: ruling.Reason, Name: new("renamed"), ClosesAt: &later}),
		toVacations(vacation.GrantLeave{LeaveRuling: leave, Until: later}),
		toVacations(vacation.EndLeave{LeaveRuling: leave}),
	)
}
