package catalog

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	fastjson "github.com/goccy/go-json"
)

// An eventType is one line of a descriptor.
type eventType struct {
	name       string
	goType     reflect.Type
	decode     func(data []byte) (any, error)
	disclosure disclosure
}

// event gives an event the name under which it is stored, and says who may see it.
// A name is kept for good: an event whose meaning changes gets a new version beside the old one.
func event[E any](name string, disclosure disclosure) eventType {
	// This library decodes four times as fast, which replays need. What is stored is written by the standard one.
	decode := func(data []byte) (any, error) {
		var decoded E
		err := fastjson.Unmarshal(data, &decoded)
		return decoded, err
	}
	return eventType{name, reflect.TypeFor[E](), decode, disclosure}
}

var tombstone = event[Tombstone]("server.blanked.v1", private)

var typeByName, typeByGoType = indexEventTypes()

func indexEventTypes() (map[string]eventType, map[reflect.Type]eventType) {
	all := []eventType{tombstone}
	for _, descriptor := range All {
		all = append(all, descriptor.eventTypes()...)
	}
	byName, byGoType := map[string]eventType{}, map[reflect.Type]eventType{}
	for _, t := range all {
		byName[t.name], byGoType[t.goType] = t, t
	}
	return byName, byGoType
}

// Name returns the name under which an event is stored.
func Name(event any) string {
	return typeByGoType[reflect.TypeOf(event)].name
}

// Names returns the name of every event, sorted.
func Names() []string {
	return slices.Sorted(maps.Keys(typeByName))
}

// Encode writes a line for each event: its name, a space and its JSON.
func Encode(all []any) (string, error) {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, event := range all {
		t, known := typeByGoType[reflect.TypeOf(event)]
		if !known {
			return "", fmt.Errorf("the event %T has no name", event)
		}
		lines.WriteString(t.name)
		lines.WriteByte(' ')
		if err := encoder.Encode(event); err != nil {
			return "", fmt.Errorf("encode %s: %w", t.name, err)
		}
	}
	return lines.String(), nil
}

// Decode reads what [Encode] has written.
func Decode(lines []byte) ([]any, error) {
	var all []any
	for line := range bytes.Lines(lines) {
		name, data, _ := bytes.Cut(line, []byte(" "))
		t, known := typeByName[string(name)]
		if !known {
			return nil, fmt.Errorf("the event %.60q is unknown to this turnpost; a newer one may have written it", name)
		}
		event, err := t.decode(data)
		if err != nil {
			return nil, fmt.Errorf("decode %s: %w", name, err)
		}
		all = append(all, event)
	}
	return all, nil
}
