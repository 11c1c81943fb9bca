package game

import "github.com/turnpost/turnpost/domain/refusal"

// ErrBlocked does not say which of the two has blocked the other.
var ErrBlocked = refusal.New(refusal.Forbidden, "blocked", "one of you has blocked the other")

// ErrUnavailable refuses to involve a player who cannot play.
var ErrUnavailable = notPossible("unavailable_player", "that player is suspended, or has left the server")

// Addressee returns the player whom a command challenges, if it challenges anyone.
func Addressee(command Command) string {
	switch c := command.(type) {
	case Challenge:
		return c.Opponent
	case Rematch:
		return c.Of.Other(c.Player)
	}
	return ""
}

// Other returns the one of the game's two players who is not a player.
func (g Game) Other(player string) string {
	if player == g.Challenger {
		return g.Opponent
	}
	return g.Challenger
}

func (f Facts) barsMeeting(other string) error {
	switch {
	case f.Unavailable[other]:
		return ErrUnavailable
	case f.Blocked:
		return ErrBlocked
	}
	return nil
}

func (c Challenge) checkRange() error {
	switch {
	case c.Range != RatingRange{} && c.Opponent != "":
		return refusal.New(refusal.Invalid, "range_with_opponent", "rating_range is for an open challenge, and this one has an opponent").In("rating_range")
	case c.Range.Max != 0 && c.Range.Min > c.Range.Max:
		return refusal.New(refusal.Invalid, "empty_range", "rating_range has its min above its max").In("rating_range")
	}
	return nil
}

func (r RatingRange) bars(rating int) error {
	switch {
	case rating != 0 && rating < r.Min:
		return refusal.New(refusal.Forbidden, "rating_range", "this challenge is for a rating of at least %d, and yours is %d", r.Min, rating)
	case r.Max != 0 && rating > r.Max:
		return refusal.New(refusal.Forbidden, "rating_range", "this challenge is for a rating of at most %d, and yours is %d", r.Max, rating)
	}
	return nil
}
