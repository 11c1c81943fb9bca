package club

import (
	"time"

	"github.com/turnpost/turnpost/domain/internal/refuse"
)

// NameCleared takes away a player's display name, and every earlier one. Their username is shown in its place.
// It is the club's event and not the account's, so that the act stays on record after an erasure.
type NameCleared Appointed

// BioCleared is the same of a player's bio.
type BioCleared Appointed

func (NameCleared) apply(s State, _ time.Time) State { return s }

func (BioCleared) apply(s State, _ time.Time) State { return s }

// ClearProfile clears a player's display name, their bio, or both.
// Directors cannot clear their own, because that would also take the text out of a report about them.
type ClearProfile struct {
	Act
	Player    string
	Name, Bio bool
}

func (c ClearProfile) decide(State, time.Time) ([]Event, error) {
	switch {
	case !c.Name && !c.Bio:
		return nil, refuse.ErrNothingToClear
	case c.Player == c.Director:
		return nil, refuse.ErrClearsOwnText
	}
	var events []Event
	if c.Name {
		events = append(events, NameCleared{c.Act, c.Player})
	}
	if c.Bio {
		events = append(events, BioCleared{c.Act, c.Player})
	}
	return events, nil
}
