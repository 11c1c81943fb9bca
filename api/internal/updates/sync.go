// Package updates has the handler that brings a client's copy of its games up to date.
package updates

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/turnpost/turnpost/api/internal/live"
	"github.com/turnpost/turnpost/projections"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/query"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/projections/messages"
	"github.com/turnpost/turnpost/projections/updates"
)

// Handlers serve sync.
type Handlers struct {
	Query      *query.Queries
	Reads      *projections.Reads
	GameRunner *catalog.GameRunner
	ChatRunner *catalog.ChatRunner
	Keys       keys.Keys
	Live       *live.Waiter
}

var errBadSince = refusal.New(refusal.Invalid, "bad_cursor", "since must be the cursor of an earlier answer to you").In("since")

// Sync serves GET /v1/me/sync.
func (h *Handlers) Sync(ctx context.Context, r oas.SyncRequestObject) (oas.SyncResponseObject, error) {
	player := request.CallerOf(ctx).Player
	since := request.Value(r.Params.Since)
	held, err := h.syncCursor(ctx, since)
	if err != nil {
		return nil, err
	}
	// A game that opens after this is news, and so ends the wait.
	open, err := h.Reads.Updates.Open(ctx, player)
	if err != nil {
		return nil, err
	}
	return h.Live.Poll(ctx, r.Params.Wait, func() (live.Response, bool, error) {
		page, err := h.Reads.Updates.After(ctx, player, held, cmp.Or(request.Value(r.Params.Limit), request.MaxPageSize))
		if err != nil {
			return nil, false, err
		}
		shown, err := h.showUpdates(ctx, page, request.Value(r.Params.LegalMoves))
		news := since == "" || since == "now" || held.Unfinished || !page.Empty()
		if !news {
			shown.Cursor = since // so that the answer keeps its ETag
		}
		return oas.Sync200JSONResponse(shown).VisitSyncResponse, news, err
	}, open...)
}

func (h *Handlers) syncCursor(ctx context.Context, since string) (held updates.Cursor, err error) {
	switch since {
	case "":
		return held, nil
	case "now":
		return h.Reads.Updates.Now(ctx)
	}
	plain, err := h.Keys.DecryptCursor(request.CallerOf(ctx).Player, since)
	if err != nil || held.UnmarshalBinary(plain) != nil {
		return held, errBadSince
	}
	return held, nil
}

func (h *Handlers) showUpdates(ctx context.Context, page updates.Page, legalMoves bool) (oas.Updates, error) {
	player := request.CallerOf(ctx).Player
	cursor, err := page.Next.MarshalBinary()
	if err != nil {
		return oas.Updates{}, err
	}
	shown := oas.Updates{
		Cursor: h.Keys.EncryptCursor(player, cursor), More: page.Next.Unfinished, Reset: page.Reset,
		Notifications: view.Each(page.Notifications, view.Notification),
	}
	if page.Account {
		account, err := h.Query.Account(ctx, player)
		if err != nil {
			return oas.Updates{}, err
		}
		shown.Account = &account
	}
	if page.ReadMark {
		mark, err := h.Query.ReadMark(ctx, player)
		if err != nil {
			return oas.Updates{}, err
		}
		shown.ReadMark = &mark
	}
	shown.Games, err = h.showUpdatedGames(ctx, page.Games, legalMoves)
	return shown, err
}

func (h *Handlers) showUpdatedGames(ctx context.Context, games []updates.Game, legalMoves bool) ([]oas.Game, error) {
	in, err := h.Query.ViewContext(ctx, time.Now(), view.Each(games, func(g updates.Game) game.Game { return g.Game })...)
	if err != nil {
		return nil, err
	}
	all := make([]oas.Game, len(games))
	for i, g := range games {
		show := view.ListedGame
		if legalMoves && g.ToMove() == request.CallerOf(ctx).Player {
			show = view.Game
		}
		if all[i], err = show(g.Game, in); err != nil {
			return nil, err
		}
		if all[i].Update, err = h.showUpdate(ctx, g, in.Names); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (h *Handlers) showUpdate(ctx context.Context, g updates.Game, names view.Names) (*oas.GameUpdate, error) {
	// An erased player's messages are in the log until a job has redacted them.
	g.Messages = slices.DeleteFunc(g.Messages, func(m messages.Message) bool { return names[m.From].Erased })
	shown := &oas.GameUpdate{
		Restart: g.Restart, MovesAfter: g.Kept, Moves: view.Each(g.Plies, view.Ply), Messages: view.Each(g.Messages, names.Message),
		Lines: [][]string{},
	}
	if g.Note {
		chat, err := h.ChatRunner.State(ctx, catalog.ChatID(request.CallerOf(ctx).Player, g.ID))
		if err != nil {
			return nil, err
		}
		shown.Note = new(view.Note(chat))
	}
	if g.Status != game.StatusPlaying {
		return shown, nil
	}
	state, err := h.GameRunner.State(ctx, g.ID)
	if err != nil || state.Over() || slices.Contains(state.Replaced, request.CallerOf(ctx).Player) {
		return shown, err
	}
	conditionals, err := query.Conditionals(ctx, state)
	shown.Lines = conditionals.Lines
	return shown, err
}
