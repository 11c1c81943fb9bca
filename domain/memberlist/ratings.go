package memberlist

import (
	"math"
	"regexp"
	"strconv"

	"github.com/turnpost/turnpost/domain/refusal"
)

// The range of a starting rating. It leaves 1.850 and 1,850 one reading each, since 1.85 is no rating.
const (
	minRating = 100
	maxRating = 3999
)

var (
	// ratingForms match the thousands, the rest and the decimals, with a decimal comma and with a decimal point.
	ratingForms = []*regexp.Regexp{
		regexp.MustCompile(`^(?:([1-9])[.'’\pZ]?)?(\d{3})(?:,(\d+))?$`),
		regexp.MustCompile(`^(?:([1-9])[,'’\pZ]?)?(\d{3})(?:\.(\d+))?$`),
	}
	// noRating matches what lists have for a member who is unrated.
	noRating = regexp.MustCompile(`^(|\p{Pd}|0([.,]0+)?)$`)
)

// readRating returns 0 for a cell that holds none. It rounds one with decimals.
func readRating(cell string) (int, *refusal.Error) {
	if noRating.MatchString(cell) {
		return 0, nil
	}
	for _, form := range ratingForms {
		if parts := form.FindStringSubmatch(cell); parts != nil {
			value, _ := strconv.ParseFloat(parts[1]+parts[2]+"."+parts[3], 64) // it has only digits and the point
			if rating := int(math.Round(value)); rating >= minRating && rating <= maxRating {
				return rating, nil
			}
		}
	}
	return 0, refusal.Of(refusal.InvalidFile, "bad_rating",
		"{text} is no rating; write a number from {min} to {max}, or leave the cell empty", refusal.Typed(cell), minRating, maxRating)
}
