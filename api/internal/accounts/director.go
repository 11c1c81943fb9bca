package accounts

import (
	"context"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/runner"
)

// BecomeDirector serves POST /v1/club/first-director.
func (h *Handlers) BecomeDirector(ctx context.Context, r oas.BecomeDirectorRequestObject) (oas.BecomeDirectorResponseObject, error) {
	caller := request.CallerOf(ctx)
	use, err := h.DirectorLinks.Check(ctx, r.Body.DirectorToken, caller.Player)
	if err := request.UnlessRepeated(ctx, h.ClubRunner, catalog.ClubID, err); err != nil {
		return nil, err
	}
	result, err := h.ClubRunner.Run(ctx, catalog.ClubID, use, caller.Metadata())
	return oas.BecomeDirector204Response{Headers: request.HeadersOf(result)}, err
}

// registerDirector registers the holder of the director's link, whoever else may register.
// The account and the appointment are stored together, so whoever loses a race for the link is left with neither.
func (h *Handlers) registerDirector(ctx context.Context, register account.Register, password, token string) (oas.Login, error) {
	use, err := h.DirectorLinks.Check(ctx, token, register.ID)
	if err != nil {
		return oas.Login{}, err
	}
	register.PasswordHash, err = h.Passwords.Hash(ctx, password)
	if err != nil {
		return oas.Login{}, err
	}
	var registered runner.Staged[account.State]
	byPlayer := events.Metadata{Actor: register.ID}
	err = runner.Together(ctx, func(batch *runner.Batch) (err error) {
		if registered, err = h.AccountRunner.Stage(ctx, batch, register.ID, register, byPlayer); err != nil {
			return err
		}
		_, err = h.ClubRunner.Stage(ctx, batch, catalog.ClubID, use, byPlayer)
		return err
	})
	if err != nil {
		return oas.Login{}, err
	}
	ctx = context.WithoutCancel(ctx)
	h.ListAccessChanges(ctx)
	return h.newestLogin(ctx, registered.After)
}
