package chess

// A castling is one side's castling on one wing.
type castling struct {
	letter           byte // in FEN
	wing             string
	san              string
	kingFrom, kingTo square
	rookFrom, rookTo square
}

const (
	kingside = iota
	queenside
)

// castlings is indexed by side and by wing, which is also the order of FEN.
var castlings = [2][2]castling{
	white: castlingsOn(0, 'K', 'Q'),
	black: castlingsOn(7, 'k', 'q'),
}

func castlingsOn(rank int, kingsideLetter, queensideLetter byte) [2]castling {
	at := func(file int) square { return squareAt(file-'a', rank) }
	return [2]castling{
		kingside: {
			letter: kingsideLetter, wing: "kingside", san: "O-O",
			kingFrom: at('e'), kingTo: at('g'), rookFrom: at('h'), rookTo: at('f'),
		},
		queenside: {
			letter: queensideLetter, wing: "queenside", san: "O-O-O",
			kingFrom: at('e'), kingTo: at('c'), rookFrom: at('a'), rookTo: at('d'),
		},
	}
}

// castlingBy returns the castling that a move of the given kind of piece stands for, or nil.
func (b *board) castlingBy(m move, moved kind) *castling {
	if moved != king {
		return nil
	}
	if b.chess960 {
		return b.castling960By(m)
	}
	for wing := range castlings[b.turn] {
		if c := &castlings[b.turn][wing]; m.from == c.kingFrom && m.to == c.kingTo {
			return c
		}
	}
	return nil
}

// castlingTargets returns the squares that the king may castle to. The square that
// it crosses on the way is the one where the rook lands.
func (g *generator) castlingTargets() bitboard {
	if g.castling&g.ours() == 0 || g.checkers != 0 {
		return 0
	}
	if g.chess960 {
		return g.castling960Targets()
	}
	var targets bitboard
	for wing := range castlings[g.turn] {
		c := &castlings[g.turn][wing]
		if g.castling.has(c.rookFrom) && between[c.kingFrom][c.rookFrom]&g.occupied() == 0 &&
			g.threatsToKingOn(c.rookTo) == 0 && g.threatsToKingOn(c.kingTo) == 0 {
			targets |= only(c.kingTo)
		}
	}
	return targets
}

// updateCastling brings the rook along if the move was castling, and takes away the
// rights of a king that has moved and of a rook that has moved or been captured.
func (b *board) updateCastling(m move, moved kind) {
	b.castling &^= only(m.from) | only(m.to)
	if moved != king {
		return
	}
	b.castling &^= b.ours()
	if c := b.castlingBy(m, moved); c != nil {
		b.remove(b.turn, c.rookFrom)
		b.put(b.turn, rook, c.rookTo)
	}
}

// grantCastling gives a side a right to castle, if its king and that rook are at home.
func (b *board) grantCastling(s side, c castling) {
	if b.kingOf(s) == c.kingFrom && (b.bySide[s] & b.byKind[rook]).has(c.rookFrom) {
		b.castling |= only(c.rookFrom)
	}
}

// refuseCastling names the rule that an illegal castling breaks.
func (g *generator) refuseCastling(c *castling) error {
	if g.chess960 {
		return g.refuseCastling960(c)
	}
	if !g.castling.has(c.rookFrom) {
		return illegal("castle_no_right",
			"{side} has lost the right to castle {wing}, which needs a king on {king} and a rook on {rook} that have never moved",
			g.turn.name(), c.wing, c.kingFrom, c.rookFrom)
	}
	if blockers := between[c.kingFrom][c.rookFrom] & g.occupied(); blockers != 0 {
		return illegal("castle_blocked", "{blocker} stands between the king and the rook", g.describe(nearest(blockers, c.kingFrom)))
	}
	return g.refuseUnsafeCastling(c)
}

// refuseUnsafeCastling names the check that forbids a castling whose way is free.
func (g *generator) refuseUnsafeCastling(c *castling) error {
	if g.checkers != 0 {
		return illegal("castle_out_of_check", "the king cannot castle while it is in check from {attackers}", g.describeAll(g.checkers))
	}
	if attacked := g.attackedOnKingsWay(c); attacked != 0 {
		first := nearest(attacked, c.kingFrom)
		return illegal("castle_through_check", "the king would pass through check on {square} from {attackers}",
			first, g.describeAll(g.threatsToKingOn(first)))
	}
	return illegal("castle_into_check", "the king would land in check on {square} from {attackers}",
		c.kingTo, g.describeAll(g.threatsAfter(c)))
}

// attackedOnKingsWay returns the squares that the king would cross in check.
func (g *generator) attackedOnKingsWay(c *castling) (attacked bitboard) {
	for sq := range between[c.kingFrom][c.kingTo].squares() {
		if g.threatsToKingOn(sq) != 0 {
			attacked |= only(sq)
		}
	}
	return attacked
}

// threatsAfter returns the pieces that would give check after a castling. In Chess960 the rook may have shielded the king's square.
func (g *generator) threatsAfter(c *castling) bitboard {
	return g.attackers(c.kingTo, g.turn.other(), g.occupied()&^(only(c.kingFrom)|only(c.rookFrom))|only(c.rookTo))
}
