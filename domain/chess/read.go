package chess

import (
	"slices"

	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
)

func (p *position) Read(typed string) (rules.Move, error) {
	g := newGenerator(&p.board)
	if m, ok := parseUCI(typed); ok && g.isLegal(m) {
		return g.export(m)[0], nil
	}
	readings, err := p.board.interpret(typed)
	if err != nil {
		return rules.Move{}, err
	}
	var room [len(promotions)]move
	matches := room[:0]
	for i := range readings {
		readings[i] = p.board.asCastling(readings[i])
		matches = append(matches, g.matches(readings[i])...)
	}
	switch len(matches) {
	case 0:
		return rules.Move{}, g.refusePattern(readings[0])
	case 1:
		return g.export(matches[0])[0], nil
	default:
		return rules.Move{}, g.refuseAmbiguity(matches)
	}
}

// candidates returns the pieces of the side to move that a pattern could refer to.
func (b *board) candidates(p pattern) bitboard {
	if p.piece == noKind {
		return b.ours() & p.from
	}
	return b.ours() & p.from & b.byKind[p.piece]
}

// asCastling turns the other way in which programs castle into the one that a move has: e1h1 in chess, and e1g1 in Chess960.
func (b *board) asCastling(p pattern) pattern {
	if b.chess960 {
		return b.kingOntoItsSquare(p)
	}
	for wing := range castlings[b.turn] {
		c := &castlings[b.turn][wing]
		if p.from == only(c.kingFrom) && b.candidates(p)&b.byKind[king] != 0 &&
			p.to == c.rookFrom && (b.ours() & b.byKind[rook]).has(p.to) {
			p.to = c.kingTo
		}
	}
	return p
}

// matches returns the legal moves that fit a pattern. One that names no promotion fits all four.
func (g *generator) matches(p pattern) []move {
	return slices.DeleteFunc(g.appendMoves(nil, g.candidates(p), only(p.to)), func(m move) bool {
		return p.promotion != noKind && p.promotion != m.promotion
	})
}

// refuseAmbiguity offers the legal moves that a player could have meant.
func (g *generator) refuseAmbiguity(moves []move) error {
	var ids, texts []string
	for _, exported := range g.export(moves...) {
		ids, texts = append(ids, exported.ID), append(texts, exported.Text)
	}
	var refused *refusal.Error
	switch choices := refusal.Choices(texts); {
	case g.byKind[pawn].has(moves[0].from) && g.byKind[knight].has(moves[len(moves)-1].from):
		const detail = "P is a pawn in English and a knight in Dutch, so say which: {choices}"
		refused = refusal.Of(refusal.AmbiguousMove, "piece_not_named", detail, choices)
	case slices.ContainsFunc(moves, func(m move) bool { return m.from != moves[0].from }):
		const detail = "more than one piece can make that move, so say which: {choices}"
		refused = refusal.Of(refusal.AmbiguousMove, "piece_not_named", detail, choices)
	default:
		refused = refusal.Of(refusal.AmbiguousMove, "promotion_not_named", "say what the pawn becomes: {choices}", choices)
	}
	refused.Candidates = ids
	return refused
}
