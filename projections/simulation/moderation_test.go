package simulation

import (
	"fmt"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/report"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/events/catalog"
)

// moderate returns a player and their report or a change to their profile, or the director and something that they do about one.
func (sim *simulator) moderate(player string) (string, command) {
	act, author := club.Act{Director: sim.director()}, pick(sim.random, sim.players[1:]...)
	found, err := sim.Reads.Players.Get(sim.t.Context(), author)
	sim.must(err)
	filed, err := sim.Reads.Reports.By(sim.t.Context(), player)
	sim.must(err)
	switch n := sim.random.IntN(8); {
	case n < 1:
		bio := fmt.Sprint("bio", len(sim.requests))
		return player, toAccount(player, account.ChangeSettings{DisplayName: new("Someone"), Bio: &bio})
	case n < 2:
		return act.Director, toClub(club.ClearProfile{Act: act, Player: author, Name: true, Bio: sim.random.IntN(3) > 0})
	case n < 3 && len(sim.tournamentIDs) > 0:
		return act.Director, toTournament(pick(sim.random, sim.tournamentIDs...), tournament.Clear{Act: act, Name: true, Description: true})
	case found.Muted():
		return act.Director, toClub(club.Unmute{Act: act, Player: author})
	case n < 5:
		until := pick(sim.random, time.Time{}, time.Now().UTC().Add(time.Minute).Truncate(time.Second))
		return act.Director, toClub(club.Mute{Act: act, Player: author, Reason: "rude", Until: until})
	case len(filed) > 0 && filed[len(filed)-1].ClosedAt.IsZero():
		last := filed[len(filed)-1]
		return act.Director, toClub(club.CloseReport{ReportClosed: club.ReportClosed{Act: act, Report: last.ID, Player: last.Author}})
	}
	id, subject := fmt.Sprint("report", len(sim.requests)), report.Subject{Kind: report.Profile, Author: author}
	file := report.File{Filed: report.Filed{ID: id, Subject: subject, Comment: "look"}, Reporter: player}
	return player, on(func(s *server) *catalog.ReportRunner { return s.Reports }, player, file)
}
