package catalog

import (
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/turnpost/turnpost/events"
)

// Ownership says whose an aggregate's streams are.
type Ownership int

const (
	// Common streams are no one player's.
	Common Ownership = iota
	// OfPlayer streams have an id that is a player's, or begins with it and a dot. They are in that player's export,
	// and they stay after an erasure, so they must hold no personal text.
	OfPlayer
	// Personal streams are named and exported in the same way. An erasure redacts them, and a cluster keeps them encrypted.
	Personal
)

// A Descriptor is an [Aggregate] with its types left out, for code that works on all of them.
type Descriptor interface {
	// Category begins the names of its streams.
	Category() string
	Ownership() Ownership
	// Stream returns the name of the stream of the aggregate with an id.
	Stream(id string) string
	// Check fails if a record of such a stream has an event of another aggregate.
	Check(record events.Record) error

	eventTypes() []eventType
}

// An Aggregate describes a state S that is folded from events E.
type Aggregate[S, E any] struct {
	category  string
	ownership Ownership
	evolve    func(S, E, time.Time) S
	types     []eventType
}

func define[S, E any](category string, ownership Ownership, evolve func(S, E, time.Time) S, types ...eventType) Aggregate[S, E] {
	return Aggregate[S, E]{category, ownership, evolve, types}
}

// Category implements [Descriptor].
func (a Aggregate[S, E]) Category() string { return a.category }

// Ownership implements [Descriptor].
func (a Aggregate[S, E]) Ownership() Ownership { return a.ownership }

func (a Aggregate[S, E]) eventTypes() []eventType { return a.types }

// Stream implements [Descriptor]. An aggregate of which there is only one has the empty id.
func (a Aggregate[S, E]) Stream(id string) string {
	if id == "" {
		return a.category
	}
	return a.category + "." + id
}

// ID returns the id of the aggregate that a stream belongs to, if it is one of these.
func (a Aggregate[S, E]) ID(stream string) (string, bool) {
	category, id, _ := strings.Cut(stream, ".")
	if category != a.category {
		return "", false
	}
	return id, true
}

// Events returns those of a record of such a stream. A record that an erasure has redacted has none.
func (a Aggregate[S, E]) Events(record events.Record) ([]E, error) {
	if a.ownership == Personal && IsTombstone(record) {
		return nil, nil
	}
	typed := make([]E, len(record.Events))
	for i, event := range record.Events {
		own, ok := event.(E)
		if !ok {
			return nil, fmt.Errorf("%s has no place in the stream %s", Name(event), record.Stream)
		}
		typed[i] = own
	}
	return typed, nil
}

// Check implements [Descriptor].
func (a Aggregate[S, E]) Check(record events.Record) error {
	_, err := a.Events(record)
	return err
}

// Evolve returns the state after an event.
func (a Aggregate[S, E]) Evolve(state S, event E, at time.Time) S {
	return a.evolve(state, event, at)
}

// commandLabels has the commands whose label in the metrics is not the name of their type. Operators' graphs rely on the labels.
var commandLabels = map[string]string{
	"chat.Say":              "margin.Say",
	"chat.SetNote":          "margin.SetNote",
	"notification.ReadMark": "events.ReadMark",
	"server.ReportOutage":   "clock.Pause",
}

// CommandLabel names a command in the metrics.
func (Aggregate[S, E]) CommandLabel(command any) string {
	name := reflect.TypeOf(command).String()
	if label, renamed := commandLabels[name]; renamed {
		return label
	}
	return name
}

// Of returns the descriptor of the aggregate that a stream belongs to.
func Of(stream string) (Descriptor, bool) {
	category, _, _ := strings.Cut(stream, ".")
	for _, descriptor := range All {
		if descriptor.Category() == category {
			return descriptor, true
		}
	}
	return nil, false
}

// Owner returns the player whose erasure redacts a stream, if it is [Personal].
func Owner(stream string) (string, bool) {
	descriptor, known := Of(stream)
	if !known || descriptor.Ownership() != Personal {
		return "", false
	}
	_, id, _ := strings.Cut(stream, ".")
	player, _, _ := strings.Cut(id, ".")
	return player, true
}
