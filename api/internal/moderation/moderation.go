// Package moderation has the handlers for reports, mutes and cleared texts.
//
// The manual page is docs/moderation.md.
package moderation

import (
	"context"

	"github.com/turnpost/turnpost/api/internal/query"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/projections"
)

// Handlers serve the operations of moderation.
type Handlers struct {
	Query *query.Queries
	Reads *projections.Reads

	ReportRunner     *catalog.ReportRunner
	ClubRunner       *catalog.ClubRunner
	TournamentRunner *catalog.TournamentRunner
}

func act(ctx context.Context) club.Act {
	return club.Act{Director: request.CallerOf(ctx).Player}
}

// direct gives the club a command, unless making that has failed with err.
func (h *Handlers) direct(ctx context.Context, command club.Command, err error) (request.ReplayHeaders, error) {
	if err := request.UnlessRepeated(ctx, h.ClubRunner, catalog.ClubID, err); err != nil {
		return request.ReplayHeaders{}, err
	}
	result, err := h.ClubRunner.Run(ctx, catalog.ClubID, command, request.CallerOf(ctx).Metadata())
	return request.HeadersOf(result), err
}

// idOf returns the id of the player whom a path names.
func (h *Handlers) idOf(ctx context.Context, username string) (string, error) {
	player, err := h.Query.PlayerNamed(ctx, username, refusal.NotFound, "username")
	return player.ID, err
}
