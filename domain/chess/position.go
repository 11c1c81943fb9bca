package chess

import (
	"fmt"

	"github.com/turnpost/turnpost/domain/rules"
)

// A position implements [rules.CheckPosition]. It is never changed once it has been returned.
type position struct {
	board   board
	ruleset ruleset
	// quietPlies counts the plies since a capture or a pawn move. It is FEN's halfmove clock.
	quietPlies int
	moveNumber int
	// earlier is the position a ply ago. It is nil where the past is unknown or cannot matter.
	earlier *position
}

func (p *position) Turn() rules.Side { return p.board.turn.name() }

func (p *position) Pieces() []rules.Piece { return p.board.pieces() }

func (p *position) Check() string {
	if !p.board.inCheck() {
		return ""
	}
	return p.board.kingOf(p.board.turn).String()
}

func (b *board) pieces() []rules.Piece {
	pieces := make([]rules.Piece, 0, b.occupied().count())
	for sq := range b.occupied().squares() {
		pieces = append(pieces, rules.Piece{Place: sq.String(), Side: b.sideOn(sq).name(), Kind: b.kindOn[sq].String(), Count: 1})
	}
	return pieces
}

func (p *position) Moves() []rules.Move {
	g := newGenerator(&p.board)
	var room [usualMoves]move
	return g.export(g.appendMoves(room[:0], everywhere, everywhere)...)
}

// Play panics on a move that is not legal here: that is a bug in the caller, and to
// go on would put a broken board in a game's log.
func (p *position) Play(played rules.Move) rules.Position {
	m, ok := p.board.parseID(played.ID)
	if g := newGenerator(&p.board); !ok || !g.isLegal(m) {
		panic(fmt.Sprintf("chess: %q is not a legal move in %s", played.ID, p))
	}
	next := *p
	next.board.play(m)
	next.quietPlies, next.earlier = min(p.quietPlies+1, maxCounter), nil
	if _, captures := p.board.victim(m); captures || p.board.kindOn[m.from] == pawn {
		next.quietPlies = 0
	}
	if next.pastMatters() {
		next.earlier = p
	}
	if p.board.turn == black {
		next.moveNumber = min(p.moveNumber+1, maxCounter)
	}
	return &next
}
