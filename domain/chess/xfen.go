package chess

import (
	"unicode"

	"github.com/turnpost/turnpost/domain/refusal"
)

// X-FEN and Shredder-FEN differ from FEN in the castling rights. Shredder-FEN names each rook by its file.
// X-FEN has K or Q for the outermost rook of a wing, and the file only for another.

// homeRooks returns the rooks of a side that share its first rank with its king.
func (b *board) homeRooks(s side) bitboard {
	if s.rankOf(b.kingOf(s)) != 0 {
		return 0
	}
	return b.bySide[s] & b.byKind[rook] & rankLines[b.kingOf(s)]
}

// outermostRook returns the one of the home rooks that is furthest from the king on a wing, or none.
func (b *board) outermostRook(s side, wing int) (outermost bitboard) {
	for sq := range b.homeRooks(s).squares() {
		if wingOf(b.kingOf(s).file(), sq.file()) == wing && (wing == kingside || outermost == 0) {
			outermost = only(sq)
		}
	}
	return outermost
}

// appendCastling960 writes the rights as X-FEN does.
func (b *board) appendCastling960(out []byte) []byte {
	for s, fileLetters := range [...]string{white: "ABCDEFGH", black: "abcdefgh"} {
		for wing := range castlings[s] {
			switch c := b.castlingOn(side(s), wing); {
			case c == nil:
			case b.outermostRook(side(s), wing).has(c.rookFrom):
				out = append(out, c.letter)
			default:
				out = append(out, fileLetters[c.rookFrom.file()])
			}
		}
	}
	return out
}

// readCastling960 reads the rights in either form.
func (b *board) readCastling960(field string) error {
	for _, letter := range field {
		s, named, ok := b.rookNamed(letter)
		if !ok || named != 0 && b.castlingOn(s, wingOf(b.kingOf(s).file(), named.first().file())) != nil {
			return invalid("fen_castling",
				"the castling rights must be -, or K, Q, k, q or a rook's file, once for each side and wing, not {text}",
				refusal.Typed(field))
		}
		b.castling |= named
	}
	return nil
}

// rookNamed returns the rook that a letter gives a right to. That is none if the board does not support the right.
func (b *board) rookNamed(letter rune) (s side, named bitboard, ok bool) {
	s = black
	if 'A' <= letter && letter <= 'Z' {
		s, letter = white, unicode.ToLower(letter)
	}
	switch {
	case letter == 'k':
		return s, b.outermostRook(s, kingside), true
	case letter == 'q':
		return s, b.outermostRook(s, queenside), true
	case 'a' <= letter && letter <= 'h':
		return s, b.homeRooks(s) & wholeFile(int(letter-'a')), true
	}
	return s, 0, false
}
