// Package bot plays on a turnpost server. This file is all that talks to the server, and is meant to be copied.
package bot

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// tryAgainAfter is how soon a bot looks at its games though it has been told nothing, in case a move failed.
const tryAgainAfter = time.Minute

// A Chooser returns one of a game's legal moves.
type Chooser func(context.Context, *turnpost.Game) (string, error)

// A Bot accepts the challenges that are addressed to it, and moves whenever it is its turn.
// It grants takebacks, and declines draws, and a single game while it might win a gammon.
type Bot struct {
	Client *turnpost.Client
	Choose Chooser
	// UnratedOnly has it decline rated games.
	UnratedOnly bool
	Log         *slog.Logger
}

// Run plays until the context ends, or the token does.
func (b Bot) Run(ctx context.Context) error {
	me, err := b.Client.GetMe(ctx)
	if err != nil {
		return err
	}
	mark, err := b.Client.GetReadMark(ctx)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	told, ended := make(chan struct{}, 1), make(chan error, 1)
	go func() { ended <- b.listen(ctx, mark.Latest, told) }()
	for {
		for game, err := range b.Client.ListMyGames(ctx, &turnpost.ListMyGamesParams{Needs: "me"}) {
			if err == nil {
				err = b.attend(ctx, me.Username, game.ID)
			}
			// A game that has moved on meanwhile brings its own notification.
			if err != nil && ctx.Err() == nil && !errors.Is(err, turnpost.ErrStaleVersion) && !errors.Is(err, turnpost.ErrWrongStatus) {
				b.Log.Warn("a game waits, and will be tried again", "game", game.ID, "error", err)
			}
		}
		select {
		case <-told:
		case <-time.After(tryAgainAfter):
		case err := <-ended:
			return err
		}
	}
}

// listen takes each notification only as a reason to look, so a bot that has been away has no backlog to work through.
func (b Bot) listen(ctx context.Context, after string, told chan<- struct{}) error {
	for _, err := range b.Client.Watch(ctx, after) {
		if err != nil {
			return err
		}
		select {
		case told <- struct{}{}:
		default:
		}
	}
	return nil
}

// attend acts in a game until that waits for the opponent. A huff or a roll leaves the same side to move.
func (b Bot) attend(ctx context.Context, me, id string) error {
	c := b.Client
	game, err := c.GetGame(ctx, id, nil)
	for err == nil {
		switch waiting := game.Status == "waiting"; {
		case waiting && game.Rated && b.UnratedOnly:
			// The message is a courtesy, and its failure no reason to leave the challenge waiting.
			_, _ = c.SendMessage(ctx, id, turnpost.MessageRequest{Text: "I play only unrated games."})
			game, err = c.DeclineChallenge(ctx, id, nil)
		case waiting:
			if game, err = c.AcceptChallenge(ctx, id, nil); errors.Is(err, turnpost.ErrNotPossible) { // one of us has too many games
				game, err = c.DeclineChallenge(ctx, id, nil)
			}
		case game.Allows(me, "accept_takeback"):
			game, err = c.NegotiateTakeback(ctx, id, turnpost.TakebackRequest{Action: "accept", Version: game.Version})
		case game.Allows(me, "decline_draw"):
			game, err = c.NegotiateDraw(ctx, id, turnpost.DrawRequest{Action: "decline"})
		case game.Allows(me, "accept_concession"):
			game, err = c.NegotiateConcession(ctx, id, turnpost.ConcessionRequest{Action: answerTo(game), Version: game.Version})
		case game.Allows(me, "move"):
			var move string
			if move, err = b.Choose(ctx, game); err == nil {
				b.Log.Debug("moving", "game", id, "move", move)
				game, err = c.MakeMove(ctx, id, turnpost.MoveRequest{Move: move, Version: game.Version})
			}
		default:
			return nil
		}
	}
	return err
}

// answerTo takes a single game only from a side that has borne off a checker, and so can lose no more.
func answerTo(game *turnpost.Game) string {
	safe := false
	for _, piece := range game.Pieces {
		safe = safe || piece.Place == "off" && piece.Side == game.Concession.Side
	}
	if game.Concession.Level == "single" && !safe {
		return "decline"
	}
	return "accept"
}
