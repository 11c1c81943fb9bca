package tournament_test

import (
	"slices"
	"testing"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/tournament"
)

func inGroups(size, advance int) change {
	return func(p *tournament.Plan) {
		p.Format, p.FormatOptions = tournament.Groups, tournament.FormatOptions{GroupSize: size, Advance: advance}
	}
}

// allDrawn draws every game that is in play.
func (s scene) allDrawn() scene {
	s.t.Helper()
	var commands []tournament.GameCommand
	for _, p := range s.open() {
		commands = append(commands, finish(p, ""))
	}
	return s.running(commands...).settled()
}

func (s scene) lineOf(player string) tournament.Standing {
	table := s.Standings(s.facts.Results)
	return table[slices.IndexFunc(table, func(line tournament.Standing) bool { return line.Player == player })]
}

func TestGroupsAreDealtBackAndForth(t *testing.T) {
	equal(t, "stages", playing(t, 10, inGroups(4, 2)).Stages, [][][]string{{{"1", "6", "7"}, {"2", "5", "8"}, {"3", "4", "9", "10"}}})
}

func TestAtMostHalfOfAGroupGoesOn(t *testing.T) {
	equal(t, "defaults", waiting(t, 0, inGroups(0, 0)).Plan.FormatOptions, tournament.FormatOptions{GroupSize: 7, Advance: 2})
	equal(t, "the default in threes", waiting(t, 0, inGroups(3, 0)).Plan.FormatOptions.Advance, 1)
	for _, bad := range []change{inGroups(7, 4), inGroups(3, 2), inGroups(2, 1), inGroups(16, 1), inGroups(5, -1)} {
		nothing(t).refuses(create(bad), refusal.Invalid, "bad_value")
	}
}

func TestEveryStageIsEvenAndSmallerThanTheLast(t *testing.T) {
	for size := 3; size <= 15; size++ {
		for _, players := range []int{2, size, size + 1, 2*size + 1, 3*size - 1} {
			s, before := playing(t, players, inGroups(size, size/2)), players+1
			for s.Status == game.StatusPlaying {
				var sizes []int
				stage := s.Stages[len(s.Stages)-1]
				for _, group := range stage {
					sizes = append(sizes, len(group))
				}
				field := len(slices.Concat(stage...))
				if field >= before || slices.Max(sizes) > min(size, slices.Min(sizes)+1) {
					t.Fatalf("%d players in groups of %d come to %v", players, size, s.Stages)
				}
				s, before = s.allDrawn(), field
			}
			equal(t, "groups in the last stage", len(s.Stages[len(s.Stages)-1]), 1)
		}
	}
}

func TestTheHigherSeedTakesTheLastPlaceThatGoesOn(t *testing.T) {
	s := playing(t, 8, inGroups(4, 2)).beats("8", "1").allDrawn()
	equal(t, "the winners of the groups, then the second", s.Stages[1], [][]string{{"2", "8", "3", "4"}})
	equal(t, "those who went on", s.Groups(s.facts.Results)[0].Advanced, []string{"8", "4"})
	s.beats("4", "2").allDrawn().wonBy("4")
}

func TestOneWhoHasWithdrawnLeavesTheirPlaceToTheNext(t *testing.T) {
	s := playing(t, 6, inGroups(3, 1)).beats("1", "4").beats("1", "5").and(leave("1")).beats("5", "4").allDrawn()
	equal(t, "the final group", s.Stages[1], [][]string{{"2", "5"}})
	equal(t, "their points", s.lineOf("1").Points, 2)
}

func TestLeavingAGroupEarlyLeavesEarlierStagesAlone(t *testing.T) {
	s := playing(t, 6, inGroups(3, 1)).beats("1", "4").beats("1", "5").allDrawn()
	before := s.Groups(s.facts.Results)[:2]
	s = s.and(leave("1")).settled().wonBy("2")
	equal(t, "the first stage", s.Groups(s.facts.Results)[:2], before)
	line := s.lineOf("1")
	equal(t, "uncounted, points and rank", []any{line.Uncounted, line.Points, line.Rank}, []any{true, 2.0, 2})
}

func TestGroupsEndWhenOneOrNoneIsLeftToGoOn(t *testing.T) {
	s := playing(t, 4, inGroups(3, 1)).and(leave("1"), leave("4"))
	s.settled().beats("3", "2").wonBy("3")
	s.and(leave("2"), leave("3")).settled().wonBy()
}

func TestAGameOfAGroupCanBeAnnulledUntilTheNextStageBegins(t *testing.T) {
	s := playing(t, 4, inGroups(3, 1)).beats("4", "1")
	s = s.and(s.void(0)).settled().beats("3", "2").inPlay("1-3").beats("3", "1").wonBy("3")
	s.refuses(s.void(1), refusal.NotPossible, "next_round_begun")
	s.and(s.void(2)).settled().wonBy()
}
