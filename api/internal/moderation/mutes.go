package moderation

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/events/catalog"
)

// MutePlayer serves PUT /v1/club/mutes/{username}.
func (h *Handlers) MutePlayer(ctx context.Context, r oas.MutePlayerRequestObject) (oas.MutePlayerResponseObject, error) {
	player, err := h.idOf(ctx, r.Username)
	mute := club.Mute{Act: act(ctx), Player: player, Reason: strings.TrimSpace(r.Body.Reason)}
	if seconds := r.Body.ExpiresInSeconds; seconds != nil {
		mute.Until = time.Now().UTC().Add(time.Duration(*seconds) * time.Second).Truncate(time.Millisecond)
	}
	headers, err := h.direct(ctx, mute, err)
	return oas.MutePlayer204Response{Headers: headers}, err
}

// UnmutePlayer serves DELETE /v1/club/mutes/{username}.
func (h *Handlers) UnmutePlayer(ctx context.Context, r oas.UnmutePlayerRequestObject) (oas.UnmutePlayerResponseObject, error) {
	player, err := h.idOf(ctx, r.Username)
	headers, err := h.direct(ctx, club.Unmute{Act: act(ctx), Player: player}, err)
	return oas.UnmutePlayer204Response{Headers: headers}, err
}

// ListMutes serves GET /v1/club/mutes.
func (h *Handlers) ListMutes(ctx context.Context, r oas.ListMutesRequestObject) (oas.ListMutesResponseObject, error) {
	state, err := h.ClubRunner.State(ctx, catalog.ClubID)
	if err != nil {
		return nil, err
	}
	mutes := state.Mutes(time.Now())
	names, err := h.Query.Names(ctx, view.Each(mutes, func(m club.Muted) string { return m.Player })...)
	if err != nil {
		return nil, err
	}
	mutes = slices.DeleteFunc(mutes, func(m club.Muted) bool { return names[m.Player].Erased })
	slices.SortFunc(mutes, func(a, b club.Muted) int { return strings.Compare(names[a.Player].Username, names[b.Player].Username) })
	key := func(m club.Muted) request.SortKey { return request.SortKey{Name: names[m.Player].Username} }
	page, next, err := request.PageByKey(mutes, key, r.Params.Cursor, r.Params.Limit)
	return oas.ListMutes200JSONResponse{Data: view.Each(page, names.Mute), Next: next}, err
}
