package club

import (
	"context"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/runner"
)

// EraseMember serves DELETE /v1/club/members/{username}.
func (h *Handlers) EraseMember(ctx context.Context, r oas.EraseMemberRequestObject) (oas.EraseMemberResponseObject, error) {
	caller := request.CallerOf(ctx)
	member, err := h.Query.PlayerNamed(ctx, r.Username, refusal.NotFound, "username")
	if err := request.UnlessRepeated(ctx, h.ClubRunner, catalog.ClubID, err); err != nil {
		return nil, err
	}
	// The act and the erasure are stored together, so neither is if the member chooses a password meanwhile.
	var repeated bool
	err = runner.Together(ctx, func(batch *runner.Batch) error {
		erase := club.EraseMember{Act: act(ctx), Player: member.ID}
		recorded, err := h.ClubRunner.Stage(ctx, batch, catalog.ClubID, erase, caller.Metadata())
		if repeated = !recorded.Changes; err != nil || repeated {
			return err
		}
		_, err = h.AccountRunner.Stage(ctx, batch, member.ID, account.EraseWaiting{}, events.Metadata{Actor: caller.Player})
		return err
	})
	if err != nil {
		return nil, err
	}
	if !repeated {
		h.Jobs.RunErasure(ctx, member.ID)
	}
	return oas.EraseMember204Response{Headers: request.HeadersOf(runner.Result[club.State]{Replayed: repeated})}, nil
}
