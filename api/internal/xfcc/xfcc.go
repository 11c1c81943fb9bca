// Package xfcc serves Xfcc, the SOAP protocol by which desktop chess programs fetch games and send moves.
// It is an adapter: each call is admitted as the operation that it stands for, and is carried out by that operation's handler.
//
// The manual page is docs/xfcc.md.
package xfcc

import (
	"context"
	"errors"

	"github.com/turnpost/turnpost/api/auth"
	"github.com/turnpost/turnpost/api/internal/limit"
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/query"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/projections"
)

// playable are the variants that Xfcc programs know. The protocol calls them by the same names.
var playable = []string{"chess", "chess960"}

// Play has the operations that a MakeAMove can stand for.
type Play interface {
	MakeMove(context.Context, oas.MakeMoveRequestObject) (oas.MakeMoveResponseObject, error)
	ResignGame(context.Context, oas.ResignGameRequestObject) (oas.ResignGameResponseObject, error)
	NegotiateDraw(context.Context, oas.NegotiateDrawRequestObject) (oas.NegotiateDrawResponseObject, error)
	SendMessage(context.Context, oas.SendMessageRequestObject) (oas.SendMessageResponseObject, error)
}

// Passwords checks a password as a login does.
type Passwords interface {
	PlayerWithPassword(ctx context.Context, usernameOrEmail, password string) (string, error)
}

// Handlers serve Xfcc.
type Handlers struct {
	Play      Play
	Passwords Passwords

	Query *query.Queries
	Reads *projections.Reads
	Log   events.Reader

	Keys   keys.Keys
	Tokens auth.Tokens
	// Fetches comes from [NewFetches].
	Fetches *limit.Semaphore
}

// CallXfcc serves POST /xfcc.
func (h *Handlers) CallXfcc(ctx context.Context, r oas.CallXfccRequestObject) (oas.CallXfccResponseObject, error) {
	c, err := readCall(r.Body)
	if err != nil {
		return nil, err
	}
	if c.name == getMyGames {
		games, err := h.myGames(ctx, c)
		return gamesResponse(games), err
	}
	if err := h.makeAMove(ctx, c); err != nil {
		return nil, moveError{err}
	}
	return moveResponse(success), nil
}

// logIn returns whom a call is from. Its password is tried as a token first, since that costs neither a hash nor a guess.
func (h *Handlers) logIn(ctx context.Context, c call) (auth.Bearer, error) {
	bearer, err := h.Tokens.Check(ctx, c.password)
	if refused, ok := errors.AsType[*refusal.Error](err); ok && refused.Reason == "bad_token" {
		player, err := h.Passwords.PlayerWithPassword(ctx, c.username, c.password)
		return auth.Bearer{Player: player, Scope: account.ScopePlay}, err
	}
	if err == nil && c.username != "" && h.Keys.PlayerID(c.username) != bearer.Player {
		return auth.Bearer{}, account.ErrWrongLogin
	}
	return bearer, err
}
