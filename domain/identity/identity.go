// Package identity is the aggregate of how the club presents itself: its name, its logo and its own pages.
// They have a stream of their own, so that the club's, which every registration needs, stays small.
// [Decide] and [Evolve] are pure functions. The package is not part of the public Go API.
package identity

import (
	"bytes"
	"time"

	"github.com/turnpost/turnpost/domain/line"
)

// State is the club's identity. Whatever is empty has not been set.
type State struct {
	Name, About, Privacy string
	// Logo is a PNG.
	Logo []byte
}

// An Event replaces one part of the identity, and clears it if it is empty. Its JSON form is stored permanently,
// so a field may be added, but never renamed, removed or given a new meaning.
//
//sumtype:decl
type Event interface {
	apply(s State) State
}

// NameSet names the club.
type NameSet struct {
	Name string `json:"name"`
}

// LogoSet holds a small PNG that the server has made.
type LogoSet struct {
	PNG []byte `json:"png"`
}

// AboutSet holds the text of the page about the club.
type AboutSet struct {
	Text string `json:"text"`
}

// PrivacySet holds the text of the page about privacy.
type PrivacySet AboutSet

// Evolve returns the state after an event.
func Evolve(s State, event Event, _ time.Time) State {
	return event.apply(s)
}

func (e NameSet) apply(s State) State {
	s.Name = e.Name
	return s
}

func (e LogoSet) apply(s State) State {
	s.Logo = e.PNG
	return s
}

func (e AboutSet) apply(s State) State {
	s.About = e.Text
	return s
}

func (e PrivacySet) apply(s State) State {
	s.Privacy = e.Text
	return s
}

// Change is a director's command. It sets each part that is not nil.
type Change struct {
	Name, About, Privacy *string
	Logo                 *[]byte
}

// Decide returns an event for each part that a command changes, or a refusal. So a form that is saved again stores nothing.
func Decide(s State, c Change) ([]Event, error) {
	var events []Event
	if c.Name != nil {
		name, err := line.Check("name", *c.Name)
		if err != nil {
			return nil, err
		}
		if name != s.Name {
			events = append(events, NameSet{name})
		}
	}
	if c.Logo != nil && !bytes.Equal(*c.Logo, s.Logo) {
		events = append(events, LogoSet{*c.Logo})
	}
	if text, changes := rewritten(s.About, c.About); changes {
		events = append(events, AboutSet{text})
	}
	if text, changes := rewritten(s.Privacy, c.Privacy); changes {
		events = append(events, PrivacySet{text})
	}
	return events, nil
}

func rewritten(page string, typed *string) (text string, changes bool) {
	if typed == nil {
		return page, false
	}
	text = line.Paragraphs(*typed)
	return text, text != page
}
