package recount

import (
	"cmp"
	"math"
	"slices"
	"testing"
)

type group struct {
	Stage, Number int
	Final         bool
	Table         []line
	Advanced      []player
}

// groups draws every stage again from the seeds and the results.
func (cup tournament) groups(t *testing.T) standings {
	t.Helper()
	var all []group
	games := 0
	for stage, field := 1, cup.Players; len(field) > 0; stage++ {
		dealt := deal(field, cup.GroupSize)
		place := map[player]int{}
		field = nil
		for i, members := range dealt {
			g := group{Stage: stage, Number: i + 1, Final: len(dealt) == 1, Table: cup.groupTable(t, stage, members)}
			for _, l := range g.Table {
				if !g.Final && !l.Withdrawn && len(g.Advanced) < cup.Advance {
					place[l.Player] = len(g.Advanced)
					g.Advanced = append(g.Advanced, l.Player)
				}
			}
			all, field, games = append(all, g), append(field, g.Advanced...), games+len(members)*(len(members)-1)/2
		}
		slices.SortFunc(field, func(a, b player) int { return cmp.Or(place[a]-place[b], cup.seed(a)-cup.seed(b)) })
	}
	same(t, "the number of games", len(cup.games), games)
	return standings{Table: cup.totals(all), Groups: all}
}

// deal gives out a row of players at a time, and turns every other row round.
func deal(field []player, size int) [][]player {
	dealt := make([][]player, int(math.Ceil(float64(len(field))/float64(size))))
	for row := range slices.Chunk(field, len(dealt)) {
		for i, p := range row {
			dealt[i] = append(dealt[i], p)
		}
		slices.Reverse(dealt)
	}
	slices.SortFunc(dealt, func(a, b []player) int { return slices.Index(field, a[0]) - slices.Index(field, b[0]) })
	return dealt
}

func (cup tournament) groupTable(t *testing.T, stage int, members []player) []line {
	t.Helper()
	games := slices.DeleteFunc(slices.Clone(cup.games), func(g game) bool {
		return g.Tournament.Round != stage || !slices.Contains(members, g.Players.White)
	})
	var table []line
	for i, p := range members {
		for _, other := range members[:i] {
			if !slices.ContainsFunc(games, func(g game) bool { return g.has(p) && g.has(other) }) {
				t.Errorf("%s and %s have no game in stage %d", p.Username, other.Username, stage)
			}
		}
		w, left := cup.withdrawal(p, stage)
		table = append(table, line{Player: p, Seed: cup.seed(p), Withdrawn: left, Counted: !w.Early})
	}
	tally(table, slices.DeleteFunc(games, func(g game) bool {
		return slices.ContainsFunc(table, func(l line) bool { return !l.Counted && g.has(l.Player) })
	}))
	rank(table, func(l line) []float64 {
		if !l.Counted {
			return nil
		}
		return []float64{l.Points, l.SonnebornBerger, float64(l.Wins)}
	})
	return table
}

func (cup tournament) totals(groups []group) []line {
	table, merits := make([]line, len(cup.Players)), map[player][]float64{}
	for _, g := range groups {
		for _, l := range g.Table {
			sum := table[l.Seed-1]
			merits[l.Player] = []float64{float64(g.Stage)}
			if l.Counted {
				merits[l.Player] = append(merits[l.Player], -float64(l.Rank))
			}
			l.Points, l.SonnebornBerger = l.Points+sum.Points, l.SonnebornBerger+sum.SonnebornBerger
			l.Wins, l.Draws, l.Losses = l.Wins+sum.Wins, l.Draws+sum.Draws, l.Losses+sum.Losses
			table[l.Seed-1] = l
		}
	}
	rank(table, func(l line) []float64 { return merits[l.Player] })
	return table
}
