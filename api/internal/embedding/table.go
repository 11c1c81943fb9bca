package embedding

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/projections/tournaments"
	"github.com/turnpost/turnpost/projections/words"
)

// A table is a tournament's standings in one language, for the page and for the spreadsheet.
type table struct {
	// A Knockout has no crosstable and no tie-break.
	Knockout bool
	// Footnote says what a bye is, if a player has had one.
	Footnote string
	Rows     []row
}

type row struct {
	tournament.Standing
	Name, Username, Note, TieBreak string
	Director                       bool
	// Round is the last that the player has reached in a knockout.
	Round int
	// Number counts the rows from 1, and heads the player's column of the crosstable. It is their rank, unless they share that.
	Number int
	// Remarks stand beside the name on the page. They tell of byes in a knockout, and of a shared place in a crosstable.
	Remarks []string
}

func (h *Handlers) table(ctx context.Context, id string, locale words.Locale) (tournaments.Tournament, *table, error) {
	t, err := h.Tournaments.Get(ctx, id)
	if err != nil {
		return t, nil, err
	}
	names, err := h.Query.Names(ctx, t.Entrants()...)
	if err != nil {
		return t, nil, err
	}
	names = names.ByPlace(t.State)
	reached, byes := map[string]int{}, map[string][]string{}
	for _, tie := range t.Ties(t.Results) {
		reached[tie.Players[0]], reached[tie.Players[1]] = tie.Round, tie.Round
		if tie.Players[1] == "" && tie.Winner != "" {
			byes[tie.Winner] = append(byes[tie.Winner], locale.Text("embedded.bye", words.Values{"round": tie.Round}))
		}
	}
	shown := &table{Knockout: t.Plan.Format == tournament.Knockout}
	if len(byes) > 0 {
		shown.Footnote = locale.Text("embedded.about_byes")
	}
	standings, atRank := t.Standings(t.Results), map[int]int{}
	for _, s := range standings {
		atRank[s.Rank]++
	}
	for i, s := range standings {
		r := row{
			Standing: s, Name: nameOf(names[s.Player], locale), Username: names[s.Player].Username, Round: reached[s.Player],
			Number: i + 1, Remarks: byes[s.Player], Director: names[s.Player].Director,
			TieBreak: strings.Replace(fmt.Sprintf("%.2f", s.SonnebornBerger), ".", locale.Text("embedded.decimal_mark"), 1),
		}
		if !shown.Knockout && atRank[s.Rank] > 1 {
			r.Remarks = append(r.Remarks, locale.Text("embedded.shares_place", words.Values{"rank": s.Rank}))
		}
		if s.Uncounted {
			r.Note = locale.Text("embedded.uncounted")
		} else if s.Withdrawn {
			r.Note = locale.Text("embedded.withdrawn")
		}
		shown.Rows = append(shown.Rows, r)
	}
	return t, shown, nil
}

// EmbedStandings serves GET /v1/tournaments/{id}/standings.html.
func (h *Handlers) EmbedStandings(ctx context.Context, r oas.EmbedStandingsRequestObject) (oas.EmbedStandingsResponseObject, error) {
	locale := localeOf(r.Params.Language, r.Params.AcceptLanguage)
	t, shown, err := h.table(ctx, r.ID, locale)
	if err != nil {
		return nil, err
	}
	p := page{Locale: locale, Title: t.Plan.Name, Link: "/tournaments/" + t.ID, Table: shown}
	if t.Status == game.StatusWaiting {
		p.Status = locale.Text("embedded.not_started")
	}
	if t.Status == game.StatusCancelled {
		p.Status = locale.Text("embedded.called_off")
	}
	return p, nil
}

// meetings returns the player's games against an opponent.
func (r row) meetings(opponent string) []tournament.Meeting {
	var found []tournament.Meeting
	for _, meeting := range r.Meetings {
		if meeting.Opponent == opponent {
			found = append(found, meeting)
		}
	}
	return found
}

// Score returns the player's points as players write them.
func (r row) Score() string {
	return halves(r.Points)
}

// Against returns a cell of the crosstable. A result in brackets does not count.
func (r row) Against(opponent string) string {
	var signs []string
	for _, meeting := range r.meetings(opponent) {
		switch {
		case meeting.Annulled:
			signs = append(signs, "–")
		case meeting.Points == nil:
			signs = append(signs, "…")
		case meeting.Uncounted:
			signs = append(signs, "("+halves(*meeting.Points)+")")
		default:
			signs = append(signs, halves(*meeting.Points))
		}
	}
	return strings.Join(signs, " ")
}

func halves(points float64) string {
	if points == 0.5 {
		return "½"
	}
	return strings.Replace(strconv.FormatFloat(points, 'f', -1, 64), ".5", "½", 1)
}
