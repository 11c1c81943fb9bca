package club

import (
	"slices"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/internal/refuse"
)

// Muted records that a player may put no text before others. They play as before.
type Muted struct {
	Act
	Player string `json:"player"`
	Reason string `json:"reason"`
	// Until is when the mute ends by itself. It is zero if only a director can end it.
	Until time.Time `json:"until,omitzero"`
}

// InForce reports whether the mute holds at a time. The zero value never does.
func (e Muted) InForce(now time.Time) bool {
	return e.Player != "" && (e.Until.IsZero() || now.Before(e.Until))
}

func (e Muted) apply(s State, at time.Time) State {
	s = Unmuted{Player: e.Player}.apply(s, at)
	s.mutes = append(s.mutes, e)
	return s
}

// Unmuted ends a mute before its time.
type Unmuted Appointed

func (e Unmuted) apply(s State, at time.Time) State {
	s.mutes = slices.DeleteFunc(s.Mutes(at), func(m Muted) bool { return m.Player == e.Player })
	return s
}

// Mutes returns those that are in force, oldest first.
func (s State) Mutes(now time.Time) []Muted {
	return slices.DeleteFunc(slices.Clone(s.mutes), func(m Muted) bool { return !m.InForce(now) })
}

func (s State) isMuted(player string, now time.Time) bool {
	return slices.ContainsFunc(s.Mutes(now), func(m Muted) bool { return m.Player == player })
}

// Mute mutes a player, or replaces the reason and the end of their mute.
type Mute Muted

func (c Mute) decide(s State, _ time.Time) ([]Event, error) {
	switch {
	case strings.TrimSpace(c.Reason) == "":
		return nil, refuse.BadValue("reason", "{field} must not be blank")
	case slices.Contains(s.directors, c.Player):
		return nil, refuse.NotPossible("director", "a director cannot be muted; dismiss them first")
	}
	return []Event{Muted(c)}, nil
}

// Unmute ends a player's mute.
type Unmute Unmuted

func (c Unmute) decide(s State, now time.Time) ([]Event, error) {
	if !s.isMuted(c.Player, now) {
		return nil, refuse.NotPossible("not_muted", "that player is not muted")
	}
	return []Event{Unmuted(c)}, nil
}

// appointment returns the events that make a player a director. No director is muted, so any mute of theirs ends first.
func (s State) appointment(e Appointed, now time.Time) []Event {
	if s.isMuted(e.Player, now) {
		return []Event{Unmuted(e), e}
	}
	return []Event{e}
}
