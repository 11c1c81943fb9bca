// Package messages reads what the players of a game have said. It has no table, so that their text is in the log alone.
package messages

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/chat"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
)

// A Message is what one player of a game has said to the other.
type Message struct {
	ID, From, Text string
	At             time.Time
	// Number counts the game's messages up to this one, erased ones too.
	Number int
	// Position is that of its record.
	Position int64
}

// A Reader answers queries about messages.
type Reader struct {
	log events.Reader
}

// NewReader returns the queries on a log.
func NewReader(log events.Reader) *Reader {
	return &Reader{log: log}
}

// Of returns the messages of a game that a player has sent or been sent, oldest first. So a substitute gets none from before.
func (r *Reader) Of(ctx context.Context, g game.Game, reader string) ([]Message, error) {
	var records []events.Record
	for _, player := range g.Seated() {
		written, err := r.log.Stream(ctx, catalog.Chats.Stream(catalog.ChatID(player, g.ID)), 0)
		if err != nil {
			return nil, err
		}
		if player != reader {
			written = slices.DeleteFunc(written, func(record events.Record) bool { return catalog.TombstoneOf(record).To != reader })
		}
		records = append(records, written...)
	}
	slices.SortFunc(records, func(a, b events.Record) int { return cmp.Compare(a.Position, b.Position) })
	var all []Message
	number := 0
	for _, record := range records {
		if isOrWasMessage := catalog.TombstoneOf(record).To != ""; isOrWasMessage {
			number++
		}
		if sent, ok := record.Events[0].(chat.MessageSent); ok {
			all = append(all, Message{
				ID: sent.ID, From: record.Actor, Text: sent.Text, At: record.At, Number: number, Position: record.Position,
			})
		}
	}
	return all, nil
}

// Find returns the message with an id that a player has sent in a game, if there is one. It has no Number.
func (r *Reader) Find(ctx context.Context, gameID, from, id string) (Message, bool, error) {
	records, err := r.log.Stream(ctx, catalog.Chats.Stream(catalog.ChatID(from, gameID)), 0)
	for _, record := range records {
		if sent, ok := record.Events[0].(chat.MessageSent); ok && sent.ID == id {
			return Message{ID: id, From: from, Text: sent.Text, At: record.At, Position: record.Position}, true, nil
		}
	}
	return Message{}, false, err
}
