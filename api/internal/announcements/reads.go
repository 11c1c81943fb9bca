package announcements

import (
	"context"
	"errors"
	"slices"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/announcement"
	"github.com/turnpost/turnpost/domain/refusal"
)

var errNotEntrant = refusal.New(refusal.Forbidden, "not_yours", "only those in the tournament and the directors may read its announcements")

// checkReader refuses a caller who may not read a tournament's announcements. Every player may read the club's.
func (h *Handlers) checkReader(ctx context.Context, tournament string) error {
	if tournament == "" {
		return nil
	}
	t, err := h.Tournaments.Get(ctx, tournament)
	if caller := request.CallerOf(ctx); err == nil && !caller.Director && !slices.Contains(t.Entrants(), caller.Player) {
		return errNotEntrant
	}
	return err
}

// GetAnnouncement serves GET /v1/announcements/{id}.
func (h *Handlers) GetAnnouncement(ctx context.Context, r oas.GetAnnouncementRequestObject) (oas.GetAnnouncementResponseObject, error) {
	found, err := h.Announcements.Get(ctx, r.ID)
	if err != nil {
		return nil, err
	}
	if err := h.checkReader(ctx, found.Tournament); errors.Is(err, errNotEntrant) {
		return nil, announcement.ErrNotFound
	} else if err != nil {
		return nil, err
	}
	names, err := h.Query.Names(ctx, found.Author)
	return oas.GetAnnouncement200JSONResponse(names.Announcement(found)), err
}

// ListClubAnnouncements serves GET /v1/club/announcements.
func (h *Handlers) ListClubAnnouncements(
	ctx context.Context, r oas.ListClubAnnouncementsRequestObject,
) (oas.ListClubAnnouncementsResponseObject, error) {
	page, err := h.list(ctx, "", r.Params.Cursor, r.Params.Limit)
	return oas.ListClubAnnouncements200JSONResponse(page), err
}

// ListTournamentAnnouncements serves GET /v1/tournaments/{id}/announcements.
func (h *Handlers) ListTournamentAnnouncements(
	ctx context.Context, r oas.ListTournamentAnnouncementsRequestObject,
) (oas.ListTournamentAnnouncementsResponseObject, error) {
	page, err := h.list(ctx, r.ID, r.Params.Cursor, r.Params.Limit)
	return oas.ListTournamentAnnouncements200JSONResponse(page), err
}

func (h *Handlers) list(ctx context.Context, tournament string, cursor *string, limit *int) (oas.AnnouncementList, error) {
	if err := h.checkReader(ctx, tournament); err != nil {
		return oas.AnnouncementList{}, err
	}
	found, next, err := h.Announcements.List(ctx, tournament, request.Value(cursor), request.PageSize(limit))
	if err != nil {
		return oas.AnnouncementList{}, err
	}
	var authors []string
	for _, one := range found {
		authors = append(authors, one.Author)
	}
	names, err := h.Query.Names(ctx, authors...)
	return oas.AnnouncementList{Data: view.Each(found, names.Announcement), Next: view.OrNil(next)}, err
}
