package api

import (
	"context"
	"errors"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events"
)

func (h *handlers) ListBlocks(ctx context.Context, r oas.ListBlocksRequestObject) (oas.ListBlocksResponseObject, error) {
	all, err := h.ownBlocks(ctx)
	if err != nil {
		return nil, err
	}
	players, next, err := page(all, r.Params.Cursor, r.Params.Limit)
	return oas.ListBlocks200JSONResponse{Data: players, Next: next}, err
}

func (h *handlers) ownBlocks(ctx context.Context) ([]oas.Player, error) {
	ids, err := h.Reads.Blocks(ctx, callOf(ctx).player)
	if err != nil {
		return nil, err
	}
	names, err := h.names(ctx, ids...)
	return view.Each(ids, names.Player), err
}

func (h *handlers) BlockPlayer(ctx context.Context, r oas.BlockPlayerRequestObject) (oas.BlockPlayerResponseObject, error) {
	c := callOf(ctx)
	other, err := h.playerNamed(ctx, r.Username, refusal.NotFound, "username")
	if err != nil {
		return nil, err
	}
	result, err := h.Accounts.Run(ctx, c.player, account.Block{Player: other.ID}, c.origin())
	if err != nil {
		return nil, err
	}
	return oas.BlockPlayer204Response{Headers: headersOf(result)}, h.endChallenges(ctx, c.player, other.ID)
}

// endChallenges tidies away those between two players, one of whom has blocked the other. None of them could be accepted now.
func (h *handlers) endChallenges(ctx context.Context, player, other string) error {
	if blocked, err := h.Reads.Blocked(ctx, player, other); err != nil || !blocked {
		return err // the request was a retry of a block that has ended since
	}
	waiting, err := h.Reads.ChallengesBetween(ctx, player, other)
	for i := 0; err == nil && i < len(waiting); i++ {
		var g game.Game
		if g, err = h.Reads.Game(ctx, waiting[i]); err != nil || g.Status != game.StatusWaiting {
			continue
		}
		by := game.By{Player: player, Saw: g.Version}
		var end game.Command = game.Decline{By: by}
		if g.Challenger == player {
			end = game.Cancel{By: by}
		}
		_, err = h.Games.Run(ctx, g.ID, end, events.Origin{Actor: player})
		if _, movedOn := errors.AsType[*refusal.Error](err); movedOn {
			err = nil
		}
	}
	return err
}

func (h *handlers) UnblockPlayer(ctx context.Context, r oas.UnblockPlayerRequestObject) (oas.UnblockPlayerResponseObject, error) {
	c := callOf(ctx)
	other, err := h.playerNamed(ctx, r.Username, refusal.NotFound, "username")
	if err != nil {
		return nil, err
	}
	result, err := h.Accounts.Run(ctx, c.player, account.Unblock{Player: other.ID}, c.origin())
	return oas.UnblockPlayer204Response{Headers: headersOf(result)}, err
}
