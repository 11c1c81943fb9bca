package request

import (
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/domain/game"
)

// RatingRange returns the range that a request asks for. One that is left out has no limits.
func RatingRange(asked *oas.RatingRange) game.RatingRange {
	limits := Value(asked)
	return game.RatingRange{Min: Value(limits.Min), Max: Value(limits.Max)}
}
