package xfcc

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/problem"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/refusal"
)

// mostMessages is how many of the opponent's messages a listed game has.
const mostMessages = 5

// newMessages returns the latest that the opponent has written since the player's last move, as one comment.
func (h *Handlers) newMessages(ctx context.Context, g ownGame) (string, error) {
	all, err := h.Reads.Messages.Of(ctx, g.Game, g.Players.Of(g.side))
	var texts []string
	since := g.readUntil()
	for _, message := range all {
		if message.From != g.Players.Of(g.side) && !message.At.Before(since) {
			texts = append(texts, message.Text)
		}
	}
	return forComment(strings.Join(texts[max(0, len(texts)-mostMessages):], " ")), err
}

// drawMark is what Scid adds to a comment when a draw is on offer: its word for a draw, between dashes.
var drawMark = regexp.MustCompile(`(^| )- \S+ -$`)

// ownWords returns the message of a call. Scid sends the comment on the last move, so with no new move that is the opponent's message.
func (h *Handlers) ownWords(ctx context.Context, g ownGame, c call) (string, error) {
	if c.message == "" || !c.resign && !c.acceptDraw && !c.claimDraw {
		return c.message, nil
	}
	theirs, err := h.newMessages(ctx, g)
	return strings.TrimSpace(strings.TrimPrefix(drawMark.ReplaceAllString(c.message, ""), theirs)), err
}

// say sends the message that came with a call which has succeeded, and only once however often the call is repeated.
// One that the rules refuse, as between players with a block, is dropped: the call must not seem to have failed.
func (h *Handlers) say(ctx context.Context, g ownGame, c call) error {
	text, err := h.ownWords(ctx, g, c)
	if err != nil || text == "" {
		return err
	}
	caller := request.CallerOf(ctx)
	caller.IdempotencyKey = h.Keys.IdempotencyKey(caller.Player, "POST /xfcc", fmt.Sprintln(c.gameID, c.moveCount, c.message), nil)
	ctx, err = request.Admit(request.WithCaller(ctx, caller), caller.Bearer, "sendMessage")
	if err == nil {
		_, err = h.Play.SendMessage(ctx, oas.SendMessageRequestObject{ID: g.ID, Body: &oas.MessageRequest{Text: text}})
	}
	if refused, ok := errors.AsType[*refusal.Error](err); ok && refused.Code != problem.RateLimited {
		return nil
	}
	return err
}
