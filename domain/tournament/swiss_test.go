package tournament_test

import (
	"testing"

	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/tournament"
)

func swiss(rounds int) change {
	return func(p *tournament.Plan) {
		p.Format, p.FormatOptions = tournament.Swiss, tournament.FormatOptions{Rounds: rounds}
	}
}

func TestASwissNeedsRoundsThatAFullFieldCouldPlay(t *testing.T) {
	nothing(t).and(create(swiss(5), atMost(5)))
	for _, bad := range []tournament.Create{create(swiss(0)), create(swiss(21)), create(swiss(6), atMost(6))} {
		nothing(t).refuses(bad, refusal.Invalid, "bad_value")
	}
}

func TestASwissRoundBeginsWhenTheLastIsOver(t *testing.T) {
	s := playing(t, 4, swiss(2)).inPlay("1-3", "4-2").beats("1", "3").inPlay("4-2").beats("2", "4").inPlay("2-1", "3-4")
	s.beats("2", "1").beats("3", "4").wonBy("2")
}

func TestASwissEndsEarlyIfNoPairingIsLeft(t *testing.T) {
	playing(t, 2, swiss(5)).beats("2", "1").wonBy("2")
	s := playing(t, 3, swiss(5)).allDrawn().allDrawn().allDrawn().wonBy("1", "2", "3")
	equal(t, "games and byes", []int{len(s.Pairings), len(s.Byes)}, []int{3, 3})
	playing(t, 2, swiss(5)).and(leave("1")).settled().wonBy("2")
}

func TestAByeIsAPointAndCountsAsAnOpponentWithThePlayersOwn(t *testing.T) {
	line := playing(t, 3, swiss(2)).beats("1", "2").beats("3", "1").wonBy("3").lineOf("3")
	equal(t, "bye, points, wins and Buchholz", []any{line.Bye, line.Points, line.Wins, *line.Buchholz}, []any{1, 2.0, 1, 2.0 + 1})
}

func TestAnOpponentWhoHasWithdrawnCountsAsDrawingTheRoundsThatTheyMiss(t *testing.T) {
	s := playing(t, 4, swiss(2)).beats("1", "3").and(leave("3")).beats("2", "4").inPlay("2-1").draws("1", "2")
	equal(t, "Buchholz", *s.lineOf("1").Buchholz, 0.5+1.5)
	s.wonBy("2") // whose first opponent has had a bye
}

func TestAnAnnulledGameOfASwissGivesNothingAndIsNotPlayedAgain(t *testing.T) {
	s := playing(t, 4, swiss(3)).beats("1", "3").beats("2", "4")
	s = s.and(s.void(0)).settled().inPlay("2-1", "3-4")
	equal(t, "points and Buchholz", []float64{s.lineOf("1").Points, *s.lineOf("3").Buchholz}, []float64{0, 0})
	equal(t, "games", len(s.allDrawn().allDrawn().wonBy("2").Pairings), 6)
}
