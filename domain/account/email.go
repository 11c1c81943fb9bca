package account

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/refusal"
)

// addressPattern catches slips, and all that would be syntax in a mail's header. Whether an address works is known when mail reaches it.
var addressPattern = regexp.MustCompile(`^[^@\pZ\pC<>()\[\]\\,;:"]+@[^@\pZ\pC<>()\[\]\\,;:"]+$`)

var errBadEmail = refusal.New(refusal.Invalid, "bad_email", "the email must be one address, such as name@example.org").In("email")

func isAddress(text string) bool {
	local, domain, _ := strings.Cut(text, "@")
	return addressPattern.MatchString(text) && !strings.Contains("."+local+"."+domain+".", "..")
}

// EmailChanged gives the player another address, which is not confirmed, or with an empty one none.
type EmailChanged struct {
	Email string `json:"email"`
}

// EmailProposed names the address that is to replace a confirmed one, or with an empty one none. A slip in it then costs no mail.
type EmailProposed struct {
	Email string `json:"email"`
}

// EmailConfirmed shows that the player reads the mail to the address that they have proposed, or else to the one that they have.
type EmailConfirmed struct{}

func (e EmailChanged) apply(s State, _ time.Time) State {
	s.email, s.emailConfirmed, s.proposed = e.Email, false, ""
	return s.voidLinks()
}

func (e EmailProposed) apply(s State, _ time.Time) State {
	s.proposed = e.Email
	return s.voidLinks()
}

func (EmailConfirmed) apply(s State, _ time.Time) State {
	s.email, s.emailConfirmed, s.proposed = cmp.Or(s.proposed, s.email), true, ""
	return s.voidLinks()
}

// SetEmail gives a player an address, and has a link sent to it unless it is confirmed already.
type SetEmail struct {
	Email string
	// PasswordHash is as in [LogIn]. Whoever sets the address can reset the password.
	PasswordHash string
	// Link is as in [Register].
	Link string
}

func (c SetEmail) decide(s State, facts Facts) ([]Event, error) {
	email := strings.TrimSpace(c.Email)
	switch {
	case !s.Exists() || c.PasswordHash != s.PasswordHash:
		return nil, ErrWrongLogin
	case !isAddress(email):
		return nil, errBadEmail
	case s.emailConfirmed && strings.EqualFold(email, s.email):
		return []Event{EmailProposed{}}, nil
	case c.Link == "":
		return []Event{EmailChanged{Email: email}}, nil
	}
	var change Event = EmailChanged{Email: email}
	if s.emailConfirmed {
		change = EmailProposed{Email: email}
	}
	if !s.hasRoomFor(ConfirmsEmail, facts.Now) {
		return nil, refusal.New(refusal.NotPossible, "too_many_links",
			"%d links to confirm an address have been sent in %.0f hours; use the last, or try again later", MaxLinks, ConfirmsEmail.Lifetime().Hours())
	}
	return []Event{change, ConfirmsEmail.request(c.Link, facts.Now)}, nil
}

// RemoveEmail leaves a player with no address.
type RemoveEmail struct{}

func (RemoveEmail) decide(s State, _ Facts) ([]Event, error) {
	if !s.Exists() {
		return nil, errNoAccount
	}
	return []Event{EmailChanged{}}, nil
}

// ConfirmEmail uses up a link.
type ConfirmEmail struct {
	Link string
}

func (c ConfirmEmail) decide(s State, facts Facts) ([]Event, error) {
	if !s.Honours(ConfirmsEmail, c.Link, facts.Now) {
		return nil, ErrBadLink
	}
	return []Event{EmailConfirmed{}}, nil
}
