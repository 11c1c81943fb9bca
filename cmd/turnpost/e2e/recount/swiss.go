package recount

import (
	"slices"
	"strings"
	"testing"
)

// swiss wants every round to have been played, by the rules of who may meet whom.
func (cup tournament) swiss(t *testing.T) standings {
	t.Helper()
	var table []line
	for _, p := range cup.Players {
		_, left := cup.withdrawal(p, cup.Rounds)
		l := line{Player: p, Seed: cup.seed(p), Withdrawn: left, Counted: true, Bye: cup.checkRounds(t, p)}
		if l.Bye != 0 {
			l.Points = 1
		}
		table = append(table, l)
	}
	tally(table, cup.games)
	for i, l := range table {
		if l.Bye != 0 {
			table[i].Buchholz = l.Points
		}
		for _, g := range cup.games {
			if opponent, _, scored := g.score(l.Player); scored {
				table[i].Buchholz += table[cup.seed(opponent)-1].Points + float64(cup.Rounds-cup.lastRound(opponent))/2
			}
		}
	}
	rank(table, func(l line) []float64 { return []float64{l.Points, l.Buchholz, l.SonnebornBerger, float64(l.Wins)} })
	return standings{Table: table}
}

func (cup tournament) lastRound(p player) int {
	if w, left := cup.withdrawal(p, cup.Rounds); left {
		return w.Round
	}
	return cup.Rounds
}

// checkRounds holds a player's games to the rules, and returns the round of their bye, or 0.
func (cup tournament) checkRounds(t *testing.T, p player) (bye int) {
	t.Helper()
	sides, met := "", map[player]bool{}
	for round := 1; round <= cup.Rounds; round++ {
		games := slices.DeleteFunc(slices.Clone(cup.games), func(g game) bool { return g.Tournament.Round != round || !g.has(p) })
		switch {
		case round > cup.lastRound(p):
			same(t, p.Username+"'s games after leaving", len(games), 0)
		case len(games) == 0 && bye == 0:
			bye = round
		case len(games) != 1:
			t.Fatalf("%s has %d games in round %d, and a bye in round %d", p.Username, len(games), round, bye)
		default:
			opponent, _, _ := games[0].score(p)
			sides += map[bool]string{true: "w", false: "b"}[games[0].Players.White == p]
			lead := strings.Count(sides, "w") - strings.Count(sides, "b")
			if met[opponent] || max(lead, -lead) > 2 || strings.HasSuffix(sides, "www") || strings.HasSuffix(sides, "bbb") {
				t.Errorf("%s meets %s in round %d, after %v, and has the sides %s", p.Username, opponent.Username, round, met, sides)
			}
			met[opponent] = true
		}
	}
	return bye
}
