package tournament

import "github.com/turnpost/turnpost/domain/refusal"

// checkRating refuses a rating outside the tournament's range. It is checked on entry alone, so a player whose rating then moves stays in.
func (p Plan) checkRating(rating int) error {
	switch limits := p.Terms.Range; {
	case rating < limits.Min:
		const detail = "this tournament is for a rating of at least {limit}, not {rating}"
		return refusal.Of(refusal.Forbidden, "rating_range", detail, limits.Min, rating)
	case limits.Max != 0 && rating > limits.Max:
		const detail = "this tournament is for a rating of at most {limit}, not {rating}"
		return refusal.Of(refusal.Forbidden, "rating_range", detail, limits.Max, rating)
	}
	return nil
}
