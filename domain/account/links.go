package account

import (
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/refusal"
)

// A Purpose is what a secret link, such as one in a mail, lets its holder do.
type Purpose string

// The purposes of a link. A link that unsubscribes never expires, so the account does not track it.
const (
	ConfirmsEmail  Purpose = "confirm"
	ResetsPassword Purpose = "reset"
	Welcomes       Purpose = "welcome"
	Unsubscribes   Purpose = "unsubscribe"
	ReadsCalendar  Purpose = "calendar"
)

// MaxLinks is how many links with one purpose a player can be sent while the first of them lasts, or else within [linksCountFor].
// A new password reset link leaves the earlier ones working, so a stranger cannot lock a player out by requesting more.
const MaxLinks = 5

// linksCountFor is the longest that a link counts towards [MaxLinks], so that nobody waits for weeks to get another.
const linksCountFor = 48 * time.Hour

// ErrBadLink refuses a link that is expired, used or incomplete. It does not reveal which.
var ErrBadLink = refusal.New(refusal.Invalid, "bad_link",
	"the link has expired, has been used or is not whole; ask for a new one").In("token")

// Lifetime returns how long a link works.
func (p Purpose) Lifetime() time.Duration {
	switch p {
	case ResetsPassword:
		return 2 * time.Hour
	case Welcomes:
		return WelcomeLifetime
	default:
		return 48 * time.Hour
	}
}

func (p Purpose) request(id string, now time.Time) LinkRequested {
	return LinkRequested{ID: id, Purpose: p, ExpiresAt: now.Add(p.Lifetime())}
}

// LinkRequested asks for a link to be mailed to the player's address.
type LinkRequested struct {
	ID        string    `json:"id"`
	Purpose   Purpose   `json:"purpose"`
	ExpiresAt time.Time `json:"expires_at"`
}

// A link is a link that was issued. If it is void it no longer works, but still counts towards [MaxLinks].
type link struct {
	LinkRequested
	void     bool
	director string
}

func (e LinkRequested) apply(s State, at time.Time) State {
	s.links = append(s.unexpiredLinks(at), link{LinkRequested: e})
	return s
}

func (s State) unexpiredLinks(now time.Time) []link {
	return slices.DeleteFunc(slices.Clone(s.links), func(l link) bool { return !now.Before(l.ExpiresAt) })
}

func (s State) voidLinks() State {
	s.links = slices.Clone(s.links)
	for i := range s.links {
		s.links[i].void = true
	}
	return s
}

func (s State) hasRoomFor(purpose Purpose, now time.Time) bool {
	uncounted := func(l link) bool {
		issuedAt := l.ExpiresAt.Add(-purpose.Lifetime())
		return l.Purpose != purpose || now.Sub(issuedAt) >= linksCountFor
	}
	return len(slices.DeleteFunc(s.unexpiredLinks(now), uncounted)) < MaxLinks
}

// Honours reports whether the link with an id still works.
func (s State) Honours(purpose Purpose, id string, now time.Time) bool {
	return slices.ContainsFunc(s.unexpiredLinks(now), func(l link) bool { return l.ID == id && l.Purpose == purpose && !l.void })
}

// Link returns when the link with an id expires, and the director who granted it, if one did.
// It returns false if the account does not know the link.
func (s State) Link(id string) (expiresAt time.Time, director string, found bool) {
	for _, l := range s.links {
		if l.ID == id {
			return l.ExpiresAt, l.director, true
		}
	}
	return time.Time{}, "", false
}
