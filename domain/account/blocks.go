package account

import (
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/refusal"
)

// MaxBlocks is how many players one may block.
const MaxBlocks = 1000

// Blocked stops challenges, invitations and messages between the account and a player.
type Blocked struct {
	Player string `json:"player"`
}

// Unblocked ends that.
type Unblocked struct {
	Player string `json:"player"`
}

func (e Blocked) apply(s State, at time.Time) State {
	s = Unblocked(e).apply(s, at)
	s.blocked = append(s.blocked, e.Player)
	return s
}

func (e Unblocked) apply(s State, _ time.Time) State {
	s.blocked = slices.DeleteFunc(slices.Clone(s.blocked), func(player string) bool { return player == e.Player })
	return s
}

// Block blocks a player, who may be blocked already.
type Block Blocked

func (c Block) decide(s State, _ Facts) ([]Event, error) {
	switch {
	case !s.Exists():
		return nil, errNoAccount
	case c.Player == s.ID:
		return nil, refusal.New(refusal.Invalid, "yourself", "the username is your own, and you cannot block yourself").In("username")
	case len(s.blocked) >= MaxBlocks && !slices.Contains(s.blocked, c.Player):
		return nil, refusal.New(refusal.NotPossible, "too_many_blocks", "you have blocked %d players, which is the limit", MaxBlocks)
	}
	return []Event{Blocked(c)}, nil
}

// Unblock leaves a player unblocked.
type Unblock Unblocked

func (c Unblock) decide(s State, _ Facts) ([]Event, error) {
	if !s.Exists() {
		return nil, errNoAccount
	}
	return []Event{Unblocked(c)}, nil
}
