package account

import (
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/refusal"
)

// A Purpose is what a link in a mail lets its holder do.
type Purpose string

// The purposes. A link that unsubscribes lasts for good, so an account does not keep it.
const (
	ConfirmsEmail  Purpose = "confirm"
	ResetsPassword Purpose = "reset"
	Unsubscribes   Purpose = "unsubscribe"
)

// MaxLinks is how many links of one purpose a player is sent within such a link's lifetime.
// A new link to reset a password leaves the others working, so a stranger who asks for more locks no one out.
const MaxLinks = 5

// ErrBadLink does not say which of its causes it was.
var ErrBadLink = refusal.New(refusal.Invalid, "bad_link", "the link has expired, has been used or is not whole; ask for a new one").In("token")

// Lifetime returns how long a link works.
func (p Purpose) Lifetime() time.Duration {
	if p == ResetsPassword {
		return 2 * time.Hour
	}
	return 48 * time.Hour
}

func (p Purpose) request(id string, now time.Time) LinkRequested {
	return LinkRequested{ID: id, Purpose: p, ExpiresAt: now.Add(p.Lifetime())}
}

// LinkRequested has a link mailed to the player's address.
type LinkRequested struct {
	ID        string    `json:"id"`
	Purpose   Purpose   `json:"purpose"`
	ExpiresAt time.Time `json:"expires_at"`
}

// A link that is void works no more, and still counts towards [MaxLinks].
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
	return len(slices.DeleteFunc(s.unexpiredLinks(now), func(l link) bool { return l.Purpose != purpose })) < MaxLinks
}

// Honours reports whether the link with an id still works.
func (s State) Honours(purpose Purpose, id string, now time.Time) bool {
	return slices.ContainsFunc(s.unexpiredLinks(now), func(l link) bool { return l.ID == id && l.Purpose == purpose && !l.void })
}

// Link returns when the link with an id expires, and the director who has granted it, if one has. Both are zero once it is forgotten.
func (s State) Link(id string) (expiresAt time.Time, director string) {
	if i := slices.IndexFunc(s.links, func(l link) bool { return l.ID == id }); i >= 0 {
		return s.links[i].ExpiresAt, s.links[i].director
	}
	return time.Time{}, ""
}
