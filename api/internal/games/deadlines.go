package games

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
)

// ListDeadlines serves GET /v1/club/deadlines.
func (h *Handlers) ListDeadlines(ctx context.Context, r oas.ListDeadlinesRequestObject) (oas.ListDeadlinesResponseObject, error) {
	director := request.CallerOf(ctx).Player
	games, next, err := h.Games.NearestDeadline(ctx, director, request.Value(r.Params.Cursor), request.PageSize(r.Params.Limit))
	if err != nil {
		return nil, err
	}
	viewContext, err := h.Query.ViewContext(ctx, time.Now(), games...)
	if err != nil {
		return nil, err
	}
	return oas.ListDeadlines200JSONResponse{Data: view.Each(games, viewContext.Deadline), Next: view.OrNil(next)}, nil
}
