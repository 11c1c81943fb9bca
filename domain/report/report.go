// Package report is the aggregate of what one player has reported to the directors. A report points at the text that it is about
// and never quotes it, so the author's erasure need not reach it. [Decide] and [Evolve] are pure functions.
// The package is not part of the public Go API.
package report

import (
	"slices"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/internal/refuse"
)

// MaxPerDay is how many reports a player can file within 24 hours.
const MaxPerDay = 20

// A Kind says what is reported.
type Kind string

// The kinds.
const (
	Message    Kind = "message"
	Profile    Kind = "profile"
	Tournament Kind = "tournament"
)

// A Subject is the thing that is reported. It has the ids that concern its kind.
type Subject struct {
	Kind Kind `json:"kind"`
	// Author is the player who sent the message, has the profile or organizes the tournament.
	Author     string `json:"author"`
	Game       string `json:"game,omitempty"`
	Message    string `json:"message,omitempty"`
	Tournament string `json:"tournament,omitempty"`
}

// Filed is a report, and the aggregate's only event. Its JSON form is stored permanently,
// so a field may be added, but never renamed, removed or given a new meaning.
type Filed struct {
	ID string `json:"id"`
	Subject
	Comment string `json:"comment,omitempty"`
}

// State is what a player has reported, oldest first. The zero value is nothing.
type State []filing

type filing struct {
	subject Subject
	at      time.Time
}

// Evolve returns the state after a report that was filed at the given time.
func Evolve(s State, e Filed, at time.Time) State {
	return append(slices.Clip(s), filing{e.Subject, at})
}

// File files a report, and is the aggregate's only command.
type File struct {
	Filed
	Reporter string
	// Edited is whether the subject's text has changed since the reporter last reported it.
	// A profile's can, and a tournament's does when its organizer changes it or makes an announcement.
	Edited bool
}

// Decide returns the event that a command causes, or a refusal.
func Decide(s State, c File, now time.Time) ([]Filed, error) {
	switch {
	case c.Author == c.Reporter:
		return nil, refuse.NotPossible("yourself", "you cannot report what you have written yourself")
	case !c.Edited && slices.ContainsFunc(s, func(f filing) bool { return f.subject == c.Subject }):
		return nil, refuse.NotPossible("already_reported", "you have reported this already")
	case len(s) >= MaxPerDay && now.Sub(s[len(s)-MaxPerDay].at) < 24*time.Hour:
		return nil, refuse.NotPossible("too_many_reports", "you have made {limit} reports within a day; make more tomorrow", MaxPerDay)
	}
	c.Comment = strings.TrimSpace(c.Comment)
	return []Filed{c.Filed}, nil
}
