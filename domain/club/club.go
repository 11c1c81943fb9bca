// Package club is the aggregate of the server's one club: its directors, who may register, and who is suspended or muted.
// Its events are never erased, so they name players only by id. [Decide] and [Evolve] are pure functions.
// The package is not part of the public Go API.
package club

import (
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/internal/lists"
)

// Registration says who may register.
type Registration string

// The kinds of registration.
const (
	Open         Registration = "open"
	ByInvitation Registration = "invitation"
	Closed       Registration = "closed"
)

// State is the club. The zero value has open registration and no director.
type State struct {
	registration          Registration
	directors, suspended  []string
	invitations           []Invitation
	mutes                 []Muted
	invited, appointments int
}

// An Invitation is a code that lets a limited number of people register.
type Invitation struct {
	Invited
	At time.Time
	// Number is the invitation's place among all that the club has issued, counted from 1.
	Number     int
	Admissions []Admission
}

// An Admission is one use of an invitation. It is stored just before the player registers.
type Admission struct {
	Player string
	At     time.Time
}

// Players returns the players who have used the invitation.
func (i Invitation) Players() []string {
	var players []string
	for _, admission := range i.Admissions {
		players = append(players, admission.Player)
	}
	return players
}

// Registration returns who may register.
func (s State) Registration() Registration {
	if s.registration == "" {
		return Open
	}
	return s.registration
}

// Invitations returns the invitations that have neither expired nor been revoked, oldest first.
func (s State) Invitations(now time.Time) []Invitation {
	return slices.DeleteFunc(slices.Clone(s.invitations), func(i Invitation) bool { return !now.Before(i.ExpiresAt) })
}

// An Event is something that happened to the club. Its JSON form is stored permanently,
// so a field may be added, but never renamed, removed or given a new meaning.
//
//sumtype:decl
type Event interface {
	apply(s State, at time.Time) State
}

// An Act names the director who did something. Director is empty if the server's operator did it.
type Act struct {
	Director string `json:"director,omitempty"`
}

// Appointed makes a player a director.
type Appointed struct {
	Act
	Player string `json:"player"`
}

// Dismissed records that a player is no longer a director.
type Dismissed Appointed

// Suspended records a suspension. The player can still read and leave, but cannot play or write.
type Suspended struct {
	Act
	Player string `json:"player"`
	Reason string `json:"reason"`
}

// Reinstated ends a player's suspension.
type Reinstated Appointed

// ResetGranted records that a director was given a link that resets a player's password.
type ResetGranted Appointed

// RegistrationSet changes who may register.
type RegistrationSet struct {
	Act
	Registration Registration `json:"registration"`
}

// Invited creates an invitation. Its code is secret.
type Invited struct {
	Act
	Code      string    `json:"code"`
	Uses      int       `json:"uses"`
	ExpiresAt time.Time `json:"expires_at"`
}

// InvitationRevoked ends an invitation before it expires.
type InvitationRevoked struct {
	Act
	Code string `json:"code"`
}

// Admitted records one use of an invitation, by a player who is about to register.
type Admitted struct {
	Code   string `json:"code"`
	Player string `json:"player"`
}

// AdmissionUndone gives a use back to the invitation, because the player did not register with it after all.
type AdmissionUndone Admitted

// Evolve returns the state after an event that happened at the given time.
func Evolve(s State, event Event, at time.Time) State {
	return event.apply(s, at)
}

func (e Appointed) apply(s State, _ time.Time) State {
	s.directors = append(lists.Without(s.directors, e.Player), e.Player)
	s.suspended = lists.Without(s.suspended, e.Player)
	s.appointments++
	return s
}

func (e Dismissed) apply(s State, _ time.Time) State {
	s.directors = lists.Without(s.directors, e.Player)
	return s
}

func (e Suspended) apply(s State, _ time.Time) State {
	s.suspended = append(lists.Without(s.suspended, e.Player), e.Player)
	return s
}

func (e Reinstated) apply(s State, _ time.Time) State {
	s.suspended = lists.Without(s.suspended, e.Player)
	return s
}

func (ResetGranted) apply(s State, _ time.Time) State {
	return s
}

func (e RegistrationSet) apply(s State, _ time.Time) State {
	s.registration = e.Registration
	return s
}

func (e Invited) apply(s State, at time.Time) State {
	s.invited++
	s.invitations = append(s.Invitations(at), Invitation{Invited: e, At: at, Number: s.invited})
	return s
}

func (e InvitationRevoked) apply(s State, at time.Time) State {
	s.invitations = slices.DeleteFunc(s.Invitations(at), func(i Invitation) bool { return i.Code == e.Code })
	return s
}

func (e Admitted) apply(s State, at time.Time) State {
	s = AdmissionUndone(e).apply(s, at)
	for i, invitation := range s.invitations {
		if invitation.Code == e.Code {
			s.invitations[i].Admissions = append(s.invitations[i].Admissions, Admission{Player: e.Player, At: at})
		}
	}
	return s
}

func (e AdmissionUndone) apply(s State, at time.Time) State {
	s.invitations = s.Invitations(at)
	for i, invitation := range s.invitations {
		if invitation.Code == e.Code {
			theirs := func(a Admission) bool { return a.Player == e.Player }
			s.invitations[i].Admissions = slices.DeleteFunc(slices.Clone(invitation.Admissions), theirs)
		}
	}
	return s
}
