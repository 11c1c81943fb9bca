package middleware

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/refusal"
)

// access is what an operation asks of a token.
type access struct {
	// ignored is set if the token is not even read, so that a stale one cannot block an operation such as logging in.
	ignored bool
	// optional is set if the operation works without a token.
	optional bool
	scope    account.Scope
	// director is set if only a director may use the operation.
	director bool
	// whileSuspended is set on the writes that a suspended player may still make.
	whileSuspended bool
	// noApps is set if the operation takes no token from OAuth, because it can lead to access that outlives the token.
	noApps bool
}

// accessOf reads an operation's access from the spec. To be safe, an operation that says nothing needs a token with every right.
func accessOf(operation *openapi3.Operation) access {
	if security := operation.Security; security != nil {
		if len(*security) == 0 {
			return access{ignored: true, optional: true, scope: account.ScopeRead}
		}
		if slices.ContainsFunc(*security, func(needs openapi3.SecurityRequirement) bool { return len(needs) == 0 }) {
			return access{optional: true, scope: account.ScopeRead}
		}
	}
	needs := access{
		scope:          account.ScopeAll,
		director:       operation.Extensions["x-director"] == true,
		whileSuspended: operation.Extensions["x-while-suspended"] == true,
		noApps:         operation.Security != nil && !slices.ContainsFunc(*operation.Security, takesOAuth),
	}
	if scope, ok := operation.Extensions["x-scope"].(string); ok {
		needs.scope = account.Scope(scope)
	}
	return needs
}

func takesOAuth(needs openapi3.SecurityRequirement) bool {
	_, named := needs["oauth"]
	return named
}

var errAppToken = refusal.New(refusal.Forbidden, "app_token", "an app's token cannot do this; log in with the password")

var errNoToken = refusal.New(refusal.Unauthorized, "no_token",
	`this needs the header "Authorization: Bearer <token>", with a token from POST /v1/tokens`)

// authorize checks a request's token, and fills in the caller's token and roles.
// It fills in a valid token even if that lacks the rights, so that the refusal is logged and counted under its player.
func (a *Admission) authorize(req *http.Request, needs access, caller *request.Caller) error {
	scheme, token, _ := strings.Cut(req.Header.Get(echo.HeaderAuthorization), " ")
	if !strings.EqualFold(scheme, "Bearer") || needs.ignored {
		// Another scheme may be meant for a proxy in front, so it does not block an operation that needs no token.
		if needs.optional {
			return nil
		}
		return errNoToken
	}
	bearer, err := a.Tokens.Check(req.Context(), token)
	if err != nil {
		return err
	}
	caller.Bearer = bearer
	return a.permit(req.Context(), req.Method, needs, caller)
}

// permit checks that a caller who is known has the rights that an operation needs, and fills in their roles.
func (a *Admission) permit(ctx context.Context, method string, needs access, caller *request.Caller) error {
	if err := caller.Scope.Require(needs.scope); err != nil {
		return err
	}
	if needs.noApps && caller.IsApp {
		return errAppToken
	}
	player, err := a.Players.Get(ctx, caller.Player)
	if err != nil {
		return err
	}
	caller.Director = player.Director
	caller.Suspended = player.Suspension != ""
	caller.Muted = player.Muted()
	if needs.director && !caller.Director {
		return club.ErrNotDirector
	}
	if caller.Suspended && method != http.MethodGet && !needs.optional && !needs.whileSuspended {
		return request.ErrSuspended
	}
	return nil
}

// ListAccessChanges calls list after each operation that the spec marks with x-changes-access, and before its answer.
// So once such a change is acknowledged, a restore from an older backup knows of it, even after a crash.
func ListAccessChanges(spec *openapi3.T, list func(context.Context)) oas.StrictMiddlewareFunc {
	var changesAccess []string
	for _, item := range spec.Paths.Map() {
		for _, operation := range item.Operations() {
			if operation.Extensions["x-changes-access"] == true {
				// The generated code names an operation with a capital.
				changesAccess = append(changesAccess, strings.ToUpper(operation.OperationID[:1])+operation.OperationID[1:])
			}
		}
	}
	return func(handler oas.StrictHandlerFunc, operation string) oas.StrictHandlerFunc {
		if !slices.Contains(changesAccess, operation) {
			return handler
		}
		return func(c echo.Context, input any) (any, error) {
			defer list(context.WithoutCancel(c.Request().Context()))
			return handler(c, input)
		}
	}
}
