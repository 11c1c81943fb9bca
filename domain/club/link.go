package club

import (
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/refusal"
)

// ErrBadDirectorLink refuses a link that does not make a director. It does not reveal why.
var ErrBadDirectorLink = refusal.New(refusal.Invalid, "bad_director_link",
	"the link has been used or is not whole; the server prints one only while the club has no director").In("director_token")

// Directors returns those who have been appointed and not dismissed. The club does not know which of them are erased.
func (s State) Directors() []string {
	return slices.Clone(s.directors)
}

// Appointments counts every appointment that there has been.
func (s State) Appointments() int {
	return s.appointments
}

// DirectorLinkUsed records that a player has used the link that the server prints while it has no director. Their appointment follows.
type DirectorLinkUsed struct {
	Player string `json:"player"`
}

func (DirectorLinkUsed) apply(s State, _ time.Time) State {
	return s
}

// UseDirectorLink appoints the holder of that link. Any appointment ends a link, so only one of two who race for it succeeds.
type UseDirectorLink struct {
	Player string
	// Appointments is how many there had been when the club was found to have no director.
	Appointments int
}

func (c UseDirectorLink) decide(s State, now time.Time) ([]Event, error) {
	if c.Appointments != s.appointments {
		return nil, ErrBadDirectorLink
	}
	return append([]Event{DirectorLinkUsed{Player: c.Player}}, s.appointment(Appointed{Player: c.Player}, now)...), nil
}
