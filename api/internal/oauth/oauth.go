// Package oauth has the handlers by which an app gets a token without seeing the player's password. It follows RFC 9700,
// for public clients that are not registered. The consent page is the web client's, since that has the player's login.
//
// The provider of zitadel/oidc, op, judges each request for a token, on a storage that reads the log. Its router is left out,
// since it would redirect a faulty request before the player has answered, and since the routes are generated from the spec.
package oauth

import (
	"context"

	"github.com/zitadel/oidc/v3/pkg/oidc"

	"github.com/turnpost/turnpost/api/auth"
	"github.com/turnpost/turnpost/api/internal/limit"
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/projections/grants"
)

// The web client's pages.
const (
	consentPage = "/oauth/authorize"
	devicePage  = "/device"
)

// Handlers serve the operations of OAuth.
type Handlers struct {
	AccountRunner *catalog.AccountRunner
	DeviceRunner  *catalog.DeviceRunner
	Grants        *grants.Reader

	Keys   keys.Keys
	Tokens auth.Tokens
	Rates  limit.Rates
}

// GetOAuthMetadata serves GET /.well-known/oauth-authorization-server.
func (*Handlers) GetOAuthMetadata(ctx context.Context, _ oas.GetOAuthMetadataRequestObject) (oas.GetOAuthMetadataResponseObject, error) {
	issuer := request.CallerOf(ctx).BaseURL()
	noSecret := []string{string(oidc.AuthMethodNone)}
	return oas.GetOAuthMetadata200JSONResponse{
		Issuer:                      issuer,
		AuthorizationEndpoint:       issuer + consentPage,
		TokenEndpoint:               issuer + "/v1/oauth/token",
		DeviceAuthorizationEndpoint: issuer + "/v1/oauth/device",
		RevocationEndpoint:          issuer + "/v1/oauth/revoke",
		ServiceDocumentation:        issuer + "/docs",

		ScopesSupported:                            scopes,
		ResponseTypesSupported:                     []string{string(oidc.ResponseTypeCode)},
		ResponseModesSupported:                     []string{string(oidc.ResponseModeQuery)},
		GrantTypesSupported:                        []string{string(oidc.GrantTypeCode), string(oidc.GrantTypeDeviceCode)},
		CodeChallengeMethodsSupported:              []string{string(oidc.CodeChallengeMethodS256)},
		TokenEndpointAuthMethodsSupported:          noSecret,
		RevocationEndpointAuthMethodsSupported:     noSecret,
		AuthorizationResponseIssParameterSupported: true,
	}, nil
}
