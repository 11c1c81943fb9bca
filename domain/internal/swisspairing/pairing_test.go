package swisspairing_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/domain/internal/swisspairing"
	"github.com/turnpost/turnpost/domain/rules"
)

type field []swisspairing.Player

func newField(players int) field {
	f := make(field, players)
	for i := range f {
		f[i].ID = strconv.Itoa(i + 1)
	}
	return f
}

func (f field) find(id string) *swisspairing.Player {
	return &f[slices.IndexFunc(f, func(p swisspairing.Player) bool { return p.ID == id })]
}

// play gives a round's games results by chance. Some are annulled.
func (f field) play(round swisspairing.Round, random *rand.Rand) {
	for _, game := range round.Games {
		white, black := f.find(game.White), f.find(game.Black)
		white.Opponents, white.Sides = append(white.Opponents, black.ID), append(white.Sides, rules.White)
		black.Opponents, black.Sides = append(black.Opponents, white.ID), append(black.Sides, rules.Black)
		if halves := random.IntN(3); random.IntN(20) > 0 {
			white.HalfPoints, black.HalfPoints = white.HalfPoints+halves, black.HalfPoints+2-halves
		}
	}
	if round.Bye != "" {
		p := f.find(round.Bye)
		p.HadBye, p.HalfPoints = true, p.HalfPoints+2
	}
}

// mayPlay states the rules of a game apart from the code under test.
func mayPlay(white, black swisspairing.Player) bool {
	fair := func(p swisspairing.Player, next string) bool {
		var sides strings.Builder
		for _, side := range p.Sides {
			sides.WriteByte(side[0])
		}
		all := sides.String() + next
		lead := strings.Count(all, "w") - strings.Count(all, "b")
		return lead*lead <= 4 && !strings.Contains(all, "www") && !strings.Contains(all, "bbb")
	}
	return !slices.Contains(white.Opponents, black.ID) && fair(white, "w") && fair(black, "b")
}

func (f field) lowest() int {
	return slices.MinFunc(f, func(a, b swisspairing.Player) int { return a.HalfPoints - b.HalfPoints }).HalfPoints
}

func square(n int) int { return n * n }

// costOf fails the test if a round breaks a rule, and returns its sum of squared differences.
func (f field) costOf(t *testing.T, round swisspairing.Round) int {
	t.Helper()
	cost, seen := 0, map[string]bool{}
	for _, game := range round.Games {
		white, black := *f.find(game.White), *f.find(game.Black)
		if !mayPlay(white, black) {
			t.Fatalf("%+v has white against %+v", white, black)
		}
		cost, seen[white.ID], seen[black.ID] = cost+square(white.HalfPoints-black.HalfPoints), true, true
	}
	if round.Bye != "" {
		if f.find(round.Bye).HadBye {
			t.Fatalf("%s gets a second bye", round.Bye)
		}
		cost, seen[round.Bye] = cost+square(f.find(round.Bye).HalfPoints-f.lowest()), true
	}
	if len(seen) != len(f) || len(round.Games) != len(f)/2 {
		t.Fatalf("%+v does not have each of %d players once", round, len(f))
	}
	return cost
}

// leastCost tries every pairing, and reports whether there is one.
func (f field) leastCost(lowest int) (int, bool) {
	if len(f) == 0 {
		return 0, true
	}
	var costs []int
	try := func(cost int, rest field) {
		if more, possible := rest.leastCost(lowest); possible {
			costs = append(costs, cost+more)
		}
	}
	first, rest := f[0], f[1:]
	if len(f)%2 == 1 && !first.HadBye {
		try(square(first.HalfPoints-lowest), rest)
	}
	for i, other := range rest {
		if mayPlay(first, other) || mayPlay(other, first) {
			try(square(first.HalfPoints-other.HalfPoints), slices.Concat(rest[:i], rest[i+1:]))
		}
	}
	if len(costs) == 0 {
		return 0, false
	}
	return slices.Min(costs), true
}

func (f field) withoutOneAtTimes(random *rand.Rand) field {
	if i := random.IntN(len(f)); random.IntN(5) == 0 {
		return slices.Delete(f, i, i+1)
	}
	return f
}

func TestAPairingIsFoundIfOneExistsAndHasTheLeastDifferences(t *testing.T) {
	for seed := range uint64(400) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			for f := newField(2 + random.IntN(10)); len(f) >= 2; f = f.withoutOneAtTimes(random) {
				round, found := swisspairing.Pair(f)
				least, exists := f.leastCost(f.lowest())
				if found != exists {
					t.Fatalf("found is %t, and exists is %t, for %+v", found, exists, f)
				}
				if !found {
					return
				}
				if cost := f.costOf(t, round); cost != least {
					t.Fatalf("%+v costs %d, and the least is %d, for %+v", round, cost, least, f)
				}
				f.play(round, random)
			}
		})
	}
}

func TestLargerFieldsKeepTheRulesAndAreAlwaysPairedAlike(t *testing.T) {
	for seed := range uint64(20) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			f := newField(30 + random.IntN(40))
			for range 11 {
				round, _ := swisspairing.Pair(f)
				f.costOf(t, round)
				if again, _ := swisspairing.Pair(f); !reflect.DeepEqual(again, round) {
					t.Fatalf("the same field gets %+v and %+v", round, again)
				}
				f.play(round, random)
				f = f.withoutOneAtTimes(random)
			}
		})
	}
}

func TestAtFirstTheUpperHalfMeetsTheLowerAndTheLastSeedHasTheBye(t *testing.T) {
	want := swisspairing.Round{
		Games: []rules.BySide[string]{{White: "1", Black: "4"}, {White: "5", Black: "2"}, {White: "3", Black: "6"}},
		Bye:   "7",
	}
	if got, _ := swisspairing.Pair(newField(7)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAmongEqualScoresEachGetsTheSideThatIsDue(t *testing.T) {
	f := newField(4)
	for i, side := range []rules.Side{rules.White, rules.Black, rules.White, rules.Black} {
		f[i].Sides = []rules.Side{side}
	}
	round, _ := swisspairing.Pair(f)
	for _, game := range round.Games {
		if f.find(game.White).Sides[0] != rules.Black || f.find(game.Black).Sides[0] != rules.White {
			t.Errorf("%+v repeats a side", game)
		}
	}
	f.costOf(t, round)
}

// BenchmarkTheLargestSwiss pairs all of its rounds.
func BenchmarkTheLargestSwiss(b *testing.B) {
	const players, rounds = 256, 20
	for b.Loop() {
		f, random := newField(players), rand.New(rand.NewPCG(1, 0))
		for range rounds {
			round, found := swisspairing.Pair(f)
			if !found {
				b.Fatal("there is no pairing")
			}
			f.play(round, random)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Milliseconds())/float64(b.N*rounds), "ms/round")
}
