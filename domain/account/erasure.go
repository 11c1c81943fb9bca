package account

import (
	"time"

	"github.com/turnpost/turnpost/domain/internal/refuse"
)

// Erased is the last event of an account, and the only one that is kept.
type Erased struct {
	// Tokens holds the ids of the tokens that stop working.
	Tokens []string `json:"tokens,omitempty"`
}

func (Erased) apply(State, time.Time) State {
	return State{Erased: true}
}

// Erase erases an account. The caller must have checked its password.
type Erase struct {
	// PasswordHash is described in [LogIn].
	PasswordHash string
}

func (c Erase) decide(s State, facts Facts) ([]Event, error) {
	if !s.Exists() || c.PasswordHash != s.PasswordHash {
		return nil, ErrWrongLogin
	}
	return []Event{s.erasure(facts.Now)}, nil
}

// EraseWaiting is a director's erasure of a member who is [State.Waiting]. Any other account is its player's alone to erase.
type EraseWaiting struct{}

func (EraseWaiting) decide(s State, facts Facts) ([]Event, error) {
	if !s.Waiting() {
		return nil, refuse.NotPossible("not_waiting", "a director can erase only an imported member who has never chosen a password")
	}
	return []Event{s.erasure(facts.Now)}, nil
}

func (s State) erasure(now time.Time) Erased {
	var erased Erased
	for _, token := range s.LiveTokens(now) {
		erased.Tokens = append(erased.Tokens, token.ID)
	}
	return erased
}
