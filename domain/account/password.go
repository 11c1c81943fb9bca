package account

import (
	"time"

	"github.com/turnpost/turnpost/domain/internal/refuse"
)

// PasswordChanged replaces the password, and voids every link, and every grant that waits.
type PasswordChanged struct {
	PasswordHash string `json:"password_hash"`
	// DisablesWebhooks asks for the player's webhooks to be disabled, because someone who knew the old password may have added one.
	// It ends the calendar's address for the same reason.
	DisablesWebhooks bool `json:"disables_webhooks,omitempty"`
}

func (e PasswordChanged) apply(s State, _ time.Time) State {
	s.PasswordHash = e.PasswordHash
	if e.DisablesWebhooks {
		s.Calendar = ""
	}
	return s.voidLinks().voidGrants()
}

// AskForReset requests a password reset link for a confirmed address, or a new welcome for a member who is [State.Waiting].
// Anyone may ask, so it never refuses: a refusal would reveal something about the account.
type AskForReset struct {
	Link string
}

var _ Command = AskForReset{}

func (c AskForReset) decide(s State, facts Facts) ([]Event, error) {
	if s.Waiting() && s.HasEmail() && s.hasRoomFor(Welcomes, facts.Now) {
		return []Event{Welcomes.request(c.Link, facts.Now)}, nil
	}
	if !s.emailConfirmed || !s.hasRoomFor(ResetsPassword, facts.Now) {
		return nil, nil
	}
	return []Event{ResetsPassword.request(c.Link, facts.Now)}, nil
}

// ResetPassword sets a password with a link. It revokes every token, because someone else may know the old password.
type ResetPassword struct {
	Link, PasswordHash string
	KeepWebhooks       bool
}

func (c ResetPassword) decide(s State, facts Facts) ([]Event, error) {
	if s.Honours(Welcomes, c.Link, facts.Now) {
		return s.firstPassword(c.Link, c.PasswordHash), nil
	}
	if !s.Honours(ResetsPassword, c.Link, facts.Now) {
		return nil, ErrBadLink
	}
	return append(s.revokeAll(facts.Now), PasswordChanged{PasswordHash: c.PasswordHash, DisablesWebhooks: !c.KeepWebhooks}), nil
}

// ChangePassword changes the password of a player who knows the old one, and revokes their other tokens.
type ChangePassword struct {
	// OldHash is the hash that the old password matched, like PasswordHash in [LogIn].
	OldHash, NewHash string
	// Token is the id of the token that keeps working.
	Token string
	// KeepNarrow also keeps the tokens with a limited scope, such as a bot's.
	KeepNarrow   bool
	KeepWebhooks bool
}

func (c ChangePassword) decide(s State, facts Facts) ([]Event, error) {
	if !s.Exists() || c.OldHash != s.PasswordHash {
		return nil, ErrWrongLogin
	}
	var events []Event
	for _, token := range s.LiveTokens(facts.Now) {
		if token.ID != c.Token && (!c.KeepNarrow || token.Scope == ScopeAll) {
			events = append(events, TokenRevoked{ID: token.ID})
		}
	}
	return append(events, PasswordChanged{PasswordHash: c.NewHash, DisablesWebhooks: !c.KeepWebhooks}), nil
}

// GrantedResetLifetime is how long a granted link works. It allows time to reach the player by other means than mail.
const GrantedResetLifetime = 48 * time.Hour

// ResetGranted creates a password reset link that is not mailed. A director or the operator hands it to the player.
type ResetGranted struct {
	ID        string    `json:"id"`
	ExpiresAt time.Time `json:"expires_at"`
	// Director is empty for the operator.
	Director string `json:"director,omitempty"`
}

func (e ResetGranted) apply(s State, at time.Time) State {
	s.links = append(s.unexpiredLinks(at), link{LinkRequested: LinkRequested{e.ID, ResetsPassword, e.ExpiresAt}, director: e.Director})
	return s
}

// GrantReset creates a password reset link to be handed over. The old password works until the link is used.
type GrantReset struct {
	Link, Director string
}

func (c GrantReset) decide(s State, facts Facts) ([]Event, error) {
	if !s.Exists() || s.ownBot {
		return nil, refuse.NotPossible("no_password", "that player has no password to reset")
	}
	return []Event{ResetGranted{ID: c.Link, ExpiresAt: facts.Now.Add(GrantedResetLifetime), Director: c.Director}}, nil
}
