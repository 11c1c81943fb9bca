package view

import (
	"slices"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/variants"
)

// startNumber returns the number of a start, or nil if it has none or is yet to be drawn.
func startNumber(terms game.Terms, begun bool) *int {
	variant, _ := variants.Find(terms.Variant) // an unknown one has no numbered starts
	number := slices.Index(variant.Starts, terms.Start)
	if number < 0 || terms.StartByLot && !begun {
		return nil
	}
	return &number
}
