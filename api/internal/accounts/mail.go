package accounts

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/keys"
)

var (
	errNoMail     = refusal.New(refusal.NotPossible, "no_mail", "this server sends no mail; ask its operator")
	errOldAddress = refusal.New(refusal.Invalid, "bad_link",
		"the link was sent to an address that the player no longer has, and that gets no more mail")
)

// newLink returns the id for a link, or none if it could not be mailed.
func (h *Handlers) newLink() string {
	if !h.SendsMail {
		return ""
	}
	return keys.NewID()
}

// SetEmail serves PUT /v1/me/email.
func (h *Handlers) SetEmail(ctx context.Context, r oas.SetEmailRequestObject) (oas.SetEmailResponseObject, error) {
	caller := request.CallerOf(ctx)
	hash, err := h.checkPassword(ctx, caller.Player, r.Body.Password)
	if err != nil {
		return nil, err
	}
	if err := h.Rates.Links.Take(caller.ClientKey); err != nil {
		return nil, err
	}
	// The log keeps a quick hash of a keyed request, against which a password could be guessed. So this one leaves it out.
	caller.IdempotencyKey = h.Keys.IdempotencyKey(caller.Player, "setEmail", request.Value(r.Params.IdempotencyKey), []byte(r.Body.Email))
	set := account.SetEmail{Email: r.Body.Email, PasswordHash: hash, Link: h.newLink()}
	result, err := h.AccountRunner.Run(ctx, caller.Player, set, caller.Metadata())
	if err != nil {
		return nil, err
	}
	shown, err := h.Query.Account(ctx, caller.Player)
	return oas.SetEmail200JSONResponse{Body: shown, Headers: request.HeadersOf(result)}, err
}

// RemoveEmail serves DELETE /v1/me/email.
func (h *Handlers) RemoveEmail(ctx context.Context, _ oas.RemoveEmailRequestObject) (oas.RemoveEmailResponseObject, error) {
	caller := request.CallerOf(ctx)
	result, err := h.AccountRunner.Run(ctx, caller.Player, account.RemoveEmail{}, caller.Metadata())
	return oas.RemoveEmail204Response{Headers: request.HeadersOf(result)}, err
}

// ConfirmEmail serves POST /v1/mail/confirm.
func (h *Handlers) ConfirmEmail(ctx context.Context, r oas.ConfirmEmailRequestObject) (oas.ConfirmEmailResponseObject, error) {
	link, err := h.workingLink(ctx, account.ConfirmsEmail, r.Body.Token)
	if err != nil {
		return nil, err
	}
	_, err = h.AccountRunner.Run(ctx, link.Player, account.ConfirmEmail{Link: link.ID}, events.Metadata{Actor: link.Player})
	return oas.ConfirmEmail204Response{}, err
}

// RequestPasswordReset serves POST /v1/mail/forgot.
func (h *Handlers) RequestPasswordReset(
	ctx context.Context, r oas.RequestPasswordResetRequestObject,
) (oas.RequestPasswordResetResponseObject, error) {
	if !h.SendsMail {
		return nil, errNoMail
	}
	if err := h.Rates.Links.Take(request.CallerOf(ctx).ClientKey); err != nil {
		return nil, err
	}
	players, err := h.playersWith(ctx, strings.TrimSpace(r.Body.UsernameOrEmail))
	if err != nil {
		return nil, err
	}
	for _, player := range players {
		if _, err := h.AccountRunner.Run(ctx, player, account.AskForReset{Link: h.newLink()}, events.Metadata{}); err != nil {
			return nil, err
		}
	}
	return oas.RequestPasswordReset202Response{}, nil
}

// playersWith returns the ids of the players who have a username or an address. Several may share an address.
func (h *Handlers) playersWith(ctx context.Context, usernameOrEmail string) ([]string, error) {
	if isAddress(usernameOrEmail) {
		confirmed, err := h.Players.WithEmail(ctx, usernameOrEmail)
		if err != nil {
			return nil, err
		}
		waiting, err := h.Players.WaitingWithEmail(ctx, usernameOrEmail)
		return append(confirmed, waiting...), err
	}
	return []string{h.Keys.PlayerID(usernameOrEmail)}, nil
}

// isAddress tells a mail address from a username, which may be typed with an @ before it.
func isAddress(typed string) bool {
	return strings.LastIndex(strings.TrimSpace(typed), "@") > 0
}

// ResetPassword serves POST /v1/mail/reset.
func (h *Handlers) ResetPassword(ctx context.Context, r oas.ResetPasswordRequestObject) (oas.ResetPasswordResponseObject, error) {
	// The link is checked first, so that no one without one can keep the hasher busy.
	link, err := h.workingLink(ctx, account.ResetsPassword, r.Body.Token)
	if errors.Is(err, account.ErrBadLink) {
		link, err = h.workingLink(ctx, account.Welcomes, r.Body.Token)
	}
	if err != nil {
		return nil, err
	}
	hash, err := h.Passwords.Hash(ctx, r.Body.Password)
	if err != nil {
		return nil, err
	}
	reset := account.ResetPassword{Link: link.ID, PasswordHash: hash, KeepWebhooks: request.Value(r.Body.KeepWebhooks)}
	if err := h.setPassword(ctx, link.Player, reset); err != nil {
		return nil, err
	}
	// They have likely just tried all that they could think of.
	player, err := h.Players.Get(ctx, link.Player)
	h.Rates.Guesses.Forgive(guesser(ctx, link.Player))
	h.Rates.Guesses.Forgive(guesser(ctx, strings.ToLower(player.Email)))
	return oas.ResetPassword204Response{}, err
}

func (h *Handlers) unsubscribe(ctx context.Context, token string) error {
	link, err := h.workingLink(ctx, account.Unsubscribes, token)
	if err != nil {
		return err
	}
	player, err := h.Players.Get(ctx, link.Player)
	if err != nil {
		return err
	}
	if player.Mail.Mode == account.MailNever {
		return nil
	}
	change := account.ChangeSettings{Mail: new(account.MailNever)}
	_, err = h.AccountRunner.Run(ctx, link.Player, change, events.Metadata{Actor: link.Player})
	return err
}

// workingLink returns the link that a token stands for, if it works.
func (h *Handlers) workingLink(ctx context.Context, purpose account.Purpose, token string) (keys.Link, error) {
	link, err := h.Keys.ReadLinkToken(purpose, token)
	if err != nil {
		return link, err
	}
	if purpose == account.Unsubscribes {
		player, found, err := h.Players.Find(ctx, link.Player)
		if err != nil {
			return link, err
		}
		if !found || link != h.Keys.UnsubscribeLink(player.ID, player.Email) {
			return link, errOldAddress
		}
		return link, nil
	}
	state, err := h.AccountRunner.State(ctx, link.Player)
	if err != nil {
		return link, err
	}
	if !state.Honours(purpose, link.ID, time.Now()) {
		return link, account.ErrBadLink
	}
	_, granter, _ := state.Link(link.ID)
	if granter == "" {
		return link, nil
	}
	// A link must not be a dismissed director's way back in.
	director, err := h.Players.Get(ctx, granter)
	if err != nil {
		return link, err
	}
	if !director.Director {
		return link, account.ErrBadLink
	}
	return link, nil
}
