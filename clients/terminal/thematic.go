package terminal

import (
	"context"
	"fmt"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// opening returns a tournament's set moves as players write them, or their ids if the server does not answer.
func (s *session) opening(ctx context.Context, t *turnpost.Tournament) []string {
	request := turnpost.AnalysisRequest{Variant: t.Variant, Options: t.Options, Position: t.StartPosition, Moves: t.StartMoves}
	line, err := s.client.AnalysePosition(ctx, request)
	if err != nil {
		return t.StartMoves
	}
	texts := make([]string, len(line.Played))
	for i, move := range line.Played {
		texts[i] = moveText(&move)
	}
	return texts
}

func ratingLimits(limits turnpost.RatingRange) string {
	switch {
	case limits.Max == 0:
		return fmt.Sprintf("from %d", limits.Min)
	case limits.Min == 0:
		return fmt.Sprintf("up to %d", limits.Max)
	}
	return fmt.Sprintf("from %d to %d", limits.Min, limits.Max)
}
