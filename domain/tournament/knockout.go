package tournament

import (
	"slices"

	"github.com/turnpost/turnpost/domain/rules"
)

// drawsToSettle is how many drawn games send the higher seed through.
const drawsToSettle = 2

// firstRound places the seeds so that the highest get the byes, and meet each other as late as can be.
func firstRound(seeds []string) []string {
	order := []int{0}
	for len(order) < len(seeds) {
		var next []int
		for _, seed := range order {
			next = append(next, seed, 2*len(order)-1-seed)
		}
		order = next
	}
	places := make([]string, len(order))
	for i, seed := range order {
		if seed < len(seeds) {
			places[i] = seeds[seed]
		}
	}
	return places
}

// A Tie is the meeting of two places of a knockout.
type Tie struct {
	Round int
	// Players has the higher seed first, and an empty id for a bye.
	Players [2]string
	Games   []string
	// Settled is whether it is over. Winner is empty until then, and if no one is left.
	Settled bool
	Winner  string
	// next is the game that it lacks, if it lacks one.
	next *Pairing
}

// Ties returns those of each round of a knockout that has begun.
func (s State) Ties(results Results) (ties []Tie) {
	for round := range s.Bracket {
		ties = append(ties, s.tiesOf(round+1, results)...)
	}
	return ties
}

func (s State) tiesOf(round int, results Results) (ties []Tie) {
	for pair := range slices.Chunk(s.Bracket[round-1], 2) {
		t := Tie{Round: round, Players: [2]string(pair)}
		if pair[0] == "" || pair[1] != "" && slices.Index(s.Players, pair[1]) < slices.Index(s.Players, pair[0]) {
			t.Players = [2]string{pair[1], pair[0]}
		}
		if t = s.play(t, results); round < len(s.Bracket) { // a later withdrawal does not change who went through
			t.Settled, t.Winner = true, s.Bracket[round][len(ties)]
		}
		ties = append(ties, t)
	}
	return ties
}

// play works out a tie from its games. The lower seed has white first, since the higher has the draws.
func (s State) play(t Tie, results Results) Tie {
	next := Pairing{Round: t.Round, Players: rules.BySide[string]{White: t.Players[1], Black: t.Players[0]}}
	draws, open := 0, false
	for _, pairing := range s.Pairings {
		if pairing.Round != t.Round || !pairing.has(t.Players[0]) {
			continue
		}
		t.Games, open = append(t.Games, pairing.Game), open || results.open(pairing)
		if outcome := results.Outcome(pairing); outcome != nil && outcome.Winner != "" && t.Winner == "" {
			t.Winner = pairing.Players.Of(outcome.Winner)
		} else if outcome != nil {
			draws, next.Players = draws+1, swapped(pairing.Players)
		}
	}
	switch left := without(without(t.Players[:], s.Withdrawn...), ""); {
	case open:
		t.Winner = ""
		return t
	case t.Winner != "":
	case len(left) == 2 && draws < drawsToSettle:
		t.next = &next
		return t
	case len(left) > 0:
		t.Winner = left[0]
	}
	t.Settled = true
	return t
}

// knockOut pairs what the ties lack, and draws each next round once all of one are settled.
func (p *progress) knockOut() {
	for {
		var lacking []Pairing
		var through []string
		ties := p.tiesOf(len(p.Bracket), p.facts.Results)
		for _, tie := range ties {
			if tie.next != nil {
				lacking = append(lacking, *tie.next)
			} else if tie.Settled {
				through = append(through, tie.Winner)
			}
		}
		if p.pair(lacking); len(through) < len(ties) || len(ties) == 1 {
			return
		}
		p.record(RoundDrawn{Places: through})
	}
}
