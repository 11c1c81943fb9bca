package catalog

import (
	"context"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/chat"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/runner"
)

// Chats has a stream for what one player writes in one game, by the id that [ChatID] gives. Its stored name is "margin".
var Chats = define("margin", Personal, chat.Evolve,
	event[chat.MessageSent]("margin.message_sent.v1", partly(withoutText)),
	event[chat.NoteSet]("margin.note_set.v1", secret),
)

func withoutText(e chat.MessageSent) any { return map[string]string{"id": e.ID, "to": e.To} }

// ChatID returns the id of a player's chat in a game.
func ChatID(player, gameID string) string {
	return player + "." + gameID
}

// GameOfChat returns the id of the game that a stream is a chat of, if it is a chat.
func GameOfChat(stream string) (string, bool) {
	id, isChat := Chats.ID(stream)
	_, gameID, _ := strings.Cut(id, ".")
	return gameID, isChat
}

// A ChatRunner runs the commands that send messages and set notes.
type ChatRunner = runner.Runner[chat.State, chat.Command, chat.Event]

func newChatRunner(log events.Log) *ChatRunner {
	return runner.New(log, Chats, func(_ context.Context, s chat.State, c chat.Command, _ string, now time.Time) ([]chat.Event, error) {
		return chat.Decide(s, c, now)
	})
}
