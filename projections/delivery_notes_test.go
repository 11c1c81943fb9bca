package projections_test

import (
	"testing"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/projections"
)

// A cluster's log holds notes like this one, which has every field.
const storedNote = `{"channel":"webhook","webhook":"w1",` +
	`"progress":{"done":{"record":7,"number":1},"done_at":"2026-03-01T12:00:00Z","failures":3,"refusals":2,"revision":5,"retry_at":"2026-03-01T13:00:00Z"},` +
	`"attempts":[{"at":"2026-03-01T12:30:00Z","notification":"n1","type":"your_turn","status":500,"fault":"it answered 500"}]}`

func TestANoteKeepsItsFormAndMayComeTwiceOrLate(t *testing.T) {
	projector := &projections.Projector{}
	store, err := events.Open(t.Context(), t.TempDir(), projector)
	must(t, err)
	defer store.Close()
	note := events.DeliveryNote{Player: "p1", Body: []byte(storedNote)}
	must(t, store.Note(t.Context(), note))
	must(t, store.Note(t.Context(), note))
	must(t, store.Note(t.Context(), events.DeliveryNote{Player: "p1", Body: []byte(`{"channel":"webhook","webhook":"w1","progress":{"done":{"record":7,"number":0}}}`)}))
	notes, err := projector.Notes(t.Context(), store.DB().Readers)
	must(t, err)
	if len(notes) != 1 || notes[0].Player != note.Player || string(notes[0].Body) != storedNote {
		t.Errorf("the notes are %s", notes)
	}
}
