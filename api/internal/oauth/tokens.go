package oauth

import (
	"context"
	"errors"
	"time"

	"github.com/zitadel/oidc/v3/pkg/oidc"
	"github.com/zitadel/oidc/v3/pkg/op"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events"
)

var (
	errUnknownCode = oidc.ErrInvalidGrant().WithDescription("the code is not one that this server gave out, or no longer works")
	errOtherClient = oidc.ErrInvalidGrant().WithDescription("client_id is not the one that the code was given to")
	errSpentCode   = oidc.ErrInvalidGrant().WithDescription("the code is too old, or has been used; a second use revokes its token")
)

// ExchangeCode serves POST /v1/oauth/token.
func (h *Handlers) ExchangeCode(ctx context.Context, r oas.ExchangeCodeRequestObject) (oas.ExchangeCodeResponseObject, error) {
	var player, grant string
	var err error
	switch oidc.GrantType(r.Body.GrantType) {
	case oidc.GrantTypeCode:
		player, grant, err = h.grantOfCode(ctx, r.Body)
	case oidc.GrantTypeDeviceCode:
		player, grant, err = h.grantOfDevice(ctx, r.Body)
	default:
		err = oidc.ErrUnsupportedGrantType().WithDescription("grant_type must be %s or %s", oidc.GrantTypeCode, oidc.GrantTypeDeviceCode)
	}
	if err != nil {
		return nil, err
	}

	result, err := h.AccountRunner.Run(ctx, player, account.Redeem{Grant: grant}, events.Metadata{Actor: player})
	if err != nil {
		return nil, err
	}
	issued, works := result.State.GrantedToken(grant, time.Now())
	if !works {
		return nil, errSpentCode
	}
	token, err := h.Tokens.Sign(player, issued)
	return oas.ExchangeCode200JSONResponse{
		AccessToken: token, TokenType: oidc.BearerToken, Scope: string(issued.Scope), ExpiresIn: int(account.AppTokenLifetime.Seconds()),
	}, err
}

// grantOfCode returns the grant that an authorization code stands for, if the caller is the app that asked for it.
// Whoever has only seen the code gets no further, and so can neither use it up nor have its token revoked.
func (h *Handlers) grantOfCode(ctx context.Context, r *oas.CodeExchangeRequest) (player, grant string, err error) {
	if r.Code == nil || r.CodeVerifier == nil || r.RedirectURI == nil {
		return "", "", oidc.ErrInvalidRequest().WithDescription("code, code_verifier and redirect_uri are required")
	}
	exchange := &oidc.AccessTokenRequest{ClientID: r.ClientID, Code: *r.Code, CodeVerifier: *r.CodeVerifier, RedirectURI: *r.RedirectURI}
	allowed, _, err := op.ValidateAccessTokenRequest(ctx, exchange, exchanger{handlers: h})
	if err != nil {
		return "", "", explain(storageFault(err))
	}
	return allowed.GetSubject(), allowed.GetID(), nil
}

// grantOfDevice returns the grant with which a device's request has been answered.
func (h *Handlers) grantOfDevice(ctx context.Context, r *oas.CodeExchangeRequest) (player, grant string, err error) {
	if r.DeviceCode == nil {
		return "", "", oidc.ErrInvalidRequest().WithDescription("device_code is required")
	}
	answered, err := op.CheckDeviceAuthorizationState(ctx, r.ClientID, *r.DeviceCode, exchanger{handlers: h})
	if err != nil {
		return "", "", storageFault(err)
	}
	player, known, err := h.Grants.Player(ctx, answered.Subject)
	if err == nil && !known {
		err = errUnknownCode
	}
	return player, answered.Subject, err
}

// explain names the cause of the one refusal that op leaves without a description.
func explain(err error) error {
	if fault, ok := errors.AsType[*oidc.Error](err); ok && fault.ErrorType == oidc.InvalidGrant && fault.Description == "" {
		return errOtherClient
	}
	return err
}

// RevokeAppToken serves POST /v1/oauth/revoke.
func (h *Handlers) RevokeAppToken(ctx context.Context, r oas.RevokeAppTokenRequestObject) (oas.RevokeAppTokenResponseObject, error) {
	bearer, err := h.Tokens.Check(ctx, r.Body.Token)
	if _, refused := errors.AsType[*refusal.Error](err); refused {
		return oas.RevokeAppToken200Response{}, nil // RFC 7009 counts a token that does not work as revoked
	}
	if err != nil {
		return nil, err
	}
	_, err = h.AccountRunner.Run(ctx, bearer.Player, account.Revoke{Token: bearer.TokenID}, events.Metadata{Actor: bearer.Player})
	return oas.RevokeAppToken200Response{}, err
}
