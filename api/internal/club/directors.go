package club

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
)

func act(ctx context.Context) club.Act {
	return club.Act{Director: request.CallerOf(ctx).Player}
}

// actOn gives the club a command about the player whom a path names.
func (h *Handlers) actOn(ctx context.Context, username string, command func(player string) club.Command) (request.ReplayHeaders, error) {
	player, err := h.Query.PlayerNamed(ctx, username, refusal.NotFound, "username")
	if err := request.UnlessRepeated(ctx, h.ClubRunner, catalog.ClubID, err); err != nil {
		return request.ReplayHeaders{}, err
	}
	result, err := h.ClubRunner.Run(ctx, catalog.ClubID, command(player.ID), request.CallerOf(ctx).Metadata())
	return request.HeadersOf(result), err
}

// AppointDirector serves PUT /v1/club/directors/{username}.
func (h *Handlers) AppointDirector(ctx context.Context, r oas.AppointDirectorRequestObject) (oas.AppointDirectorResponseObject, error) {
	headers, err := h.actOn(ctx, r.Username, func(player string) club.Command { return club.Appoint{Act: act(ctx), Player: player} })
	return oas.AppointDirector204Response{Headers: headers}, err
}

// DismissDirector serves DELETE /v1/club/directors/{username}.
func (h *Handlers) DismissDirector(ctx context.Context, r oas.DismissDirectorRequestObject) (oas.DismissDirectorResponseObject, error) {
	headers, err := h.actOn(ctx, r.Username, func(player string) club.Command { return club.Dismiss{Act: act(ctx), Player: player} })
	return oas.DismissDirector204Response{Headers: headers}, err
}

// SuspendPlayer serves PUT /v1/club/suspensions/{username}.
func (h *Handlers) SuspendPlayer(ctx context.Context, r oas.SuspendPlayerRequestObject) (oas.SuspendPlayerResponseObject, error) {
	headers, err := h.actOn(ctx, r.Username, func(player string) club.Command {
		return club.Suspend{Act: act(ctx), Player: player, Reason: strings.TrimSpace(r.Body.Reason)}
	})
	return oas.SuspendPlayer204Response{Headers: headers}, err
}

// ReinstatePlayer serves DELETE /v1/club/suspensions/{username}.
func (h *Handlers) ReinstatePlayer(ctx context.Context, r oas.ReinstatePlayerRequestObject) (oas.ReinstatePlayerResponseObject, error) {
	headers, err := h.actOn(ctx, r.Username, func(player string) club.Command { return club.Reinstate{Act: act(ctx), Player: player} })
	return oas.ReinstatePlayer204Response{Headers: headers}, err
}

// GrantPasswordReset serves POST /v1/club/password-resets.
func (h *Handlers) GrantPasswordReset(
	ctx context.Context, r oas.GrantPasswordResetRequestObject,
) (oas.GrantPasswordResetResponseObject, error) {
	caller := request.CallerOf(ctx)
	grant := account.GrantReset{Link: keys.CreatedID(caller.IdempotencyKey), Director: caller.Player}
	player, err := h.Query.PlayerNamed(ctx, r.Body.Username, refusal.Invalid, "username")
	if err == nil {
		err = h.Query.DryRun(ctx, player.ID, grant)
	}
	if err := request.UnlessRepeated(ctx, h.ClubRunner, catalog.ClubID, err); err != nil {
		return nil, err
	}
	result, err := h.ClubRunner.Run(ctx, catalog.ClubID, club.GrantReset{Act: act(ctx), Player: player.ID}, caller.Metadata())
	if err != nil {
		return nil, err
	}
	var expiresAt time.Time
	if player.ID != "" { // or this is a repeat for one who is erased since, and the link is shown as expired
		granted, err := h.AccountRunner.Run(ctx, player.ID, grant, caller.Metadata())
		if err != nil {
			return nil, err
		}
		expiresAt, _, _ = granted.State.Link(grant.Link)
	}
	link := keys.Link{Purpose: account.ResetsPassword, Player: player.ID, ID: grant.Link}
	return oas.GrantPasswordReset201JSONResponse{Headers: request.HeadersOf(result), Body: oas.PasswordResetLink{
		URL:       caller.BaseURL() + h.Keys.Path(link),
		Token:     h.Keys.LinkToken(link),
		ExpiresAt: cmp.Or(expiresAt, time.Now().UTC().Truncate(time.Second)),
	}}, nil
}

// ListActs serves GET /v1/club/acts.
func (h *Handlers) ListActs(ctx context.Context, r oas.ListActsRequestObject) (oas.ListActsResponseObject, error) {
	acts, next, err := h.Acts.List(ctx, request.CallerOf(ctx).Player, request.Value(r.Params.Cursor), request.PageSize(r.Params.Limit))
	if err != nil {
		return nil, err
	}
	shown, err := h.Query.ShowActs(ctx, acts)
	return oas.ListActs200JSONResponse{Data: shown, Next: view.OrNil(next)}, err
}
