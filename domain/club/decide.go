package club

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/internal/lists"
	"github.com/turnpost/turnpost/domain/internal/refuse"
	"github.com/turnpost/turnpost/domain/refusal"
)

const (
	// InvitationLifetime is how long an invitation lasts by default.
	InvitationLifetime = 14 * 24 * time.Hour
	// MaxInvitations is how many invitations may be open at once.
	MaxInvitations = 1000
)

// ErrNotDirector refuses what only a director may do.
var ErrNotDirector = refusal.New(refusal.Forbidden, "not_director", "only a director may do this")

// A Command asks for a change to the club.
type Command interface {
	decide(s State, now time.Time) ([]Event, error)
}

// Decide returns the events that a command causes, or a refusal.
func Decide(s State, command Command, now time.Time) ([]Event, error) {
	if act, ok := command.(interface{ actor() string }); ok && act.actor() != "" && !slices.Contains(s.directors, act.actor()) {
		return nil, ErrNotDirector
	}
	return command.decide(s, now)
}

func (a Act) actor() string { return a.Director }

// These commands have the same fields as the events that they cause.
type (
	// Appoint makes a player a director, and ends any suspension or mute of theirs.
	Appoint Appointed
	// Dismiss ends a player's role as director. Directors cannot dismiss themselves, so the club always keeps one.
	Dismiss Dismissed
	// Suspend suspends a player, or changes the reason of their suspension.
	Suspend Suspended
	// Reinstate ends a player's suspension.
	Reinstate Reinstated
	// GrantReset records that a password reset link is being issued. It runs before the link is created, so every link is on record.
	GrantReset ResetGranted
	// SetRegistration sets who may register.
	SetRegistration RegistrationSet
	// RevokeInvitation ends an invitation.
	RevokeInvitation InvitationRevoked
)

var _ Command = Appoint{}

func (c Appoint) decide(s State, now time.Time) ([]Event, error) {
	return s.appointment(Appointed(c), now), nil
}

func (c Dismiss) decide(s State, _ time.Time) ([]Event, error) {
	switch {
	case c.Player == c.Director:
		return nil, refuse.NotPossible("yourself", "only another director can dismiss you, so that the club is not left without one")
	case !slices.Contains(s.directors, c.Player):
		return nil, refuse.NotPossible("no_director", "that player is no director")
	}
	return []Event{Dismissed(c)}, nil
}

func (c Suspend) decide(s State, _ time.Time) ([]Event, error) {
	switch {
	case strings.TrimSpace(c.Reason) == "":
		return nil, refuse.BadValue("reason", "{field} must not be blank")
	case slices.Contains(s.directors, c.Player):
		return nil, refuse.NotPossible("director", "a director cannot be suspended; dismiss them first")
	}
	return []Event{Suspended(c)}, nil
}

func (c Reinstate) decide(s State, _ time.Time) ([]Event, error) {
	if !slices.Contains(s.suspended, c.Player) {
		return nil, refuse.NotPossible("not_suspended", "that player is not suspended")
	}
	return []Event{Reinstated(c)}, nil
}

func (c GrantReset) decide(State, time.Time) ([]Event, error) { return []Event{ResetGranted(c)}, nil }

func (c SetRegistration) decide(State, time.Time) ([]Event, error) {
	return []Event{RegistrationSet(c)}, nil
}

// Invite creates an invitation. By default it is for one person, and lasts for [InvitationLifetime].
type Invite struct {
	Act
	Code     string
	Uses     int
	Lifetime time.Duration
}

func (c Invite) decide(s State, now time.Time) ([]Event, error) {
	if len(s.Invitations(now)) >= MaxInvitations {
		return nil, refuse.NotPossible("too_many_invitations", "{limit} invitations are open; revoke one first", MaxInvitations)
	}
	return []Event{Invited{c.Act, c.Code, cmp.Or(c.Uses, 1), now.Add(cmp.Or(c.Lifetime, InvitationLifetime))}}, nil
}

// ErrNoInvitation means that no open invitation has a code.
var ErrNoInvitation = refusal.New(refusal.NotFound, "invitation", "there is no invitation with this code; it may have expired")

// Invitation returns the open invitation with a code. The code may be typed in any letter case, and with spaces.
func (s State) Invitation(code string, now time.Time) (Invitation, error) {
	code = strings.ToLower(strings.Join(strings.Fields(code), ""))
	if _, query, isLink := strings.Cut(code, "invitation="); isLink {
		code, _, _ = strings.Cut(query, "&")
	}
	for _, invitation := range s.Invitations(now) {
		if invitation.Code == code {
			return invitation, nil
		}
	}
	return Invitation{}, ErrNoInvitation
}

func (c RevokeInvitation) decide(s State, now time.Time) ([]Event, error) {
	invitation, err := s.Invitation(c.Code, now)
	if err != nil {
		return nil, err
	}
	return []Event{InvitationRevoked{c.Act, invitation.Code}}, nil
}

// Admit checks that a player may register, and records a use of their invitation if they need one.
type Admit Admitted

func (c Admit) decide(s State, now time.Time) ([]Event, error) {
	invitation, err := s.Invitation(c.Code, now)
	switch {
	case s.Registration() == Closed:
		return nil, refusal.New(refusal.Forbidden, "registration_closed", "this server takes no new players")
	case s.Registration() == Open:
		return nil, nil
	case strings.TrimSpace(c.Code) == "":
		return nil, refusal.New(refusal.Forbidden, "needs_invitation",
			"registering here needs an invitation; ask a director for its code").In("invitation")
	case err != nil || len(lists.Without(invitation.Players(), c.Player)) >= invitation.Uses:
		return nil, refusal.New(refusal.Forbidden, "bad_invitation",
			"the invitation is mistyped, used up or expired; ask a director for another").In("invitation")
	}
	return []Event{Admitted{invitation.Code, c.Player}}, nil
}

// UndoAdmission gives back a use of an invitation, unless the player has been admitted again since.
type UndoAdmission struct {
	Code string
	Admission
}

var _ Command = UndoAdmission{}

func (c UndoAdmission) decide(s State, now time.Time) ([]Event, error) {
	for _, invitation := range s.Invitations(now) {
		if invitation.Code == c.Code && slices.Contains(invitation.Admissions, c.Admission) {
			return []Event{AdmissionUndone{Code: c.Code, Player: c.Player}}, nil
		}
	}
	return nil, nil
}
