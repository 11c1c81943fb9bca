package chess

import (
	"strings"

	"github.com/turnpost/turnpost/domain/rules"
)

// A move takes one piece from square to square. Castling is the king's move, which in Chess960 goes to the rook.
type move struct {
	from, to  square
	promotion kind
}

// parseID reads a move's id, and nothing looser.
func (b *board) parseID(id string) (move, bool) {
	if m, ok := parseUCI(id); ok || !b.chess960 {
		return m, ok
	}
	for wing := range castlings[b.turn] {
		if c := b.castlingOn(b.turn, wing); c != nil && c.san == id {
			return move{from: c.kingFrom, to: c.rookFrom}, true
		}
	}
	return move{}, false
}

// writeID writes a move's id, which is UCI. Castling in Chess960 has its SAN instead. A conditional move is kept as its id,
// and f1g1 would castle in one position and take the piece that has captured the rook in the next.
func (b *board) writeID(out *strings.Builder, m move) {
	if b.ours().has(m.to) {
		out.WriteString(b.castlingWith(b.turn, m.to).san)
		return
	}
	m.writeUCI(out)
}

// parseUCI reads exact UCI.
func parseUCI(id string) (m move, ok bool) {
	if len(id) == 5 {
		letter := strings.IndexByte(lowerLetters, id[4])
		if letter <= 0 {
			return move{}, false
		}
		m.promotion, id = kind(letter), id[:4]
	}
	if len(id) != 4 {
		return move{}, false
	}
	from, fromOK := parseSquare(id[:2])
	to, toOK := parseSquare(id[2:])
	m.from, m.to = from, to
	return m, fromOK && toOK
}

func (m move) writeUCI(out *strings.Builder) {
	out.WriteString(m.from.String())
	out.WriteString(m.to.String())
	if m.promotion != noKind {
		out.WriteByte(lowerLetters[m.promotion])
	}
}

// export converts legal moves to [rules.Move] values. However many there are,
// their steps share one allocation, and their ids and texts another.
func (g *generator) export(moves ...move) []rules.Move {
	const usualBytes = len("g1f3" + "Nxf3+")
	var out strings.Builder
	out.Grow(len(moves) * usualBytes)
	exported := make([]rules.Move, len(moves))
	steps := make([]rules.Step, len(moves))
	for i, m := range moves {
		idStart := out.Len()
		g.writeID(&out, m)
		textStart := out.Len()
		g.writeSAN(&out, m)
		steps[i] = g.step(m)
		exported[i] = rules.Move{
			ID:    out.String()[idStart:textStart],
			Text:  out.String()[textStart:],
			Kind:  rules.KindMove,
			Steps: steps[i : i+1 : i+1], // capped, so that an append cannot reach the next move's step
		}
	}
	return exported
}
