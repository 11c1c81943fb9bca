package embedding

import (
	"fmt"

	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/spreadsheet"
	"github.com/turnpost/turnpost/projections/words"
)

// A roundCell is what a player had in one round of a Swiss. It is empty if they had left.
type roundCell struct {
	// Result and Against are for the page, which shows the player's side and the number of the opponent's row.
	Result, Against string
	// opponent and points are for the spreadsheet. The points are nil unless they count.
	opponent string
	points   *float64
}

var sideSigns = rules.BySide[string]{White: "○", Black: "●"}

// swissTable has a column for each round that has begun.
func swissTable(rows []row, locale words.Locale) *table {
	shown := &table{Swiss: true, Rows: rows, Footnote: locale.Text("embedded.about_rounds")}
	rowOf, rounds := map[string]row{}, 0
	for _, r := range rows {
		rowOf[r.Player] = r
		for _, meeting := range r.Meetings {
			rounds = max(rounds, meeting.Round)
		}
	}
	for i := range rounds {
		shown.Rounds = append(shown.Rounds, roundHeading{i + 1, locale.Text("embedded.round_number", words.Values{"round": i + 1})})
	}
	for i, r := range rows {
		cells := make([]roundCell, rounds)
		for _, meeting := range r.Meetings {
			opponent := rowOf[meeting.Opponent]
			cells[meeting.Round-1] = roundCell{
				Result: sign(meeting), Against: fmt.Sprint(sideSigns.Of(meeting.Side), opponent.Number),
				opponent: opponent.Name, points: meeting.Points,
			}
		}
		if bye := locale.Text("embedded.has_bye"); r.Bye != 0 {
			cells[r.Bye-1] = roundCell{Result: "1", Against: bye, opponent: bye, points: new(1.0)}
		}
		rows[i].Rounds = cells
	}
	return shown
}

type roundHeading struct {
	Number int
	Name   string
}

// BuchholzScore returns the Buchholz of a player in a Swiss, as players write it.
func (r row) BuchholzScore() string {
	return halves(*r.Buchholz)
}

func (s sheet) swissColumns() []column {
	all := s.totals(column{"Buchholz", func(r row) string { return s.number(*r.Buchholz) }}, s.sonnebornBerger())
	for i, round := range s.Rounds {
		values := words.Values{"round": round.Number}
		all = append(all,
			column{s.locale.Text("embedded.round_opponent", values), func(r row) string {
				return spreadsheet.AsText(r.Rounds[i].opponent)
			}},
			column{s.locale.Text("embedded.round_points", values), func(r row) string {
				if points := r.Rounds[i].points; points != nil {
					return s.number(*points)
				}
				return ""
			}})
	}
	return all
}
