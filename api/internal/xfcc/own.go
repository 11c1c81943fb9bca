package xfcc

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
)

// An ownGame is a game that has begun, as one of its players sees it.
type ownGame struct {
	game.Game
	side    rules.Side
	history game.History
	plies   []game.Ply
}

// ownGame reads one of the caller's games.
func (h *Handlers) ownGame(ctx context.Context, id string) (ownGame, error) {
	history, err := h.Reads.History.Whole(ctx, id)
	if err != nil {
		return ownGame{}, err
	}
	g := ownGame{Game: history[len(history)-1].Game, side: rules.White, history: history, plies: history.Plies()}
	if g.Players.Black == request.CallerOf(ctx).Player {
		g.side = rules.Black
	}
	return g, nil
}

// number returns that of the full move which is to be played.
func (g ownGame) number() int64 {
	return numberIn(g.Position)
}

// readUntil returns the time up to which the player has surely had their opponent's messages, or zero.
// They fetched the move that they last answered, and what was written with it, but perhaps nothing after that.
func (g ownGame) readUntil() time.Time {
	var until, before time.Time
	for _, ply := range g.plies {
		if ply.Side == g.side && ply.Auto == "" { // a conditional move does not show that they have read anything
			until = slices.MinFunc([]time.Time{ply.At, before.Add(time.Minute)}, time.Time.Compare)
		}
		before = ply.At
	}
	return until
}

// played returns the player's ply that has a call's number, if it is the call's move.
func (g ownGame) played(c call) (game.Ply, bool) {
	i := slices.IndexFunc(g.plies, func(ply game.Ply) bool { return ply.Side == g.side && numberOf(ply) == c.moveCount })
	if i < 0 || g.plies[i].Version == 1 { // such a move came with the challenge
		return game.Ply{}, false
	}
	ply := g.plies[i]
	before, err := g.history[ply.Version-2].Game.Board()
	if err != nil {
		return game.Ply{}, false
	}
	move, err := before.Read(c.move)
	return ply, err == nil && move.ID == ply.Move.ID
}

// isAt reports whether a call that plays no move is for the board as it stands. Programs give the next move's number, or the last one's.
func (g ownGame) isAt(c call) bool {
	whiteIsNext := strings.Contains(g.Position, " w ")
	return c.moveCount == g.number() || whiteIsNext && c.moveCount == g.number()-1 && (c.move == "" || g.isLastMove(c))
}

// isLastMove reports whether a call's move is written as the game's last one is.
func (g ownGame) isLastMove(c call) bool {
	return g.LastMove != nil && strings.TrimRight(c.move, "+#") == strings.TrimRight(g.LastMove.Text, "+#")
}

func (g ownGame) offeredDrawAfter(ply game.Ply) bool {
	offer := game.DrawOffered{Side: g.side}
	return slices.ContainsFunc(g.history[ply.Version:], func(entry game.Entry) bool { return entry.Event == offer })
}

func (g ownGame) lostBy(reason rules.Reason) bool {
	return g.Result != nil && g.Result.Reason == reason && g.Result.Winner == g.side.Other()
}

func (g ownGame) errStale(c call) error {
	const detail = "the game is at move {move_number}, and the call is for move {asked}; fetch your games again"
	return refusal.Of(refusal.StaleVersion, "position_changed", detail, g.number(), c.moveCount)
}

// numberIn returns the last field of a FEN.
func numberIn(fen string) int64 {
	number, _ := strconv.ParseInt(fen[strings.LastIndexByte(fen, ' ')+1:], 10, 64) // the rules have written it
	return number
}

// numberOf returns that of the full move which a ply belongs to.
func numberOf(ply game.Ply) int64 {
	if ply.Side == rules.Black {
		return numberIn(ply.Position) - 1
	}
	return numberIn(ply.Position)
}
