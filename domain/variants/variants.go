// Package variants is the table of the games that turnpost plays.
package variants

import (
	"slices"
	"strings"

	"github.com/turnpost/turnpost/domain/backgammon"
	"github.com/turnpost/turnpost/domain/chess"
	"github.com/turnpost/turnpost/domain/draughts"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
)

var all = []rules.Variant{
	chess.Variant(),
	draughts.Dam(),
	backgammon.Variant(),
	draughts.English(),
	draughts.Russian(),
	draughts.Brazilian(),
	draughts.International(),
	chess.Chess960(),
}

// All returns every variant.
func All() []rules.Variant {
	return slices.Clone(all)
}

// Find returns the variant with an id, given in any letter case.
func Find(id string) (rules.Variant, error) {
	for _, variant := range all {
		if strings.EqualFold(variant.ID, strings.TrimSpace(id)) {
			return variant, nil
		}
	}
	ids := make([]string, len(all))
	for i, variant := range all {
		ids[i] = variant.ID
	}
	return rules.Variant{}, refusal.Of(refusal.Invalid, "unknown_variant", "there is no variant {text}; the variants are: {known}",
		refusal.Typed(id), ids).In("variant")
}
