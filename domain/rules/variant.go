package rules

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/domain/refusal"
)

// A Variant describes one game.
type Variant struct {
	// ID is the variant's name in the API and in the log.
	ID string
	// Name is its name for people.
	Name    string
	Family  Family
	Options []Option
	Places  []Place
	// Starts holds the first positions by their numbers, if the variant has several. A game that names none draws one by lot.
	Starts []string
	// Dice is whether its positions are [DicePosition] values.
	Dice bool
	// Points is whether its positions are [MatchPosition] values.
	Points bool
	// Draws is whether a game of it can be drawn.
	Draws bool
	// Reconcile adjusts options that depend on one another or on the first position. It may be nil.
	// Settled holds every option, given holds those that the player chose, and position may be empty.
	Reconcile func(settled, given Options, position string) (Options, error)
	// New returns the rules under options that [Variant.Settle] has returned.
	New func(settled Options) Rules
}

// A Family is a group of variants that share their pieces, their notation and their file format.
type Family string

// The families. New ones may be added.
const (
	FamilyChess      Family = "chess"
	FamilyDraughts   Family = "draughts"
	FamilyBackgammon Family = "backgammon"
)

// A Place is where pieces can stand, on a grid that counts from 0 at white's lower left.
type Place struct {
	ID   string
	X, Y int
}

// Recall returns the rules of a stored game from its stored options. It does not check them,
// so a limit that is added later cannot make the game unreadable.
// An option that the variant has gained since then takes its default.
func (v Variant) Recall(stored Options) Rules {
	settled := make(Options, len(v.Options))
	for _, option := range v.Options {
		settled[option.Name] = cmp.Or(stored[option.Name], option.Default)
	}
	return v.New(settled)
}

// Rules settles the given options and returns the rules under them.
func (v Variant) Rules(given Options) (Rules, error) {
	settled, err := v.Settle(given)
	if err != nil {
		return nil, err
	}
	return v.New(settled), nil
}

// Setup settles the given options and returns them with the first position, which
// is the usual one if the text is blank. What a position says overrules an option.
// One of [Variant.Starts] may be given by its number.
func (v Variant) Setup(given Options, position string) (Options, Position, error) {
	position, err := v.spellOut(strings.TrimSpace(position))
	if err != nil {
		return nil, nil, err
	}
	settled, err := v.settle(given, position)
	if err != nil {
		return nil, nil, err
	}
	if position == "" {
		return settled, v.New(settled).Start(), nil
	}
	start, err := v.New(settled).Parse(position)
	if err != nil {
		return nil, nil, refusal.Blame("position", err)
	}
	return settled, start, nil
}

// spellOut returns the start that a text gives the number of. It returns any other text as it is.
func (v Variant) spellOut(position string) (string, error) {
	if v.Starts == nil || position == "" || strings.Trim(position, "-0123456789") != "" {
		return position, nil
	}
	number, err := strconv.Atoi(position)
	if err != nil || number < 0 || number >= len(v.Starts) {
		return "", refusal.Of(refusal.InvalidPosition, "start_number",
			"the starts are numbered from 0 to {max}, and {text} is none of them", len(v.Starts)-1, refusal.Typed(position)).In("position")
	}
	return v.Starts[number], nil
}
