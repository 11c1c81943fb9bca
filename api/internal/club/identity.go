package club

import (
	"bytes"
	"context"

	"github.com/turnpost/turnpost/api/internal/logo"
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/identity"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events/catalog"
)

// GetClub serves GET /v1/club.
func (h *Handlers) GetClub(ctx context.Context, _ oas.GetClubRequestObject) (oas.GetClubResponseObject, error) {
	club, err := h.Identity.Get(ctx)
	return oas.GetClub200JSONResponse(view.Club(club)), err
}

// UpdateClub serves PATCH /v1/club.
func (h *Handlers) UpdateClub(ctx context.Context, r oas.UpdateClubRequestObject) (oas.UpdateClubResponseObject, error) {
	change := identity.Change{Name: r.Body.Name, About: r.Body.About, Privacy: r.Body.Privacy}
	switch file := r.Body.Logo; {
	case file == nil:
	case *file == "":
		change.Logo = new([]byte)
	default:
		png, err := logo.FromBase64(*file)
		if err != nil {
			return nil, err
		}
		change.Logo = &png
	}
	result, err := h.IdentityRunner.Run(ctx, catalog.ClubID, change, request.CallerOf(ctx).Metadata())
	if err != nil {
		return nil, err
	}
	club, err := h.Identity.Get(ctx)
	return oas.UpdateClub200JSONResponse{Body: view.Club(club), Headers: request.HeadersOf(result)}, err
}

// GetClubLogo serves GET /v1/club/logo.png.
func (h *Handlers) GetClubLogo(ctx context.Context, _ oas.GetClubLogoRequestObject) (oas.GetClubLogoResponseObject, error) {
	club, err := h.Identity.Get(ctx)
	if err == nil && len(club.Logo) == 0 {
		return nil, refusal.New(refusal.NotFound, "logo", "the club has no logo")
	}
	return oas.GetClubLogo200ImagePngResponse{Body: bytes.NewReader(club.Logo)}, err
}
