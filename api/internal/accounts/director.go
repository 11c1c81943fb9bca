package accounts

import (
	"context"
	"errors"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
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
//
// The account comes first, since an appointment of a name that is still free would go to whoever took it.
// After a crash between the two, the link still works for that account.
func (h *Handlers) registerDirector(ctx context.Context, register account.Register, password, token string) (oas.Login, error) {
	use, err := h.DirectorLinks.Check(ctx, token, register.ID)
	if err != nil {
		return oas.Login{}, err
	}
	register.PasswordHash, err = h.Passwords.Hash(ctx, password)
	if err != nil {
		return oas.Login{}, err
	}
	ctx = context.WithoutCancel(ctx)
	login, err := h.logIn(ctx, register.ID, register)
	if err != nil {
		return oas.Login{}, err
	}
	byPlayer := events.Metadata{Actor: register.ID}
	_, err = h.ClubRunner.Run(ctx, catalog.ClubID, use, byPlayer)
	if errors.Is(err, club.ErrBadDirectorLink) { // another was first, and one link must not let two into a closed club
		_, undoErr := h.AccountRunner.Run(ctx, register.ID, account.Erase{PasswordHash: register.PasswordHash}, byPlayer)
		h.Jobs.RunErasure(ctx, register.ID)
		err = errors.Join(err, undoErr)
	}
	if err != nil {
		return oas.Login{}, err
	}
	h.ListAccessChanges(ctx)
	login.Player, err = h.Query.Account(ctx, register.ID)
	return login, err
}
