package game

import (
	"time"

	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/rules"
)

// Settle returns the terms that a challenge asks for, with its options and position as a game keeps them, or the refusal that it would get.
func (c Challenge) Settle() (Terms, error) {
	c.Challenger, c.Opponent = "anyone", ""
	events, err := c.decide(State{}, Facts{})
	if err != nil {
		return Terms{}, err
	}
	return events[len(events)-1].(Challenged).Terms, nil
}

// Pair makes and starts a game of a tournament, unless that is done. No limit and no block stands in its way.
type Pair struct {
	ID      string
	Fixture Fixture
	Players rules.BySide[string]
	Terms   Terms
}

func (c Pair) decide(s State, facts Facts) ([]Event, error) {
	if s.Exists() {
		return nil, nil
	}
	facts = Facts{Now: facts.Now, Chance: facts.Chance, PlaysForced: facts.PlaysForced}
	challenge := c.Terms.challenge(nil)
	challenge.ID, challenge.Challenger, challenge.Opponent = c.ID, c.Players.White, c.Players.Black
	challenge.Side, challenge.fixture = rules.White, c.Fixture
	made, err := challenge.decide(s, facts)
	if err != nil {
		return nil, err
	}
	for _, event := range made {
		s = Evolve(s, event, facts.Now)
	}
	begun, err := Accept{By: By{Player: c.Players.Black}}.decide(s, facts)
	return append(made, begun...), err
}

// Referred stops play and both clocks, and leaves the game to a director. A player may still resign.
type Referred struct {
	// Left is the time of the side that was to move.
	Left clock.Millis `json:"left_ms,omitempty"`
}

func (e Referred) apply(g Game, _ time.Time) Game {
	g.Referred, g.Clock = true, g.Clock.Stop(e.Left)
	return g.atRest()
}

// Refer does that to a game in play, at its tournament's closing date. It is the server's own command.
type Refer struct{}

func (Refer) decide(s State, facts Facts) ([]Event, error) {
	switch {
	case s.Turn == "":
		return nil, nil
	case s.lostOnTime(facts.Now):
		return Tick{}.decide(s, facts)
	}
	return []Event{Referred{Left: s.Clock.Remaining(facts.Now)}}, nil
}
