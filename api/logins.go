package api

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/events"
)

func (h *handlers) RegisterPlayer(ctx context.Context, r oas.RegisterPlayerRequestObject) (oas.RegisterPlayerResponseObject, error) {
	if err := h.rates.registrations.Take(callOf(ctx).address); err != nil {
		return nil, err
	}
	if h.SendsMail && value(r.Body.Email) != "" {
		if err := h.rates.links.Take(callOf(ctx).address); err != nil {
			return nil, err
		}
	}
	id := h.Keys.PlayerID(r.Body.Username)
	register := account.Register{
		ID: id, Username: r.Body.Username, DisplayName: value(r.Body.DisplayName), Email: value(r.Body.Email),
		Bot: value(r.Body.Bot), Token: account.Token{ID: events.NewID()}, Link: h.newLink(),
	}
	// A name that is taken must not use up an invitation.
	err := h.rehearse(ctx, id, register)
	if err == nil {
		_, err = h.Club.Run(ctx, club.Admit{Code: value(r.Body.Invitation), Player: id}, events.Origin{})
	}
	if err == nil {
		register.PasswordHash, err = h.passwords.Hash(ctx, r.Body.Password)
	}
	if err != nil {
		return nil, err
	}
	login, err := h.logIn(ctx, id, register)
	return oas.RegisterPlayer201JSONResponse(login), err
}

// rehearse returns the refusal that an account would give a command, and changes nothing.
func (h *handlers) rehearse(ctx context.Context, player string, command account.Command) error {
	state, err := h.Accounts.State(ctx, player)
	if err == nil {
		_, err = account.Decide(state, command, account.Facts{Now: time.Now()})
	}
	return err
}

func (h *handlers) CreateToken(ctx context.Context, r oas.CreateTokenRequestObject) (oas.CreateTokenResponseObject, error) {
	id := h.Keys.PlayerID(r.Body.Username)
	hash, err := h.checkPassword(ctx, id, r.Body.Password)
	if err != nil {
		return nil, err
	}
	login, err := h.logIn(ctx, id, account.LogIn{PasswordHash: hash, Token: account.Token{
		ID: events.NewID(), Name: value(r.Body.Name), Scope: account.Scope(value(r.Body.Scope)),
		Lifetime: time.Duration(value(r.Body.ExpiresInSeconds)) * time.Second,
	}})
	return oas.CreateToken201JSONResponse(login), err
}

// checkPassword returns the hash that a player's password matches, and slows down whoever keeps guessing.
func (h *handlers) checkPassword(ctx context.Context, player, password string) (hash string, err error) {
	// The address comes first, or requests that it refuses could push guesses out of memory with made-up names.
	if err := h.rates.logins.Take(callOf(ctx).address); err != nil {
		return "", err
	}
	guesser := guesser(ctx, player)
	// The guess is counted before it is checked, or many at once would all get through.
	if err := h.rates.guesses.Take(guesser); err != nil {
		return "", err
	}
	hash, err = h.matchPassword(ctx, player, password)
	if err == nil {
		h.rates.guesses.Forgive(guesser)
	} else if !errors.Is(err, account.ErrWrongLogin) {
		h.rates.guesses.Refund(guesser) // it was never checked
	}
	return hash, err
}

// guesser names the caller's guesses at a player's password.
func guesser(ctx context.Context, player string) string {
	return callOf(ctx).address + " " + player
}

// matchPassword refuses an unknown player without hashing: usernames are public, so the time gives nothing away.
func (h *handlers) matchPassword(ctx context.Context, player, password string) (hash string, err error) {
	state, err := h.Accounts.State(ctx, player)
	if err != nil {
		return "", err
	}
	if state.PasswordHash == "" { // no such player, or a bot that the server runs
		return "", account.ErrWrongLogin
	}
	matches, err := h.passwords.Matches(ctx, password, state.PasswordHash)
	if err != nil {
		return "", err
	}
	if !matches {
		return "", account.ErrWrongLogin
	}
	return state.PasswordHash, nil
}

// logIn runs a command that issues a token, and signs that token.
func (h *handlers) logIn(ctx context.Context, player string, command account.Command) (oas.Login, error) {
	result, err := h.Accounts.Run(ctx, player, command, events.Origin{Actor: player})
	if err != nil {
		return oas.Login{}, err
	}
	issued := result.State.NewestToken()
	token, err := h.tokens.sign(player, issued)
	if err != nil {
		return oas.Login{}, err
	}
	shown, err := h.account(ctx, player)
	return oas.Login{Player: shown, Token: token, Scope: string(issued.Scope), ExpiresAt: issued.ExpiresAt}, err
}

func (h *handlers) RevokeCurrentToken(ctx context.Context, _ oas.RevokeCurrentTokenRequestObject) (oas.RevokeCurrentTokenResponseObject, error) {
	c := callOf(ctx)
	// An idempotency key is left out: one that was used with another token must not keep this one alive.
	_, err := h.Accounts.Run(ctx, c.player, account.Revoke{Token: c.tokenID}, events.Origin{Actor: c.player})
	return oas.RevokeCurrentToken204Response{}, err
}

func (h *handlers) ListTokens(ctx context.Context, r oas.ListTokensRequestObject) (oas.ListTokensResponseObject, error) {
	all, err := h.ownTokens(ctx)
	if err != nil {
		return nil, err
	}
	tokens, next, err := page(all, r.Params.Cursor, r.Params.Limit)
	return oas.ListTokens200JSONResponse{Data: tokens, Next: next}, err
}

func (h *handlers) ownTokens(ctx context.Context) ([]oas.Token, error) {
	c := callOf(ctx)
	state, err := h.Accounts.State(ctx, c.player)
	live := state.LiveTokens(time.Now())
	slices.Reverse(live)
	return view.Each(live, func(token account.TokenIssued) oas.Token { return view.Token(token, c.tokenID) }), err
}

func (h *handlers) RevokeToken(ctx context.Context, r oas.RevokeTokenRequestObject) (oas.RevokeTokenResponseObject, error) {
	c := callOf(ctx)
	result, err := h.Accounts.Run(ctx, c.player, account.RevokeListed{Token: r.ID}, c.origin())
	return oas.RevokeToken204Response{Headers: headersOf(result)}, err
}

func (h *handlers) ChangePassword(ctx context.Context, r oas.ChangePasswordRequestObject) (oas.ChangePasswordResponseObject, error) {
	c := callOf(ctx)
	change := account.ChangePassword{Token: c.tokenID, KeepNarrow: value(r.Body.KeepNarrowTokens)}
	var err error
	if change.OldHash, err = h.checkPassword(ctx, c.player, r.Body.Password); err != nil {
		return nil, err
	}
	if change.NewHash, err = h.passwords.Hash(ctx, r.Body.NewPassword); err != nil {
		return nil, err
	}
	// A key is left out, since the log would keep a quick hash of the passwords with it.
	_, err = h.Accounts.Run(ctx, c.player, change, events.Origin{Actor: c.player})
	return oas.ChangePassword204Response{}, err
}
