package embedding

import (
	"context"
	"html/template"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/picture"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/projections/words"
)

type board struct {
	// Before the game begins, White and Black are the challenger and the opponent.
	White, Black string
	Directors    rules.BySide[bool]
	Picture      template.HTML
	LastMove     string
}

// EmbedBoard serves GET /v1/games/{id}/board.html.
func (h *Handlers) EmbedBoard(ctx context.Context, r oas.EmbedBoardRequestObject) (oas.EmbedBoardResponseObject, error) {
	g, err := h.Query.Game(ctx, r.ID)
	if err != nil {
		return nil, err
	}
	if g.Terms.Private { // an invitation is visible to whoever has its link, but is not public
		return nil, game.ErrNotFound
	}
	scene, err := picture.SceneOf(g, rules.Side(request.Value(r.Params.Side)))
	if err != nil {
		return nil, err
	}
	names, err := h.Query.Names(ctx, g.Challenger, g.Opponent)
	if err != nil {
		return nil, err
	}
	locale := localeOf(r.Params.Language, r.Params.AcceptLanguage)
	seats := g.Players
	if g.StartedAt.IsZero() {
		seats = rules.BySide[string]{White: g.Challenger, Black: g.Opponent}
	}
	named := rules.BySide[string]{White: nameOf(names[seats.White], locale), Black: nameOf(names[seats.Black], locale)}
	if seats.Black == "" {
		named.Black = locale.Text("embedded.open_seat")
	}
	b := &board{White: named.White, Black: named.Black, Picture: template.HTML(picture.SVG(scene))} // it holds no player's text
	b.Directors = rules.BySide[bool]{White: names[seats.White].Director, Black: names[seats.Black].Director}
	if last := g.LastMove; last != nil && last.Kind != rules.KindRoll {
		b.LastMove = locale.Text("embedded.last_move", words.Values{"move": moveText(*last, locale)})
	}
	return page{Locale: locale, Title: b.White + " – " + b.Black, Link: "/games/" + g.ID, Status: statusOf(g, named, locale), Board: b}, nil
}

func moveText(move rules.Move, locale words.Locale) string {
	if move.Kind != rules.KindMove { // such as a double, which has no notation
		return locale.Text("detail.move_in_words", words.Values{"kind": move.Kind})
	}
	return locale.Move(move.Text)
}

func statusOf(g game.Game, names rules.BySide[string], locale words.Locale) string {
	switch {
	case g.Status == game.StatusWaiting:
		return locale.Text("embedded.waiting")
	case g.Status == game.StatusCancelled:
		return locale.Text("embedded.cancelled")
	case g.Turn != "":
		return locale.Text("embedded.to_move", words.Values{"player": isolated(names.Of(g.Turn))})
	case g.Result == nil:
		return locale.Text("embedded.stopped")
	}
	ending := locale.Text("ending.plain", words.Values{"ending": g.Result.Reason})
	if g.Result.Winner == "" {
		return locale.Text("embedded.drawn", words.Values{"ending": ending})
	}
	return locale.Text("embedded.won", words.Values{"player": isolated(names.Of(g.Result.Winner)), "ending": ending})
}

// isolated keeps a name that is written from right to left from turning the sentence around it.
func isolated(name string) string {
	return "\u2068" + name + "\u2069"
}
