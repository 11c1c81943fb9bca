package game

import (
	"cmp"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
)

var (
	errNotChallenged = refusal.New(refusal.Forbidden, "not_yours", "this challenge is addressed to another player")
	errOwnChallenge  = refusal.New(refusal.Forbidden, "not_yours", "you cannot accept your own challenge")
)

// Accept accepts a challenge and starts the game.
type Accept struct {
	By
	// Entropy is the accepting player's contribution to the dice rolls.
	Entropy string
}

func (c Accept) decide(s State, facts Facts) ([]Event, error) {
	if err := c.check(s, facts); err != nil {
		return nil, err
	}
	side := s.Terms.Side
	if side == "" {
		side = [2]rules.Side{rules.White, rules.Black}[facts.Chance[0]%2]
	}
	players := rules.BySide[string]{}.With(side, s.Challenger).With(side.Other(), c.Player)
	accepted := Accepted{Opponent: c.Player, Players: players, LastMove: s.LastMove}
	if s.Dice.Seed != nil {
		accepted.Entropy = c.Entropy
	}
	if s.Terms.StartByLot {
		starts := s.Variant().Starts
		s.Position = starts[facts.drawLot(len(starts))]
	}
	position, err := s.firstPosition()
	if err != nil {
		return nil, err
	}
	s.Dice.Entropy = accepted.Entropy
	position, accepted.Board = s.Dice.rollIfDue(position)
	b := eventBuilder{state: s, position: position, now: facts.Now}
	b.add(accepted)
	b.playAutomaticMoves(facts)
	return b.events, nil
}

func (c Accept) check(s State, facts Facts) error {
	allowed := s.Open || c.Player == s.Opponent
	whyNot := errNotChallenged
	if c.Player == s.Challenger {
		allowed, whyNot = false, errOwnChallenge
	}
	if err := s.checkCommand(c.By, allowed, whyNot, StatusWaiting, facts.Now); err != nil {
		return err
	}
	askedByPlayer := s.Fixture == Fixture{} && !facts.auditing
	switch {
	case slices.Contains(s.Barred, c.Player):
		return errLeftBefore
	case askedByPlayer && s.Terms.Rated && !s.Terms.Control.Timed():
		return errRatedUntimed
	case facts.Loads[c.Player].Games >= MaxGames:
		return errTooManyGames
	case facts.Loads[s.Challenger].Games >= MaxGames:
		return errChallengerIsFull
	}
	return cmp.Or(facts.checkOpponent(s.Challenger), s.Terms.Range.check(facts.Rating))
}

// Accepted records the start of the game. If the start was drawn by lot, its position is the one that was drawn.
type Accepted struct {
	Opponent string               `json:"opponent"`
	Players  rules.BySide[string] `json:"players"`
	Entropy  string               `json:"entropy,omitempty"`
	// LastMove is the last of the moves that came with the challenge.
	LastMove *rules.Move `json:"last_move,omitempty"`
	Board
}

func (e Accepted) apply(g Game, at time.Time) Game {
	g.Status, g.StartedAt = StatusPlaying, at
	g.Wait = clock.Countdown{}
	g.Opponent, g.Players = e.Opponent, e.Players
	g.Dice.Entropy = e.Entropy
	g.LastMove = e.LastMove
	if g.Terms.StartByLot {
		g.Terms.Start = e.Position
	}
	g.Clock = g.Clock.Run(e.Turn, at)
	return g.withBoard(e.Board)
}

func (e Accepted) public() (PublicEvent, bool) {
	return PublicEvent{Type: "accepted", Position: e.Position, Rolls: e.Rolls}, true
}

func (e Accepted) audit(s State, at time.Time) error {
	facts := Facts{Now: at}.withLot(slices.Index(s.Variant().Starts, e.Position)) // any of the starts may have been drawn
	if e.Players.Black == s.Challenger {
		facts.Chance[0] = 1 // if the sides were chosen at random, either choice is valid
	}
	return s.auditCommandWith(e, Accept{By: By{Player: e.Opponent}, Entropy: e.Entropy}, facts)
}
