package moderation

import (
	"context"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/tournament"
)

// ClearProfile serves POST /v1/players/{username}/clear.
func (h *Handlers) ClearProfile(ctx context.Context, r oas.ClearProfileRequestObject) (oas.ClearProfileResponseObject, error) {
	player, err := h.idOf(ctx, r.Username)
	command := club.ClearProfile{Act: act(ctx), Player: player, Name: request.Value(r.Body.DisplayName), Bio: request.Value(r.Body.Bio)}
	headers, err := h.direct(ctx, command, err)
	return oas.ClearProfile204Response{Headers: headers}, err
}

// ClearTournament serves POST /v1/tournaments/{id}/clear.
func (h *Handlers) ClearTournament(ctx context.Context, r oas.ClearTournamentRequestObject) (oas.ClearTournamentResponseObject, error) {
	command := tournament.Clear{Act: act(ctx), Name: request.Value(r.Body.Name), Description: request.Value(r.Body.Description)}
	result, err := h.TournamentRunner.Run(ctx, r.ID, command, request.CallerOf(ctx).Metadata())
	return oas.ClearTournament204Response{Headers: request.HeadersOf(result)}, err
}
