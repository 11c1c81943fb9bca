package view

import (
	"math"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/projections/ratings"
)

func whole(value float64) int {
	return int(math.Round(value))
}

func rating(r ratings.Rating, now time.Time) oas.Rating {
	strength := r.At(now)
	return oas.Rating{
		Variant: r.Variant, Rating: strength.Shown(), Deviation: whole(strength.Deviation), Provisional: strength.Provisional(),
		RatedGames: r.Rated, Wins: r.Wins, Draws: r.Draws, Losses: r.Losses, Timeouts: r.Timeouts, StartingRating: OrNil(r.Start),
	}
}

// Leader shows a line of a leaderboard.
func (n Names) Leader(l ratings.Leader, now time.Time) oas.Leader {
	return oas.Leader{Rank: OrNil(l.Rank), Player: n.Player(l.Player), Rating: rating(l.Rating, now)}
}

// RatingChange shows what a game did to a rating.
func RatingChange(c ratings.Change) oas.RatingChange {
	return oas.RatingChange{
		At:          c.At,
		Game:        OrNil(c.Game),
		Before:      whole(c.Before),
		After:       whole(c.After),
		Provisional: c.Provisional,
		Annulment:   c.Annulment,
		Start:       OrNil(c.Opponent == ""),
	}
}

func ratingChanges(g game.Game, changes []ratings.Change) *oas.RatingChanges {
	if !g.Counts() {
		return nil
	}
	var shown oas.RatingChanges
	for _, change := range changes {
		if change.At.After(g.EndedAt) { // it is from a later end of a reopened game
			continue
		}
		if change.Game == g.ID && change.Player == g.Players.White {
			shown.White = RatingChange(change)
		} else if change.Game == g.ID {
			shown.Black = RatingChange(change)
		}
	}
	return &shown
}
