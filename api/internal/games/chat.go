package games

import (
	"context"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/chat"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/projections/messages"
)

// SendMessage serves POST /v1/games/{id}/messages.
func (h *Handlers) SendMessage(ctx context.Context, r oas.SendMessageRequestObject) (oas.SendMessageResponseObject, error) {
	caller := request.CallerOf(ctx)
	g, err := h.ownGame(ctx, r.ID)
	if err != nil {
		return nil, err
	}
	if err := request.RefuseMuted(ctx, h.ChatRunner, catalog.ChatID(caller.Player, g.ID)); err != nil {
		return nil, err
	}
	say := chat.Say{Game: g, ID: keys.CreatedID(caller.IdempotencyKey), Player: caller.Player, Text: r.Body.Text}
	other, _, err := h.Players.Find(ctx, g.Other(caller.Player)) // an open challenge has none
	if err != nil {
		return nil, err
	}
	say.Gone = other.Erased
	say.Blocked, err = h.Blocks.Between(ctx, caller.Player, other.ID)
	if err != nil {
		return nil, err
	}
	theirs, err := h.ChatRunner.State(ctx, catalog.ChatID(other.ID, g.ID))
	if err != nil {
		return nil, err
	}
	say.AnsweredAt = theirs.LastSentAt()
	result, err := h.ChatRunner.Run(ctx, catalog.ChatID(caller.Player, g.ID), say, caller.Metadata())
	if err != nil {
		return nil, err
	}
	names, err := h.Query.Names(ctx, caller.Player)
	sent := messages.Message{ID: say.ID, From: caller.Player, Text: say.Text, At: result.State.SentAt(say.ID)}
	return oas.SendMessage201JSONResponse{Body: names.Message(sent), Headers: request.HeadersOf(result)}, err
}

// ListMessages serves GET /v1/games/{id}/messages.
func (h *Handlers) ListMessages(ctx context.Context, r oas.ListMessagesRequestObject) (oas.ListMessagesResponseObject, error) {
	g, err := h.ownGame(ctx, r.ID)
	if err != nil {
		return nil, err
	}
	all, err := h.Messages.Of(ctx, g, request.CallerOf(ctx).Player)
	if err != nil {
		return nil, err
	}
	key := func(m messages.Message) request.SortKey { return request.NumberKey(m.Number) }
	page, next, err := request.PageByKey(all, key, r.Params.Cursor, r.Params.Limit)
	if err != nil {
		return nil, err
	}
	names, err := h.Query.Names(ctx, g.Seated()...)
	return oas.ListMessages200JSONResponse{Data: view.Each(page, names.Message), Next: next}, err
}

// SetNote serves PUT /v1/games/{id}/note.
func (h *Handlers) SetNote(ctx context.Context, r oas.SetNoteRequestObject) (oas.SetNoteResponseObject, error) {
	caller := request.CallerOf(ctx)
	g, err := h.ownGame(ctx, r.ID)
	if err != nil {
		return nil, err
	}
	set := chat.SetNote{Text: r.Body.Text, Replaces: r.Body.Version}
	result, err := h.ChatRunner.Run(ctx, catalog.ChatID(caller.Player, g.ID), set, caller.Metadata())
	return oas.SetNote200JSONResponse{Body: view.Note(result.State), Headers: request.HeadersOf(result)}, err
}

// GetNote serves GET /v1/games/{id}/note.
func (h *Handlers) GetNote(ctx context.Context, r oas.GetNoteRequestObject) (oas.GetNoteResponseObject, error) {
	g, err := h.ownGame(ctx, r.ID)
	if err != nil {
		return nil, err
	}
	state, err := h.ChatRunner.State(ctx, catalog.ChatID(request.CallerOf(ctx).Player, g.ID))
	return oas.GetNote200JSONResponse(view.Note(state)), err
}
