package game

import (
	"slices"

	"github.com/turnpost/turnpost/domain/rules"
)

// A MatchGame is how one game of a match ended.
type MatchGame struct {
	Outcome rules.Outcome `json:"outcome"`
	// Version shows the game's last board, and Ply is its last move.
	Version int `json:"version"`
	Ply     int `json:"ply"`
}

// Match returns the match that is being played on the game's board, with the games that
// have ended. Its length is 0 if there is none.
func (g Game) Match(board rules.Position) (rules.Match, []MatchGame) {
	played, ok := board.(rules.MatchPosition)
	if !ok || played.Match().Length == 0 {
		return rules.Match{}, nil
	}
	match, games := played.Match(), g.Scored
	if g.Result != nil {
		games = append(slices.Clip(games), MatchGame{Outcome: *g.Result, Version: g.Version, Ply: g.Ply})
	}
	if g.Result != nil || g.betweenGames() { // a board holds the score from before its own game
		match = match.Scoring(games[len(games)-1].Outcome)
	}
	return match, games
}

// betweenGames is true only at the version that shows the last board of a game of a match.
func (g Game) betweenGames() bool {
	return g.Status == StatusPlaying && g.Turn == "" && !g.Referred
}

// settles returns an outcome of the game on the board as the outcome of it all, or as what it scores in a match that goes on.
func (t *table) settles(outcome rules.Outcome) (final, scored *rules.Outcome) {
	if played, ok := t.position.(rules.MatchPosition); ok {
		if _, goesOn := played.Next(outcome); goesOn {
			return nil, &outcome
		}
	}
	return &outcome, nil
}

// nextGame sets up the game that follows the one just scored.
func (t *table) nextGame() {
	next, _ := t.position.(rules.MatchPosition).Next(t.state.Scored[len(t.state.Scored)-1].Outcome)
	var event NextGameStarted
	t.position, event.Board = t.state.Dice.settle(next)
	t.record(event)
}
