package tournament_test

import (
	"testing"

	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/tournament"
)

// tally counts the games of each seating, and how many more of a player's are with white than with black.
func tally(s scene) (games map[rules.BySide[string]]int, whites map[string]int) {
	games, whites = map[rules.BySide[string]]int{}, map[string]int{}
	for _, p := range s.Pairings {
		games[p.Players]++
		whites[p.Players.White]++
		whites[p.Players.Black]--
	}
	return games, whites
}

func TestInARoundRobinEachTwoMeetOnceWithBalancedColours(t *testing.T) {
	for n := 2; n <= 30; n++ {
		s := waiting(t, n).and(start)
		games, whites := tally(s)
		equal(t, "games", len(s.Pairings), n*(n-1)/2)
		for i, a := range s.Players {
			if whites[a] < -1 || whites[a] > 1 {
				t.Errorf("of %d players, %s has white %d times more than black", n, a, whites[a])
			}
			for _, b := range s.Players[:i] {
				if met := games[sides(a, b)] + games[sides(b, a)]; met != 1 {
					t.Errorf("of %d players, %s and %s meet %d times", n, a, b, met)
				}
			}
		}
	}
}

func TestInADoubleRoundRobinEachHasWhiteOnceAgainstEachOther(t *testing.T) {
	for n := 2; n <= 30; n++ {
		s := waiting(t, n, double).and(start)
		games, _ := tally(s)
		equal(t, "games", len(s.Pairings), n*(n-1))
		for _, a := range s.Players {
			for _, b := range s.Players {
				if a != b && games[sides(a, b)] != 1 {
					t.Errorf("of %d players, %s has white against %s %d times", n, a, b, games[sides(a, b)])
				}
			}
		}
	}
}

func TestNoTwoGamesShareAnIDWithinATournamentOrAcrossTwo(t *testing.T) {
	one := waiting(t, 30, double)
	other := one
	other.ID = "t2"
	ids := map[string]bool{}
	for _, s := range []scene{one, other} {
		for _, p := range s.and(start).Pairings {
			ids[p.Game] = true
		}
	}
	equal(t, "ids", len(ids), 2*30*29)
}

func TestARoundRobinIsPlayedAllAtOnceAndEndsWithItsLastGame(t *testing.T) {
	s := playing(t, 3, double).inPlay("1-2", "3-1", "2-3", "2-1", "1-3", "3-2").
		beats("1", "2").beats("1", "2").beats("1", "3").beats("1", "3").draws("2", "3")
	equal(t, "round of the last game", s.Pairings[5].Round, 2)
	equal(t, "winners before it", s.Winners(s.facts.Results), nil)
	equal(t, "end", s.later(day).draws("2", "3").wonBy("1").EndedAt, noon.Add(day))
}

func TestAnAnnulledGameOfARoundRobinIsNotPlayedAgain(t *testing.T) {
	s := playing(t, 3).beats("1", "2").beats("3", "1")
	s.and(s.void(2)).settled().inPlay().wonBy("3")

	over := s.beats("2", "3").wonBy("1", "2", "3").later(day).and(s.void(1)).settled().causes(tournament.Advance{}).wonBy("1")
	equal(t, "the game's result", over.games[s.Pairings[1].Game].Result, nil)
	equal(t, "end", over.EndedAt, noon)
}
