package view

import (
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/domain/margin"
	"github.com/turnpost/turnpost/events"
)

// Message shows a message to one of its two players.
func (n Names) Message(m events.Message) oas.Message {
	return oas.Message{ID: m.ID, From: n.Player(m.From), Text: m.Text, At: m.At}
}

// Note shows a player their own note.
func Note(state margin.State) oas.Note {
	return oas.Note{Text: state.Note, UpdatedAt: orNil(state.NotedAt)}
}
