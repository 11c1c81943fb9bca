package accounts

import (
	"context"
	"strings"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/validate"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/projections/players"
)

// GetMe serves GET /v1/me.
func (h *Handlers) GetMe(ctx context.Context, _ oas.GetMeRequestObject) (oas.GetMeResponseObject, error) {
	shown, err := h.Query.Account(ctx, request.CallerOf(ctx).Player)
	return oas.GetMe200JSONResponse(shown), err
}

// UpdateMe serves PATCH /v1/me.
func (h *Handlers) UpdateMe(ctx context.Context, r oas.UpdateMeRequestObject) (oas.UpdateMeResponseObject, error) {
	caller := request.CallerOf(ctx)
	change := account.ChangeSettings{
		DisplayName:     r.Body.DisplayName,
		Bio:             trimmed(r.Body.Bio),
		PlayForcedMoves: r.Body.PlayForcedMoves,
		Mail:            (*account.MailMode)(r.Body.Mail),
		DigestHour:      r.Body.DigestHour,
		AutoRoll:        r.Body.AutoRoll,
		AutoBearOff:     r.Body.AutoBearOff,
		AutoVacation:    r.Body.AutoVacation,
		QuietHours:      (*account.QuietHours)(r.Body.QuietHours),
		ChessNotation:   (*account.Notation)(r.Body.ChessNotation),
	}
	if change.DisplayName != nil || change.Bio != nil || change.Mail != nil || change.DigestHour != nil {
		if err := caller.Scope.Require(account.ScopeAll); err != nil {
			return nil, err
		}
	}
	if caller.Muted {
		if err := h.limitToMuted(ctx, &change); err != nil {
			return nil, err
		}
	}
	if r.Body.TimeZone != nil {
		zone, err := validate.TimeZone(*r.Body.TimeZone)
		if err != nil {
			return nil, err
		}
		change.TimeZone = &zone
	}
	if r.Body.Language != nil {
		tag, err := validate.Language(*r.Body.Language)
		if err != nil {
			return nil, err
		}
		change.Language = &tag
	}
	result, err := h.AccountRunner.Run(ctx, caller.Player, change, caller.Metadata())
	if err != nil {
		return nil, err
	}
	shown, err := h.Query.Account(ctx, caller.Player)
	return oas.UpdateMe200JSONResponse{Body: shown, Headers: request.HeadersOf(result)}, err
}

// limitToMuted lets a muted caller empty their display name and bio, or send them as they are, as a form does.
// What is sent as it is goes unsaved, so that it cannot bring back a text that a director clears meanwhile.
func (h *Handlers) limitToMuted(ctx context.Context, change *account.ChangeSettings) error {
	me, err := h.Players.Get(ctx, request.CallerOf(ctx).Player)
	if err != nil {
		return err
	}
	if request.Value(change.DisplayName) == me.DisplayName {
		change.DisplayName = nil
	}
	if request.Value(change.Bio) == me.Bio {
		change.Bio = nil
	}
	if request.Value(change.DisplayName) == "" && request.Value(change.Bio) == "" {
		return nil
	}
	return request.RefuseMuted(ctx, h.AccountRunner, me.ID)
}

func trimmed(text *string) *string {
	if text == nil {
		return nil
	}
	return new(strings.TrimSpace(*text))
}

// GetPlayer serves GET /v1/players/{username}.
func (h *Handlers) GetPlayer(ctx context.Context, r oas.GetPlayerRequestObject) (oas.GetPlayerResponseObject, error) {
	player, err := h.Query.PlayerNamed(ctx, r.Username, refusal.NotFound, "username")
	if err != nil {
		return nil, err
	}
	shown, err := h.Query.Profile(ctx, player.ID)
	return oas.GetPlayer200JSONResponse(shown), err
}

// ListPlayers serves GET /v1/players.
func (h *Handlers) ListPlayers(ctx context.Context, r oas.ListPlayersRequestObject) (oas.ListPlayersResponseObject, error) {
	found, err := h.Players.Search(ctx, players.Filter{
		Search: request.Value(r.Params.Search), Director: request.Value(r.Params.Director), Suspended: request.Value(r.Params.Suspended),
	})
	if err != nil {
		return nil, err
	}
	key := func(m players.Match) request.SortKey { return request.SortKey{Number: m.Rank, Name: m.Username} }
	matches, next, err := request.PageByKey(found, key, r.Params.Cursor, r.Params.Limit)
	if err != nil {
		return nil, err
	}
	profiles := make([]oas.Profile, len(matches))
	for i, match := range matches {
		profiles[i], err = h.Query.Profile(ctx, match.ID)
		if err != nil {
			return nil, err
		}
	}
	return oas.ListPlayers200JSONResponse{Data: profiles, Next: next}, nil
}
