// Package swisspairing pairs one round of a Swiss tournament, as a maximum-weight matching. It is not FIDE's Dutch system.
//
// No two players meet twice, nobody gets a second bye, a player's games as white and as black differ by at most two,
// and nobody has one side three times running. Among the pairings that keep these rules, it takes the one with
//
//  1. the least sum of the squares of the score differences, where a bye is an opponent with the lowest score in the field;
//  2. then the fewest games between two players who are due the same side;
//  3. then the least distance from the upper half of each score meeting its lower half in order, and the last player having the bye.
package swisspairing

import (
	"cmp"
	"slices"

	"github.com/gnutterts/chesspairing/algorithm/blossom"

	"github.com/turnpost/turnpost/domain/rules"
)

// A Player is one who is to be paired, with their past rounds.
type Player struct {
	ID         string
	HalfPoints int
	Opponents  []string
	// Sides has one for each of their games, the latest last.
	Sides  []rules.Side
	HadBye bool
}

// A Round is a pairing of all players.
type Round struct {
	// Games begin with those of the leaders.
	Games []rules.BySide[string]
	// Bye is empty if the players are an even number.
	Bye string
}

// Pair pairs some players, who are given in the order of their seeds. It reports false if the rules allow no pairing.
// The same players always get the same round.
func Pair(players []Player) (Round, bool) {
	field := slices.Clone(players)
	slices.SortStableFunc(field, func(a, b Player) int { return cmp.Compare(b.HalfPoints, a.HalfPoints) })
	// A vertex is an index of the field, and the one after the last is the bye.
	mates := blossom.MaxWeightMatching(edgesOf(field), true)
	if len(mates) < len(field) || slices.Contains(mates, -1) {
		return Round{}, false
	}
	var round Round
	for i, player := range field {
		if mate := mates[i]; mate == len(field) {
			round.Bye = player.ID
		} else if mate > i {
			round.Games = append(round.Games, seat(player, field[mate], len(round.Games)))
		}
	}
	return round, true
}

// edgesOf returns every game and bye that the rules allow in a ranked field. The less one costs, the more it weighs.
func edgesOf(field []Player) []blossom.BlossomEdge {
	n := len(field)
	// A unit of each cost outweighs all that the lesser costs can add up to in a round.
	perClash := int64(n * n)
	perSquare := perClash * int64(n)
	withScore := map[int]int{}
	for _, player := range field {
		withScore[player.HalfPoints]++
	}
	var edges []blossom.BlossomEdge
	var dearest int64
	allow := func(i, j, difference, clashes, distance int) {
		cost := int64(difference*difference)*perSquare + int64(clashes)*perClash + int64(distance)
		edges, dearest = append(edges, blossom.BlossomEdge{I: i, J: j, Weight: -cost}), max(dearest, cost)
	}
	for i, a := range field {
		for j := i + 1; j < n; j++ {
			b := field[j]
			if slices.Contains(a.Opponents, b.ID) || !maySit(a, b) && !maySit(b, a) {
				continue
			}
			distance := j - i
			if half := withScore[a.HalfPoints] / 2; a.HalfPoints == b.HalfPoints {
				distance = max(distance-half, half-distance)
			}
			allow(i, j, a.HalfPoints-b.HalfPoints, clashes(a, b), distance)
		}
		if n%2 == 1 && !a.HadBye {
			allow(i, n, a.HalfPoints-field[n-1].HalfPoints, 0, n-1-i)
		}
	}
	for i := range edges {
		edges[i].Weight += dearest + 1
	}
	return edges
}
