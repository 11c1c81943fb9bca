package tournament

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/rules"
)

// A Standing is one player's line of the table.
type Standing struct {
	Player string
	// Rank is shared by players whom nothing parts. Both it and Seed count from 1.
	Rank, Seed          int
	Withdrawn           bool
	Wins, Draws, Losses int
	Points              float64
	// SonnebornBerger is the points of those beaten, and half of those drawn with, for each game.
	SonnebornBerger float64
	Meetings        []Meeting
	// reached is the last round of a knockout that they are in, and one more for winning it.
	reached int
}

// A Meeting is a game as one of its players has it in the crosstable.
type Meeting struct {
	Game, Opponent string
	Round          int
	Side           rules.Side
	// Points is nil until the game has a result, and if it is Annulled.
	Points   *float64
	Annulled bool
}

// Standings ranks a round robin by points, Sonneborn-Berger and wins, and a knockout by how far each has come.
func (s State) Standings(results Results) []Standing {
	table, points := make([]Standing, len(s.Players)), map[string]float64{}
	ties := s.Ties(results)
	for i, player := range s.Players {
		table[i] = s.standing(player, results, ties)
		table[i].Seed, points[player] = i+1, table[i].Points
	}
	for i, line := range table {
		for _, meeting := range line.Meetings {
			if meeting.Points != nil {
				table[i].SonnebornBerger += *meeting.Points * points[meeting.Opponent]
			}
		}
	}
	order := func(a, b Standing) int {
		if s.Plan.Format == Knockout {
			return cmp.Compare(b.reached, a.reached)
		}
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.SonnebornBerger, a.SonnebornBerger), cmp.Compare(b.Wins, a.Wins))
	}
	slices.SortStableFunc(table, order)
	for i := range table {
		if table[i].Rank = i + 1; i > 0 && order(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

func (s State) standing(player string, results Results, ties []Tie) Standing {
	line := Standing{Player: player, Withdrawn: slices.Contains(s.Withdrawn, player)}
	for _, pairing := range s.Pairings {
		if !pairing.has(player) {
			continue
		}
		meeting := Meeting{Game: pairing.Game, Round: pairing.Round, Side: rules.White, Annulled: pairing.Voided != game.Ruling{}}
		if player == pairing.Players.Black {
			meeting.Side = rules.Black
		}
		meeting.Opponent = pairing.Players.Of(meeting.Side.Other())
		switch outcome := results.Outcome(pairing); {
		case outcome == nil:
		case outcome.Winner == "":
			line.Draws, meeting.Points = line.Draws+1, new(0.5)
		case outcome.Winner == meeting.Side:
			line.Wins, meeting.Points = line.Wins+1, new(1.0)
		default:
			line.Losses, meeting.Points = line.Losses+1, new(0.0)
		}
		line.Meetings = append(line.Meetings, meeting)
	}
	line.Points = float64(line.Wins) + float64(line.Draws)/2
	for _, tie := range ties {
		if tie.Winner == player {
			line.reached = tie.Round + 1
		} else if slices.Contains(tie.Players[:], player) {
			line.reached = tie.Round
		}
	}
	return line
}

// Winners returns those who share the first place of a tournament that has finished.
func (s State) Winners(results Results) (winners []string) {
	if s.Status != game.StatusFinished {
		return nil
	}
	for _, line := range s.Standings(results) {
		if line.Rank == 1 && (s.Plan.Format != Knockout || line.reached > len(s.Bracket)) {
			winners = append(winners, line.Player)
		}
	}
	return winners
}
