package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/dice"
	"github.com/turnpost/turnpost/domain/rules"
)

// Dice holds a game's rolls and the inputs that determine them. The zero value is a game without dice.
type Dice struct {
	// Seed is secret until [Game.Over], and so are the seeds in Earlier.
	Seed    dice.Seed  `json:"seed"`
	Entropy string     `json:"entropy,omitempty"`
	Rolls   dice.Rolls `json:"rolls,omitempty"`
	// Earlier holds the seeds that were replaced when the server was restored from a backup or the game was reopened, oldest first.
	Earlier []EarlierSeed `json:"earlier,omitempty"`
}

// An EarlierSeed is a seed that has been replaced.
type EarlierSeed struct {
	Seed dice.Seed `json:"seed"`
	// RollCount is how many rolls the game had when the seed was replaced.
	RollCount int `json:"roll_count"`
}

// rollIfDue throws the game's next rolls for as long as dice are due. It returns the resulting position, and that as a [Board].
func (d Dice) rollIfDue(position rules.Position) (rules.Position, Board) {
	var rolls []rules.Roll
	if withDice, ok := position.(rules.DicePosition); ok {
		for withDice.DiceDue() {
			roll := d.Seed.Roll(d.Entropy, d.Rolls.Count()+len(rolls))
			withDice = withDice.Throw(roll)
			rolls = append(rolls, roll)
		}
		position = withDice
	}
	claim, _ := position.Claim()
	return position, Board{Position: position.String(), Turn: position.Turn(), Rolls: rolls, Claimable: claim.Reason}
}

// Reseed replaces the dice seed of a game that was restored from a backup, because its players may have seen the next rolls.
// It does nothing to a game that is over or has no dice. Only the server gives this command.
type Reseed struct{}

var _ Command = Reseed{}

func (Reseed) decide(s State, facts Facts) ([]Event, error) {
	if s.Over() || s.Dice.Seed == nil {
		return nil, nil
	}
	return []Event{DiceReseeded{Seed: facts.Chance[:]}}, nil
}

// DiceSeeded records the seed that determines a game's rolls. It is secret.
type DiceSeeded struct {
	Seed dice.Seed `json:"seed"`
}

func (e DiceSeeded) apply(g Game, _ time.Time) Game {
	g.Dice.Seed = e.Seed
	return g
}

func (DiceSeeded) public() (PublicEvent, bool) {
	return PublicEvent{}, false
}

func (e DiceSeeded) audit(s State, _ time.Time) error {
	if s.Exists() || s.Dice.Seed != nil {
		return errors.New("the dice are seeded once, before the challenge")
	}
	return auditSeedLength(e.Seed)
}

// DiceReseeded records a new seed for the remaining rolls. The players see the seed's commitment, but not the seed.
type DiceReseeded struct {
	Seed dice.Seed `json:"seed"`
}

func (e DiceReseeded) apply(g Game, _ time.Time) Game {
	g.Dice.Earlier = append(slices.Clip(g.Dice.Earlier), EarlierSeed{Seed: g.Dice.Seed, RollCount: g.Dice.Rolls.Count()})
	g.Dice.Seed = e.Seed
	return g
}

func (e DiceReseeded) public() (PublicEvent, bool) {
	return PublicEvent{Type: "dice_reseeded", Commitment: e.Seed.Commitment()}, true
}

func (e DiceReseeded) audit(s State, _ time.Time) error {
	if !s.Exists() || s.Dice.Seed == nil {
		return errors.New("only a game with dice is given another seed")
	}
	return auditSeedLength(e.Seed)
}

func auditSeedLength(seed dice.Seed) error {
	if len(seed) != len(Facts{}.Chance) {
		return fmt.Errorf("the seed has %d bytes", len(seed))
	}
	return nil
}
