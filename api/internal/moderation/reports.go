package moderation

import (
	"context"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/projections/reports"
)

// ListReports serves GET /v1/club/reports.
func (h *Handlers) ListReports(ctx context.Context, r oas.ListReportsRequestObject) (oas.ListReportsResponseObject, error) {
	closed := request.Value(r.Params.Status) == oas.ListReportsParamsStatusClosed
	all, err := h.Reads.Reports.List(ctx, request.CallerOf(ctx).Player, closed)
	if err != nil {
		return nil, err
	}
	key := func(e reports.Entry) request.SortKey { return request.SortKey{Number: -e.At.UnixMilli(), Name: e.ID} }
	page, next, err := request.PageByKey(all, key, r.Params.Cursor, r.Params.Limit)
	if err != nil {
		return nil, err
	}
	found, err := h.Reads.Reports.WithIDs(ctx, view.Each(page, func(e reports.Entry) string { return e.ID }))
	if err != nil {
		return nil, err
	}
	shown, err := h.Query.ShowReports(ctx, found)
	return oas.ListReports200JSONResponse{Data: shown, Next: next}, err
}

// CloseReport serves POST /v1/club/reports/{id}/close.
func (h *Handlers) CloseReport(ctx context.Context, r oas.CloseReportRequestObject) (oas.CloseReportResponseObject, error) {
	found, err := h.Reads.Reports.Get(ctx, r.ID)
	closing := club.ReportClosed{Act: act(ctx), Report: found.ID, Player: found.Author}
	headers, err := h.direct(ctx, club.CloseReport{ReportClosed: closing, Closed: !found.ClosedAt.IsZero()}, err)
	return oas.CloseReport204Response{Headers: headers}, err
}
