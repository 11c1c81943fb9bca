package game

import (
	"slices"

	"github.com/turnpost/turnpost/domain/analysis"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/variants"
)

var errEndsInRoll = refusal.New(refusal.Invalid, "ends_in_roll",
	"the moves cannot end with roll; leave it out, and choose it once the game has begun").In("moves")

var errRatedFromPosition = refusal.New(refusal.Invalid, "rated_from_position", "a game from a set position cannot be rated").In("rated")

// playSetup plays the moves of a challenge from its position, and checks that a game can start from the result.
func playSetup(setup analysis.Setup) (analysis.Line, error) {
	if variant, _ := variants.Find(setup.Variant); leavesStartToLot(setup, variant) && len(setup.Moves) > 0 {
		return analysis.Line{}, errMovesWithoutStart
	}
	line, err := analysis.Play(setup)
	if err != nil {
		return analysis.Line{}, err
	}
	if err := checkOptionsKept(line, setup.Options); err != nil {
		return analysis.Line{}, err
	}
	hasMoves := len(line.Plies) > 0
	if err := checkPlayable(line.End); err != nil {
		if hasMoves {
			return analysis.Line{}, refusal.Blame("moves", err)
		}
		return analysis.Line{}, refusal.Blame("position", err)
	}
	if hasMoves && line.Plies[len(line.Plies)-1].Move.Kind == rules.KindRoll {
		return analysis.Line{}, errEndsInRoll // a stored position cannot show that the player has already chosen to roll
	}
	return line, nil
}

// checkOptionsKept refuses a position that overrides a given option, because the game would differ from the one asked for.
func checkOptionsKept(line analysis.Line, given rules.Options) error {
	asked, err := line.Variant.Settle(given)
	if err != nil {
		return err
	}
	for _, option := range line.Variant.Options {
		if name := option.Name; given[name] != nil && asked[name] != line.Options[name] {
			return refusal.Of(refusal.Invalid, "option_overruled",
				"the position sets the option {option} to {value}, and the challenge asks for {asked_value}",
				name, line.Options[name], asked[name]).In("options." + name)
		}
	}
	return nil
}

func isUsualStart(line analysis.Line) bool {
	start := line.Start.String()
	return start == line.Variant.New(line.Options).Start().String() || slices.Contains(line.Variant.Starts, start)
}

func checkPlayable(position rules.Position) error {
	if outcome, over := position.Outcome(); over {
		return refusal.Of(refusal.InvalidPosition, "already_over",
			"a game cannot start from a position that is already over ({ending})", outcome.Reason)
	}
	// Three turns cover the dice that the position gives, and then every roll of each side.
	if !anyoneCanMove(position, 3) {
		return refusal.New(refusal.InvalidPosition, "deadlock", "neither side can ever move in this position")
	}
	return nil
}

// anyoneCanMove reports whether, within a number of turns, some roll allows a move other than a pass.
func anyoneCanMove(position rules.Position, turns int) bool {
	if turns == 0 {
		return false
	}
	position = skipCubeDecision(position)
	var passed rules.Position
	for _, thrown := range rules.Thrown(position) {
		pass, forced := forcedPass(thrown)
		if !forced {
			return true
		}
		passed = thrown.Play(pass)
	}
	return anyoneCanMove(passed, turns-1)
}

// skipCubeDecision returns the position after the side to move has chosen to roll, or has taken a double.
func skipCubeDecision(position rules.Position) rules.Position {
	if withDice, ok := position.(rules.DicePosition); ok && withDice.Dice() == (rules.Roll{}) {
		for _, move := range position.Moves() {
			if move.Kind == rules.KindRoll || move.Kind == rules.KindTake {
				return position.Play(move)
			}
		}
	}
	return position
}
