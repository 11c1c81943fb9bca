package game

import (
	"github.com/turnpost/turnpost/domain/internal/refuse"
	"github.com/turnpost/turnpost/domain/refusal"
)

// MaxRematches is how many times a rematch of one game can be requested.
const MaxRematches = 5

// ErrRematchCancelled refuses a [Rematch] whose id belongs to a cancelled or expired rematch. The caller may try the next id.
var ErrRematchCancelled = refuse.NotPossible("too_many_rematches",
	"{limit} rematches of this game have come to nothing; send a new challenge instead", MaxRematches)

// Rematch challenges the player's opponent from a game that is over, with the sides swapped.
// The caller must derive ID from that game, so that if both players ask, the second accepts the first one's challenge.
type Rematch struct {
	ID     string
	Of     Game
	Player string
	// Entropy is described in [Accept].
	Entropy string
}

func (c Rematch) decide(s State, facts Facts) ([]Event, error) {
	if err := c.Of.Admits(c.Player); err != nil {
		return nil, err
	}
	switch {
	case !c.Of.Over() || c.Of.StartedAt.IsZero():
		return nil, refusal.New(refusal.WrongStatus, string(c.Of.Status), "only a game that has begun and is over can have a rematch")
	case !s.Exists():
		side := c.Of.sideOf(c.Player).Other()
		challenge := c.Of.Terms.challenge(c.Of.StartMoves)
		challenge.ID, challenge.Challenger, challenge.Opponent = c.ID, c.Player, c.Of.Players.Of(side)
		challenge.Side, challenge.rematchOf = side, c.Of.ID
		challenge.Rated = challenge.Rated && len(c.Of.StartMoves) == 0 // a set opening is rated only in its tournament
		return challenge.decide(s, facts)
	case s.Status == StatusCancelled || s.expired(facts.Now):
		return nil, ErrRematchCancelled
	case s.Status != StatusWaiting:
		return nil, refuse.NotPossible("rematch_begun", "the rematch has begun already, as the game {game_id}", s.ID)
	case c.Player == s.Challenger:
		return nil, refuse.NotPossible("already_offered", "your challenge to a rematch still stands, as the game {game_id}", s.ID)
	}
	return Accept{By: By{Player: c.Player}, Entropy: c.Entropy}.decide(s, facts)
}
