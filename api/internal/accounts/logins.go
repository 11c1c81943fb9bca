package accounts

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/query"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/keys"
)

// CreateToken serves POST /v1/tokens.
func (h *Handlers) CreateToken(ctx context.Context, r oas.CreateTokenRequestObject) (oas.CreateTokenResponseObject, error) {
	id, hash, err := h.authenticate(ctx, r.Body.Username, r.Body.Password)
	if err != nil {
		return nil, err
	}
	login, err := h.logIn(ctx, id, account.LogIn{PasswordHash: hash, Token: account.Token{
		ID: keys.NewID(), Name: request.Value(r.Body.Name), Scope: account.Scope(request.Value(r.Body.Scope)),
		Lifetime: time.Duration(request.Value(r.Body.ExpiresInSeconds)) * time.Second,
	}})
	return oas.CreateToken201JSONResponse(login), err
}

// logIn runs a command that issues a token, and signs that token.
func (h *Handlers) logIn(ctx context.Context, player string, command account.Command) (oas.Login, error) {
	result, err := h.AccountRunner.Run(ctx, player, command, events.Metadata{Actor: player})
	if err != nil {
		return oas.Login{}, err
	}
	return h.newestLogin(ctx, result.State)
}

// newestLogin signs the token that an account has just been issued.
func (h *Handlers) newestLogin(ctx context.Context, state account.State) (oas.Login, error) {
	issued := state.NewestToken()
	token, err := h.Tokens.Sign(state.ID, issued)
	if err != nil {
		return oas.Login{}, err
	}
	shown, err := h.Query.Account(ctx, state.ID)
	return oas.Login{Player: shown, Token: token, Scope: string(issued.Scope), ExpiresAt: issued.ExpiresAt}, err
}

// RevokeCurrentToken serves DELETE /v1/tokens/current.
func (h *Handlers) RevokeCurrentToken(
	ctx context.Context, _ oas.RevokeCurrentTokenRequestObject,
) (oas.RevokeCurrentTokenResponseObject, error) {
	caller := request.CallerOf(ctx)
	// An idempotency key is left out: one that was used with another token must not keep this one alive.
	_, err := h.AccountRunner.Run(ctx, caller.Player, account.Revoke{Token: caller.TokenID}, events.Metadata{Actor: caller.Player})
	return oas.RevokeCurrentToken204Response{}, err
}

// ListTokens serves GET /v1/me/tokens.
func (h *Handlers) ListTokens(ctx context.Context, r oas.ListTokensRequestObject) (oas.ListTokensResponseObject, error) {
	all, err := h.Query.LiveTokens(ctx)
	if err != nil {
		return nil, err
	}
	key := func(t account.TokenIssued) request.SortKey { return request.NumberKey(-t.Number) }
	tokens, next, err := request.PageByKey(all, key, r.Params.Cursor, r.Params.Limit)
	return oas.ListTokens200JSONResponse{Data: query.ShowTokens(ctx, tokens), Next: next}, err
}

// RevokeToken serves DELETE /v1/me/tokens/{id}.
func (h *Handlers) RevokeToken(ctx context.Context, r oas.RevokeTokenRequestObject) (oas.RevokeTokenResponseObject, error) {
	caller := request.CallerOf(ctx)
	result, err := h.AccountRunner.Run(ctx, caller.Player, account.RevokeListed{Token: r.ID}, caller.Metadata())
	return oas.RevokeToken204Response{Headers: request.HeadersOf(result)}, err
}

// ChangePassword serves PUT /v1/me/password.
func (h *Handlers) ChangePassword(ctx context.Context, r oas.ChangePasswordRequestObject) (oas.ChangePasswordResponseObject, error) {
	caller := request.CallerOf(ctx)
	oldHash, err := h.checkPassword(ctx, caller.Player, r.Body.Password)
	if err != nil {
		return nil, err
	}
	newHash, err := h.Passwords.Hash(ctx, r.Body.NewPassword)
	if err != nil {
		return nil, err
	}
	return oas.ChangePassword204Response{}, h.setPassword(ctx, caller.Player, account.ChangePassword{
		OldHash:      oldHash,
		NewHash:      newHash,
		Token:        caller.TokenID,
		KeepNarrow:   request.Value(r.Body.KeepNarrowTokens),
		KeepWebhooks: request.Value(r.Body.KeepWebhooks),
	})
}

// setPassword runs a command that sets a password, and then the job that disables the player's webhooks.
func (h *Handlers) setPassword(ctx context.Context, player string, command account.Command) error {
	// An idempotency key is left out, since the log would keep a quick hash of the password with it.
	if _, err := h.AccountRunner.Run(ctx, player, command, events.Metadata{Actor: player}); err != nil {
		return err
	}
	h.Jobs.RunNow(ctx, player)
	return nil
}
