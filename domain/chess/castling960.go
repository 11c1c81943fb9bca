package chess

// In Chess960 the king and the rook castle from wherever they began, and end where they do in chess. The king may then go
// one square or none, so the move is held as the king's onto its own rook, which no other move can be.

// castlings960 is indexed by side, by the king's file and by the rook's.
var castlings960 = func() (table [2][8][8]castling) {
	for s := range table {
		for kingFile := range 8 {
			for rookFile := range 8 {
				c := castlings[s][wingOf(kingFile, rookFile)]
				c.kingFrom, c.rookFrom = squareAt(kingFile, c.kingTo.rank()), squareAt(rookFile, c.kingTo.rank())
				table[s][kingFile][rookFile] = c
			}
		}
	}
	return table
}()

func wingOf(kingFile, rookFile int) int {
	if rookFile > kingFile {
		return kingside
	}
	return queenside
}

// castlingWith returns the castling of a side with one of its rooks that may still castle.
func (b *board) castlingWith(s side, rookFrom square) *castling {
	return &castlings960[s][b.kingOf(s).file()][rookFrom.file()]
}

// castlingOn returns the castling that a side still has the right to on a wing, or nil.
func (b *board) castlingOn(s side, wing int) *castling {
	for rookFrom := range (b.castling & b.bySide[s]).squares() {
		if wingOf(b.kingOf(s).file(), rookFrom.file()) == wing {
			return b.castlingWith(s, rookFrom)
		}
	}
	return nil
}

// castling960By returns the castling that a move of the king stands for, or nil.
func (b *board) castling960By(m move) *castling {
	if !(b.castling & b.ours()).has(m.to) {
		return nil
	}
	return b.castlingWith(b.turn, m.to)
}

// castling960Targets returns the rooks that the king, which is not in check, may castle with.
func (g *generator) castling960Targets() (rooks bitboard) {
	for rookFrom := range (g.castling & g.ours()).squares() {
		if c := g.castlingWith(g.turn, rookFrom); g.blockers(c) == 0 && g.attackedOnKingsWay(c) == 0 && g.threatsAfter(c) == 0 {
			rooks |= only(rookFrom)
		}
	}
	return rooks
}

// blockers returns the other pieces on the squares that the king or the rook crosses or lands on.
func (b *board) blockers(c *castling) bitboard {
	ways := between[c.kingFrom][c.kingTo] | only(c.kingTo) | between[c.rookFrom][c.rookTo] | only(c.rookTo)
	return ways & b.occupied() &^ (only(c.kingFrom) | only(c.rookFrom))
}

// castle960 plays a castling. It lifts both pieces first, since either may land where the other stood.
func (b *board) castle960(m move) {
	us, c := b.turn, b.castlingWith(b.turn, m.to)
	b.castling &^= b.ours()
	b.remove(us, c.kingFrom)
	b.remove(us, c.rookFrom)
	b.put(us, king, c.kingTo)
	b.put(us, rook, c.rookTo)
	b.turn, b.enPassant = us.other(), 0
}

// castling960Pattern returns what O-O or O-O-O means. It fits no move if the right is lost.
func (b *board) castling960Pattern(wing int) pattern {
	if c := b.castlingOn(b.turn, wing); c != nil {
		return pattern{piece: king, from: only(c.kingFrom), to: c.rookFrom, castling: c}
	}
	return pattern{castling: &castlings[b.turn][wing]}
}

// kingOntoItsSquare turns e1g1 and its like into castling, if the king goes too far for a plain move.
func (b *board) kingOntoItsSquare(p pattern) pattern {
	if b.candidates(p)&b.byKind[king] == 0 || b.castling.has(p.to) {
		return p
	}
	for wing := range castlings[b.turn] {
		if c := b.castlingOn(b.turn, wing); c != nil && p.to == c.kingTo && distance(c.kingFrom, c.kingTo) > 1 {
			p.to = c.rookFrom
			break
		}
	}
	return p
}

// refuseCastling960 names the rule that an illegal castling on the wing of c breaks.
func (g *generator) refuseCastling960(c *castling) error {
	held := g.castlingOn(g.turn, wingOf(c.kingFrom.file(), c.rookFrom.file()))
	if held == nil {
		return illegal("castle_right_lost", "{side} has lost the right to castle {wing}", g.turn.name(), c.wing)
	}
	if blockers := g.blockers(held); blockers != 0 {
		blocker := g.describe(nearest(blockers, held.kingFrom))
		return illegal("castle_blocked", "{blocker} stands in the way of the king or the rook", blocker)
	}
	return g.refuseUnsafeCastling(held)
}
