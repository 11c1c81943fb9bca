package bot

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/turnpost/turnpost/clients/turnpost"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/variants"
)

const (
	// effort is about how many positions one choice looks at.
	effort  = 2000
	deepest = 8
	won     = 1_000_000
)

// Search is a [Chooser] for every variant that is quick, and as strong as a beginner. It looks ahead with the rules packages.
func Search(_ context.Context, game *turnpost.Game) (string, error) {
	variant, err := variants.Find(game.Variant)
	if err != nil {
		return game.LegalMoves[0].Move, nil //nolint:nilerr // a newer server's variant is still played, if badly
	}
	ruleset, err := variant.Rules(rules.Options(game.Options))
	if err != nil {
		return "", err
	}
	position, err := ruleset.Resume(game.Position, slices.Values([]string{}))
	if err != nil {
		return "", err
	}
	return choose(variant, position, rand.Shuffle).ID, nil
}

// choose shuffles the moves, so that equal ones vary and a game does not go round in circles.
func choose(variant rules.Variant, position rules.Position, shuffle func(int, func(i, j int))) rules.Move {
	moves := slices.Clone(position.Moves())
	shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if withDice, ok := position.(rules.DicePosition); ok {
		return chooseWithDice(withDice, moves)
	}
	s := search{me: position.Turn(), judge: newJudge(variant), left: effort}
	for depth := 1; depth <= deepest && len(moves) > 1; depth++ {
		best, value := 0, math.MinInt
		for i, move := range moves {
			if v := s.value(position.Play(move), depth-1, value, math.MaxInt); v > value && s.left > 0 {
				best, value = i, v
			}
		}
		// The best so far goes first. It has then been looked at even if the next depth is cut short.
		if moves[0], moves[best] = moves[best], moves[0]; s.left <= 0 {
			break
		}
	}
	return moves[0]
}

type search struct {
	me    rules.Side
	judge judge
	left  int
}

// value is minimax with alpha-beta pruning. It asks whose turn it is, since a side that huffs moves again.
func (s *search) value(position rules.Position, depth, floor, ceiling int) int {
	s.left--
	if outcome, over := position.Outcome(); over {
		return map[rules.Side]int{s.me: won + depth, s.me.Other(): -won - depth}[outcome.Winner]
	}
	if depth == 0 || s.left <= 0 {
		return s.judge.value(position, s.me)
	}
	mine := position.Turn() == s.me
	for _, move := range position.Moves() {
		if value := s.value(position.Play(move), depth-1, floor, ceiling); mine {
			floor = max(floor, value)
		} else {
			ceiling = min(ceiling, value)
		}
		if floor >= ceiling || s.left <= 0 {
			break
		}
	}
	if mine {
		return floor
	}
	return ceiling
}
