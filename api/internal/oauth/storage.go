package oauth

import (
	"context"
	"errors"
	"time"

	"github.com/zitadel/oidc/v3/pkg/oidc"
	"github.com/zitadel/oidc/v3/pkg/op"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/device"
)

// The types in this file show the log to op, which judges a request for a token. Each embeds one of op's wide interfaces as nil,
// and implements the part that concerns a public client. The rest is for secrets, refresh tokens and OpenID Connect.

type exchanger struct {
	op.Exchanger
	handlers *Handlers
}

func (e exchanger) Storage() op.Storage { return storage{handlers: e.handlers} }

type storage struct {
	wideStorage
	handlers *Handlers
}

type wideStorage interface {
	op.Storage
	op.DeviceAuthorizationStorage
}

// storageFault returns the error of the storage, if it is behind err. op reports each as the app's fault, even a failed read.
func storageFault(err error) error {
	if fault, ok := errors.AsType[*oidc.Error](err); ok && fault.Parent != nil {
		return fault.Parent
	}
	return err
}

// GetClientByClientID knows every client, since none is registered.
func (storage) GetClientByClientID(_ context.Context, id string) (op.Client, error) {
	return publicClient{id: id}, nil
}

type publicClient struct {
	op.Client
	id string
}

func (c publicClient) GetID() string             { return c.id }
func (publicClient) AuthMethod() oidc.AuthMethod { return oidc.AuthMethodNone }
func (publicClient) GrantTypes() []oidc.GrantType {
	return []oidc.GrantType{oidc.GrantTypeCode, oidc.GrantTypeDeviceCode}
}

// AuthRequestByCode returns the grant that an authorization code stands for.
func (s storage) AuthRequestByCode(ctx context.Context, code string) (op.AuthRequest, error) {
	player, grant, signed := s.handlers.Keys.ReadAuthorizationCode(code)
	if !signed {
		return nil, errUnknownCode
	}
	state, err := s.handlers.AccountRunner.State(ctx, player)
	if err != nil {
		return nil, err
	}
	app, known := state.GrantedApp(grant)
	if !known {
		return nil, errUnknownCode
	}
	return allowedRequest{player: player, grant: grant, app: app}, nil
}

type allowedRequest struct {
	op.AuthRequest
	player, grant string
	app           account.App
}

func (r allowedRequest) GetID() string          { return r.grant }
func (r allowedRequest) GetSubject() string     { return r.player }
func (r allowedRequest) GetClientID() string    { return r.app.ClientID }
func (r allowedRequest) GetRedirectURI() string { return r.app.RedirectURI }

func (r allowedRequest) GetCodeChallenge() *oidc.CodeChallenge {
	return &oidc.CodeChallenge{Challenge: r.app.Challenge, Method: oidc.CodeChallengeMethodS256}
}

// GetDeviceAuthorizatonState, as op spells it, returns a device's request. The request names no player, so its subject is the grant.
func (s storage) GetDeviceAuthorizatonState(ctx context.Context, clientID, deviceCode string) (*op.DeviceAuthorizationState, error) {
	id, signed := s.handlers.Keys.ReadDeviceCode(deviceCode)
	if !signed {
		return nil, errUnknownCode
	}
	state, err := s.handlers.DeviceRunner.State(ctx, id)
	switch {
	case err != nil:
		return nil, err
	case !state.Exists(): // a restore has lost it
		return nil, errUnknownCode
	case clientID != state.ClientID:
		return nil, errOtherClient
	case state.Waits(time.Now()) && s.handlers.Rates.Polls.Take(id) != nil:
		return nil, oidc.ErrSlowDown()
	case state.Answer == nil:
		return &op.DeviceAuthorizationState{Expires: state.ExpiresAt.Add(-time.Nanosecond)}, nil // op wants its last instant
	case time.Since(state.ExpiresAt) > device.Lifetime: // so a code that leaks later cannot have its token revoked
		return nil, errSpentCode
	}
	return &op.DeviceAuthorizationState{Done: true, Denied: state.Answer.Grant == "", Subject: state.Answer.Grant}, nil
}
