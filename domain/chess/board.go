package chess

// A board is everything that decides which moves are legal. Two boards are equal
// exactly when the repetition rule calls their positions the same.
//
// Each side has one king, no pawn stands on a back rank, and the side that is not
// to move is not in check. Nothing else is assumed, not even that a game could
// have led here.
type board struct {
	bySide [2]bitboard
	byKind [king + 1]bitboard
	kindOn [64]kind
	// castling holds the rooks that may still castle.
	castling bitboard
	// enPassant holds the square that a pawn has just skipped, if taking it is legal.
	enPassant bitboard
	turn      side
	// chess960 is whether castling follows the rules of Chess960.
	chess960 bool
}

func (b *board) occupied() bitboard { return b.bySide[white] | b.bySide[black] }
func (b *board) ours() bitboard     { return b.bySide[b.turn] }
func (b *board) theirs() bitboard   { return b.bySide[b.turn.other()] }

func (b *board) kingOf(s side) square { return (b.bySide[s] & b.byKind[king]).first() }

// sideOn returns the owner of the piece on an occupied square.
func (b *board) sideOn(sq square) side {
	if b.bySide[white].has(sq) {
		return white
	}
	return black
}

func (b *board) put(s side, k kind, sq square) {
	b.bySide[s] |= only(sq)
	b.byKind[k] |= only(sq)
	b.kindOn[sq] = k
}

func (b *board) remove(s side, sq square) {
	b.bySide[s] &^= only(sq)
	b.byKind[b.kindOn[sq]] &^= only(sq)
	b.kindOn[sq] = noKind
}

// snipers returns the sliding pieces of a side that would attack a square on an empty board.
func (b *board) snipers(sq square, by side) bitboard {
	straight := (fileLines[sq] | rankLines[sq]) & (b.byKind[rook] | b.byKind[queen])
	diagonal := (diagonals[sq] | antidiagonals[sq]) & (b.byKind[bishop] | b.byKind[queen])
	return (straight | diagonal) & b.bySide[by]
}

// attackers returns the pieces of a side that attack a square. Only the squares in occupied block their lines.
func (b *board) attackers(sq square, by side, occupied bitboard) bitboard {
	found := b.bySide[by] & (pawnAttacks[by.other()][sq]&b.byKind[pawn] |
		knightAttacks[sq]&b.byKind[knight] |
		kingAttacks[sq]&b.byKind[king])
	for sniper := range b.snipers(sq, by).squares() {
		if between[sq][sniper]&occupied == 0 {
			found |= only(sniper)
		}
	}
	return found
}

// checkersOf returns the pieces that attack the king of a side.
func (b *board) checkersOf(s side) bitboard {
	return b.attackers(b.kingOf(s), s.other(), b.occupied())
}

func (b *board) inCheck() bool { return b.checkersOf(b.turn) != 0 }

// victim returns the square of the piece that a move captures, if it captures one.
func (b *board) victim(m move) (square, bool) {
	if b.isEnPassant(m) {
		return m.passedSquare(), true
	}
	return m.to, b.theirs().has(m.to)
}

// play makes a move in place, so callers play on a copy.
func (b *board) play(m move) {
	if b.ours().has(m.to) {
		b.castle960(m)
		return
	}
	us, moved := b.turn, b.kindOn[m.from]
	if victim, captures := b.victim(m); captures {
		b.remove(us.other(), victim)
	}
	b.remove(us, m.from)
	if m.promotion != noKind {
		b.put(us, m.promotion, m.to)
	} else {
		b.put(us, moved, m.to)
	}
	if b.castling != 0 {
		b.updateCastling(m, moved)
	}
	b.turn = us.other()
	b.enPassant = 0
	if moved == pawn && ranksApart(m.from, m.to) == 2 {
		b.setEnPassant((m.from + m.to) / 2)
	}
}
