package tournament

import (
	"slices"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/internal/lists"
	"github.com/turnpost/turnpost/domain/rules"
)

// A Standing is one player's row in the table.
type Standing struct {
	Player string
	// Rank and Seed count from 1. Players who are level on every tie-break share a rank.
	Rank, Seed int
	Withdrawn  bool
	// Uncounted is set for a player who left a round robin early. They rank last, with no points.
	Uncounted           bool
	Wins, Draws, Losses int
	Points              float64
	// SonnebornBerger adds up, over the player's games, the points of each beaten opponent and half those of each drawn one.
	SonnebornBerger float64
	Meetings        []Meeting
	// Buchholz is nil except in a Swiss. Bye is the round in which the player had one there, or 0. Its point is among their Points.
	Buchholz *float64
	Bye      int
}

// A Meeting is one game in the crosstable, from the point of view of one of its players.
type Meeting struct {
	Game, Opponent string
	Round          int
	Side           rules.Side
	// Points is nil if the game has no result yet, or is annulled.
	Points   *float64
	Annulled bool
	// Uncounted is set if either player is uncounted. The game then keeps its Points, but they add to no total.
	Uncounted bool
}

// Standings returns the table, ranked by the rules of the tournament's format.
func (s State) Standings(results Results) []Standing {
	format, known := formats[s.Plan.Format]
	if !known {
		return nil
	}
	return format.standings(s, results)
}

// Winners returns the players who have won a finished tournament.
func (s State) Winners(results Results) []string {
	format, known := formats[s.Plan.Format]
	if !known || s.Status != game.StatusFinished {
		return nil
	}
	return format.winners(s, results)
}

// rank sorts a table, the best player first, and sets each Rank. Players who compare as equal share a rank.
func rank(table []Standing, compare func(a, b Standing) int) []Standing {
	slices.SortStableFunc(table, compare)
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && compare(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

// seedIndexes maps each player to their index in [State.Players].
func (s State) seedIndexes() map[string]int {
	indexes := make(map[string]int, len(s.Players))
	for i, player := range s.Players {
		indexes[player] = i
	}
	return indexes
}

// blankTable returns the table in the order of seeding, with no games in it.
func (s State) blankTable() []Standing {
	withdrawn, uncounted := lists.Set(s.Withdrawn), lists.Set(s.Uncounted)
	table := make([]Standing, len(s.Players))
	for i, player := range s.Players {
		table[i] = Standing{Player: player, Seed: i + 1, Withdrawn: withdrawn[player], Uncounted: uncounted[player]}
	}
	return table
}

// scores returns the table in the order of seeding, with everything filled in except the ranks.
func (s State) scores(results Results) []Standing {
	table, seeds, uncounted := s.blankTable(), s.seedIndexes(), lists.Set(s.Uncounted)
	for _, bye := range s.Byes {
		if i, plays := seeds[bye.Player]; plays {
			table[i].Bye, table[i].Points = bye.Round, 1
		}
	}
	for _, pairing := range s.Pairings {
		for _, side := range []rules.Side{rules.White, rules.Black} {
			if i, plays := seeds[pairing.Players.Of(side)]; plays {
				table[i].add(Meeting{
					Game: pairing.Game, Opponent: pairing.Players.Of(side.Other()), Round: pairing.Round, Side: side,
					Points: pointsOf(results.Outcome(pairing), side), Annulled: pairing.isVoided(),
					Uncounted: uncounted[pairing.Players.White] || uncounted[pairing.Players.Black],
				})
			}
		}
	}
	for i, standing := range table {
		for _, meeting := range standing.Meetings {
			if opponent, plays := seeds[meeting.Opponent]; plays && meeting.counts() {
				table[i].SonnebornBerger += *meeting.Points * table[opponent].Points
			}
		}
	}
	return table
}

// counts reports whether the game has a result that adds to the totals.
func (m Meeting) counts() bool {
	return m.Points != nil && !m.Uncounted
}

func (s *Standing) add(meeting Meeting) {
	s.Meetings = append(s.Meetings, meeting)
	if !meeting.counts() {
		return
	}
	s.Points += *meeting.Points
	switch *meeting.Points {
	case 1:
		s.Wins++
	case 0:
		s.Losses++
	default:
		s.Draws++
	}
}

func pointsOf(outcome *rules.Outcome, side rules.Side) *float64 {
	switch {
	case outcome == nil:
		return nil
	case outcome.Winner == "":
		return new(0.5)
	case outcome.Winner == side:
		return new(1.0)
	}
	return new(0.0)
}
