package xfcc

import (
	"context"
	"slices"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
)

var (
	errNotYourTurn = refusal.New(refusal.NotYourTurn, "not_your_turn", "it is not your turn in this game")
	errLostOnTime  = refusal.New(refusal.WrongStatus, "flag_fell", "you have lost this game on time")
	// Scid sends the opponent's last move with an offer that has no move, and Black may have a legal one that is written the same.
	errOfferWithoutMove = refusal.New(refusal.NotPossible, "offer_without_move", "send your move first, and then the offer")
)

// makeAMove carries out MakeAMove. A call whose work is already done succeeds, and changes nothing.
// Each command names the version that the call was checked against, so the game refuses it if it has moved on since.
func (h *Handlers) makeAMove(ctx context.Context, c call) error {
	who, err := h.logIn(ctx, c)
	if err != nil {
		return err
	}
	operation, act := "makeMove", h.move
	switch {
	case c.resign:
		operation, act = "resignGame", h.resign
	case c.acceptDraw:
		operation, act = "negotiateDraw", h.acceptDraw
	case c.claimDraw:
		act = h.claimDraw
	}
	if ctx, err = request.Admit(ctx, who, operation); err != nil {
		return err
	}
	g, err := h.find(ctx, c.gameID)
	if err != nil {
		return err
	}
	if err := act(ctx, g, c); err != nil {
		return err
	}
	return h.say(ctx, g, c)
}

// find returns the caller's game that has an id now.
func (h *Handlers) find(ctx context.Context, id int64) (ownGame, error) {
	numbering, err := h.numbering(ctx)
	if err != nil {
		return ownGame{}, err
	}
	serial := numbering.serial(id)
	found, err := h.Reads.Games.WithSerial(ctx, serial)
	if err != nil {
		return ownGame{}, err
	}
	if !slices.Contains(playable, found.Terms.Variant) || found.StartedAt.IsZero() {
		return ownGame{}, game.ErrNotFound
	}
	if err := found.Admits(request.CallerOf(ctx).Player); err != nil {
		return ownGame{}, err
	}
	g, err := h.ownGame(ctx, found.ID)
	if err == nil && numbering.id(serial, takebacks(g.history)) != id {
		return ownGame{}, game.ErrNotFound
	}
	return g, err
}

func (h *Handlers) move(ctx context.Context, g ownGame, c call) error {
	if ply, played := g.played(c); played {
		return h.repeatMove(ctx, g, c, ply)
	}
	switch {
	case g.lostBy(rules.Timeout):
		return errLostOnTime
	case g.Turn != g.side:
		return errNotYourTurn
	case c.moveCount != g.number():
		return g.errStale(c)
	case c.offerDraw && g.side == rules.Black && g.isLastMove(c):
		return errOfferWithoutMove
	}
	// The move's number vouches for the board, and for no offer that has come since.
	body := &oas.MoveRequest{Move: c.move, Version: &g.PositionVersion}
	if c.offerDraw {
		body.Draw = new(oas.MoveRequestDrawOffer)
	} else if c.claimDraw {
		body.Draw = new(oas.MoveRequestDrawClaim)
	}
	_, err := h.Play.MakeMove(ctx, oas.MakeMoveRequestObject{ID: g.ID, Body: body})
	return err
}

// repeatMove answers a call whose move has been played. That is also how Scid offers a draw after it has sent the move.
func (h *Handlers) repeatMove(ctx context.Context, g ownGame, c call, ply game.Ply) error {
	endedTheGame := g.Over() && ply.Number == g.Ply
	switch {
	case !c.offerDraw && !c.claimDraw, endedTheGame, c.offerDraw && g.offeredDrawAfter(ply):
		return nil
	case c.offerDraw && ply.Number == g.Ply:
		return h.draw(ctx, g, oas.DrawRequestActionOffer)
	case g.Turn != g.side:
		return errNotYourTurn
	}
	return g.errStale(c)
}

// With the next three, Scid sends the game's last move as myMove even if it is the opponent's. So that must not be played.

func (h *Handlers) resign(ctx context.Context, g ownGame, c call) error {
	// To resign, Scid counts the moves from the game's first position, whatever number that has.
	countedByScid := g.Turn == rules.White && c.moveCount == int64(g.Ply/2+1)
	switch {
	case g.lostBy(rules.Resignation):
		return nil
	case g.lostBy(rules.Timeout):
		return errLostOnTime
	case !g.isAt(c) && !countedByScid:
		return g.errStale(c)
	}
	_, err := h.Play.ResignGame(ctx, oas.ResignGameRequestObject{ID: g.ID, Body: &oas.ResignGameJSONRequestBody{Version: &g.Version}})
	return err
}

func (h *Handlers) acceptDraw(ctx context.Context, g ownGame, c call) error {
	switch {
	case g.Result != nil && g.Result.Reason == rules.Agreement:
		return nil
	case g.lostBy(rules.Timeout):
		return errLostOnTime
	case !g.isAt(c):
		return g.errStale(c)
	}
	return h.draw(ctx, g, oas.DrawRequestActionAccept)
}

// claimDraw claims in the position as it stands if it can, and otherwise with the call's move.
func (h *Handlers) claimDraw(ctx context.Context, g ownGame, c call) error {
	switch {
	case g.Result != nil && g.Result.Winner == "":
		return nil
	case g.isAt(c) && (g.Claimable != "" || c.move == "") && g.Turn == g.side:
		return h.draw(ctx, g, oas.DrawRequestActionClaim)
	}
	return h.move(ctx, g, c)
}

func (h *Handlers) draw(ctx context.Context, g ownGame, action oas.DrawRequestAction) error {
	body := &oas.DrawRequest{Action: action, Version: &g.Version}
	_, err := h.Play.NegotiateDraw(ctx, oas.NegotiateDrawRequestObject{ID: g.ID, Body: body})
	return err
}
