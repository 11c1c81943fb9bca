package api

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/validate"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/projections"
)

func (h *handlers) GetMe(ctx context.Context, _ oas.GetMeRequestObject) (oas.GetMeResponseObject, error) {
	shown, err := h.account(ctx, callOf(ctx).player)
	return oas.GetMe200JSONResponse(shown), err
}

func (h *handlers) UpdateMe(ctx context.Context, r oas.UpdateMeRequestObject) (oas.UpdateMeResponseObject, error) {
	c := callOf(ctx)
	change := account.ChangeSettings{PlayForcedMoves: r.Body.PlayForcedMoves, Mail: (*account.MailMode)(r.Body.Mail), DigestHour: r.Body.DigestHour}
	if r.Body.TimeZone != nil {
		zone, err := validate.TimeZone(*r.Body.TimeZone)
		if err != nil {
			return nil, err
		}
		change.TimeZone = &zone
	}
	result, err := h.Accounts.Run(ctx, c.player, change, c.origin())
	if err != nil {
		return nil, err
	}
	shown, err := h.account(ctx, c.player)
	return oas.UpdateMe200JSONResponse{Body: shown, Headers: headersOf(result)}, err
}

func (h *handlers) account(ctx context.Context, player string) (oas.Account, error) {
	found, err := h.Reads.Player(ctx, player)
	if err != nil {
		return oas.Account{}, err
	}
	away, err := h.Reads.Vacation(ctx, player, time.Now())
	return view.Account(found, away), err
}

func (h *handlers) GetPlayer(ctx context.Context, r oas.GetPlayerRequestObject) (oas.GetPlayerResponseObject, error) {
	player, err := h.playerNamed(ctx, r.Username, refusal.NotFound, "username")
	if err != nil {
		return nil, err
	}
	away, err := h.Reads.Vacation(ctx, player.ID, time.Now())
	return oas.GetPlayer200JSONResponse(view.Profile(player, away)), err
}

// playerNamed finds a player by the username in a field, and refuses an unknown one with a code.
func (h *handlers) playerNamed(ctx context.Context, username string, code refusal.Code, field string) (projections.Player, error) {
	player, err := h.Reads.PlayerNamed(ctx, username)
	if err == nil && player.ID == "" {
		err = refusal.New(code, "unknown_player", "the %s %s is not registered here", field, refusal.Quote(username)).In(field)
	}
	return player, err
}
