package game

import (
	"github.com/turnpost/turnpost/domain/internal/refuse"
	"github.com/turnpost/turnpost/domain/refusal"
)

// ErrBlocked refuses a command between two players of whom one has blocked the other. It does not reveal which.
var ErrBlocked = refusal.New(refusal.Forbidden, "blocked", "one of you has blocked the other")

// ErrUnavailable refuses a command that involves a suspended or erased player.
var ErrUnavailable = refuse.NotPossible("unavailable_player", "that player is suspended, or has left the server")

// Addressee returns the player whom a command challenges. It is empty for an open challenge and for any other command.
func Addressee(command Command) string {
	switch c := command.(type) {
	case Challenge:
		return c.Opponent
	case Rematch:
		return c.Of.Other(c.Player)
	}
	return ""
}

// checkOpponent refuses a game against a player who is unavailable, or with whom there is a block.
func (f Facts) checkOpponent(opponent string) error {
	switch {
	case f.Unavailable[opponent]:
		return ErrUnavailable
	case f.Blocked:
		return ErrBlocked
	}
	return nil
}

// A RatingRange limits who may accept an open challenge, or join a tournament. Both ends are inclusive, and 0 means no limit.
type RatingRange struct {
	Min int `json:"min,omitempty"`
	Max int `json:"max,omitempty"`
}

func (c Challenge) checkRange() error {
	const field = "rating_range"
	switch {
	case c.Range != RatingRange{} && c.Opponent != "":
		const detail = "rating_range is for an open challenge, and this one has an opponent"
		return refusal.New(refusal.Invalid, "range_with_opponent", detail).In(field)
	case c.Range.Max != 0 && c.Range.Min > c.Range.Max:
		return refusal.New(refusal.Invalid, "empty_range", "rating_range has its min above its max").In(field)
	}
	return nil
}

// check refuses a rating outside the range. A rating of 0 is unknown, and passes.
func (r RatingRange) check(rating int) error {
	switch {
	case rating != 0 && rating < r.Min:
		const detail = "this challenge is for a rating of at least {limit}, and yours is {rating}"
		return refusal.Of(refusal.Forbidden, "rating_range", detail, r.Min, rating)
	case r.Max != 0 && rating > r.Max:
		const detail = "this challenge is for a rating of at most {limit}, and yours is {rating}"
		return refusal.Of(refusal.Forbidden, "rating_range", detail, r.Max, rating)
	}
	return nil
}
