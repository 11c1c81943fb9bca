package api_test

import (
	"math/rand/v2"
	"testing"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/recount"
)

func TestTwentyOnePlayersInASwissGetTheStandingsThatTheirGamesGive(t *testing.T) {
	t.Parallel()
	s, random := newServer(t), rand.New(rand.NewPCG(21, 0))
	dora, cup := s.director("dora"), s.tournament(`"format": "swiss", "rounds": 7`, field(21)...)
	s.anyone.get(cup).shows(`{"format": "swiss", "rounds": 7, "max_players": 256}`)
	first := s.playRound(cup, random)
	s.playRound(cup, random)
	dora.post(first[0].path+"/ruling", annulment).is(200)
	s.restart()
	s.playRound(cup, random)
	s.player("no5").post(cup+"/withdraw", "").is(200)
	for range 4 {
		s.playRound(cup, random)
	}
	s.recounts(cup, recount.Withdrawal{Username: "no5", Round: 4})
	s.verifies()
}

func TestASwissIsPlayedInEveryVariant(t *testing.T) {
	t.Parallel()
	newServer(t).playsTwoRoundsInEveryVariant(`"format": "swiss", "rounds": 2`, 3)
}

func TestASwissHasAColumnForEachRoundInAFrameAndASpreadsheet(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	cup := s.tournament(`"format": "swiss", "rounds": 1`, field(3)...)
	game := s.fixtures(cup)[0]
	game.black.post(game.path+"/resign", "").is(200)
	hasWords(t, s.anyone.get(cup+"/standings.html").body,
		`<abbr title="Buchholz">`, `<abbr title="Round 1">`,
		"<td>1 <small>○3</small></td>", "<td>0 <small>●2</small></td>", "<td>1 <small>Bye</small></td>")
	hasWords(t, s.anyone.get(cup+"/standings.csv").body,
		"Points,Buchholz,Sonneborn-Berger,Wins,Draws,Losses,Note,Round 1: opponent,Round 1: points",
		"1,no3,no3,1,1,0,0,0,0,,Bye,1", "2,no1,no1,1,0,0,1,0,0,,no2,1", "3,no2,no2,0,1,0,0,0,1,,no1,0")
}
