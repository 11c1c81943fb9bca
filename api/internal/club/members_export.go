package club

import (
	"context"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/memberlist"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/projections/words"
)

// ExportMembers serves GET /v1/club/members.
func (h *Handlers) ExportMembers(ctx context.Context, r oas.ExportMembersRequestObject) (oas.ExportMembersResponseObject, error) {
	director, err := h.Players.Get(ctx, request.CallerOf(ctx).Player)
	if err != nil {
		return nil, err
	}
	members, err := h.members(ctx)
	if err != nil {
		return nil, err
	}
	semicolons := words.For(director).Accepting(request.Value(r.Params.AcceptLanguage)).Text("embedded.decimal_mark") == ","
	if r.Params.Separator != nil {
		semicolons = *r.Params.Separator == oas.ExportMembersParamsSeparatorSemicolon
	}
	file, err := memberlist.Write(members, semicolons)
	if err != nil {
		return nil, err
	}
	if !request.IsHead(ctx) {
		export := club.ExportMembers{Act: act(ctx), Members: len(members)}
		if _, err := h.ClubRunner.Run(ctx, catalog.ClubID, export, events.Metadata{Actor: director.ID}); err != nil {
			return nil, err
		}
	}
	headers := oas.ExportMembers200ResponseHeaders{ContentDisposition: "attachment; filename=members.csv"}
	return oas.ExportMembers200TextCsvResponse{Body: file, Headers: headers}, nil
}

func (h *Handlers) members(ctx context.Context) ([]memberlist.Member, error) {
	players, err := h.Players.Members(ctx)
	if err != nil {
		return nil, err
	}
	ratings, err := h.Ratings.Shown(ctx)
	members := make([]memberlist.Member, len(players))
	for i, p := range players {
		members[i] = memberlist.Member{
			Username: p.Username, Name: p.DisplayName, Email: p.Email, Ratings: ratings[p.ID], Waiting: p.Waiting,
		}
	}
	return members, err
}
