// Package request has what every handler needs to serve one request: who is calling, optional fields, paging,
// idempotency, and the jobs to run before the answer.
package request

import (
	"context"

	"github.com/turnpost/turnpost/api/auth"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events"
)

// ErrSuspended refuses a suspended player something that they may not do.
var ErrSuspended = refusal.New(refusal.Forbidden, "suspended",
	"a director has suspended you, so you can read and leave but not play or write; GET /v1/me says why")

// A Caller is what a handler knows of its request beyond the operation's own fields.
type Caller struct {
	// Bearer is empty if the request has no token.
	auth.Bearer
	// Director, Suspended and Muted describe the player as they were when the request was admitted.
	Director, Suspended, Muted bool
	IdempotencyKey             events.IdempotencyKey
	// ClientKey is the client's address, in the form that limits count it by.
	ClientKey string
	// Scheme and Host are how the request reached the server.
	Scheme, Host string
	// PublicURL is where the operator says that players reach the server. It may be empty.
	PublicURL string
}

type callerKey struct{}

// WithCaller returns a context from which [CallerOf] gives a caller.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerOf returns the caller of a request. A context that was never given one has an anonymous caller.
func CallerOf(ctx context.Context) Caller {
	caller, _ := ctx.Value(callerKey{}).(Caller)
	return caller
}

// Metadata returns what the log stores with the events of the caller's command.
func (c Caller) Metadata() events.Metadata {
	return events.Metadata{Actor: c.Player, IdempotencyKey: c.IdempotencyKey}
}

// LimitKey returns the key under which limits count the caller: the player, or without a token the address.
func (c Caller) LimitKey() string {
	if c.Anonymous() {
		return c.ClientKey
	}
	return c.Player
}

// BaseURL returns the address of this server as the caller knows it.
func (c Caller) BaseURL() string {
	if c.PublicURL != "" {
		return c.PublicURL
	}
	return c.Scheme + "://" + c.Host
}

type headKey struct{}

// WithHead marks the context of a HEAD request, which is routed as a GET.
func WithHead(ctx context.Context) context.Context {
	return context.WithValue(ctx, headKey{}, true)
}

// IsHead reports whether the request is a HEAD, whose answer has no body.
func IsHead(ctx context.Context) bool {
	return ctx.Value(headKey{}) != nil
}
