package simulation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/turnpost/turnpost/cmd/turnpost/app"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/domain/trouble"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
)

func toClub(c club.Command) command {
	return func(ctx context.Context, s *server, metadata events.Metadata) error {
		_, err := s.Club.Run(ctx, catalog.ClubID, c, metadata)
		return err
	}
}

// director is the first player, who uses the director's link and is never dismissed or erased.
func (sim *simulator) director() string {
	return sim.players[0]
}

// direct returns something that the director does about the club or one of its players.
func (sim *simulator) direct() command {
	act, player, code := club.Act{Director: sim.director()}, pick(sim.random, sim.present[1:]...), pick(sim.random, "one", "two")
	found, err := sim.Reads.Players.Get(sim.t.Context(), player)
	sim.must(err)
	switch {
	case found.Suspension != "":
		return toClub(club.Reinstate{Act: act, Player: player})
	case found.Director:
		return toClub(club.Dismiss{Act: act, Player: player})
	}
	return pick(sim.random,
		toClub(club.Appoint{Act: act, Player: player}), toClub(club.Suspend{Act: act, Player: player, Reason: "rude"}),
		toClub(club.GrantReset{Act: act, Player: player}), toAccount(player, account.GrantReset{Link: fmt.Sprint("id", len(sim.requests))}),
		toClub(club.SetRegistration{
			Act:          act,
			Registration: pick(sim.random, club.ByInvitation, club.ByInvitation, club.Open, club.Closed),
		}),
		sim.importMember(act, player), toClub(club.ExportMembers{Act: act, Members: len(sim.present)}),
		toClub(club.Invite{Act: act, Code: code}), toClub(club.RevokeInvitation{Act: act, Code: code}),
		unkeyed(toClub(club.Admit{Code: code, Player: sim.Keys.PlayerID("newcomer")})))
}

// importMember returns one half of an import. The rating goes to a player who may have earned one, and may be erased later.
func (sim *simulator) importMember(act club.Act, player string) command {
	id, link := sim.Keys.PlayerID("imported"), fmt.Sprint("id", len(sim.requests))
	started := club.RatingStarted{Player: player, Variant: "chess", Rating: 1850, Deviation: 150}
	return pick(sim.random,
		toAccount(id, account.Import{ID: id, Username: "imported", Link: link, Director: act.Director, Renew: true}),
		toClub(club.ImportMembers{Act: act, Added: 1, Ratings: []club.RatingStarted{started}}))
}

// restore does all that follows a restore, after a registration that has failed.
func (sim *simulator) restore() {
	sim.crash()
	core, err := app.Open(sim.t.Context(), sim.directory, config)
	sim.must(err)
	act := club.Act{Director: sim.director()}
	for _, command := range []club.Command{
		club.SetRegistration{Act: act, Registration: club.ByInvitation}, club.Invite{Act: act, Code: "last"},
		club.DownloadBackup{Act: act}, club.EraseMember{Act: act, Player: sim.Keys.PlayerID("imported")},
		club.Admit{Code: "last", Player: "nobody"},
		club.UndoAdmission{Code: "last", Admission: club.Admission{Player: "nobody", At: time.UnixMilli(time.Now().UnixMilli()).UTC()}},
	} {
		_, err := core.Club.Run(sim.t.Context(), catalog.ClubID, command, events.Metadata{})
		sim.must(err)
	}
	low := trouble.Trouble{Kind: trouble.DiskLow, Node: "one:/data"}
	for _, command := range []trouble.Command{trouble.Report(low), trouble.End(low)} {
		_, err := core.Troubles.Run(sim.t.Context(), catalog.TroublesID, command, events.Metadata{})
		sim.must(err)
	}
	_, err = app.SecureRestore(sim.t.Context(), core.Store, core.Jobs.Projector, nil)
	sim.must(errors.Join(err, core.Close()))
	sim.start()
}

// rule returns a ruling of the director's on a game.
func (sim *simulator) rule(g game.Game) command {
	ruling, side := game.Ruling{Director: sim.director(), Reason: "so be it"}, pick(sim.random, rules.White, rules.Black)
	if correction, found := sim.correctGame(g, ruling); found {
		return correction
	}
	annul := toGame(g.ID, game.Annul{Ruling: ruling})
	if g.Fixture.Tournament != "" {
		annul = toTournament(g.Fixture.Tournament, tournament.Void{Game: g.ID, Ruling: ruling})
	}
	return pick(sim.random, annul, toGame(g.ID, game.GrantTime{Ruling: ruling, To: side, Gift: 20 * clock.Second}),
		toGame(g.ID, game.Adjudicate{Ruling: ruling, Winner: side}), toGame(g.ID, game.Adjudicate{Ruling: ruling}))
}

// erase has a player leave for good, with another request of theirs under way, and mostly a crash soon after. Two in three stay.
func (sim *simulator) erase() {
	if 3*len(sim.present) <= 2*len(sim.players) {
		return
	}
	player := pick(sim.random, sim.present[1:]...)
	sim.present = slices.DeleteFunc(sim.present, func(other string) bool { return other == player })
	sim.ask(player, sim.reachability(player))
	sim.ask(player, unkeyed(toAccount(player, account.Erase{})))
	if sim.random.IntN(3) == 0 {
		return
	}
	if sim.random.IntN(2) == 0 {
		sim.cancelJobs() // as if the crash came before the follower woke
	}
	for range sim.random.IntN(12) {
		sim.gate.release(sim.random.IntN, stored)
		pauseAfterCommit()
	}
	sim.restart(pick(sim.random, 0, time.Minute))
}
