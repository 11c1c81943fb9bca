package chess

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/domain/refusal"
)

// Only the generator decides what is legal. The functions here explain a move that it has rejected.
// They look for the first rule that a teacher would point to: whose piece it is, then how it moves,
// then what is in its way, then the safety of the king.

func illegal(reason, template string, values ...any) error {
	return refusal.Of(refusal.IllegalMove, reason, template, values...)
}

func refuseSquare(name string) error {
	return illegal("no_such_square", "there is no square {text}; the board runs from a1 to h8", refusal.Typed(name))
}

// refusePattern explains why no legal move fits a pattern.
func (g *generator) refusePattern(p pattern) error {
	if p.castling != nil {
		return g.refuseCastling(p.castling)
	}
	if err := g.refuseCaptureAsAdvance(p); err != nil {
		return err
	}
	candidates := g.candidates(p)
	if candidates == 0 {
		return g.refuseOrigin(p)
	}
	return g.refuseMove(move{from: g.likeliest(candidates, p.to), to: p.to, promotion: p.promotion})
}

// refuseCaptureAsAdvance explains a pawn's capture that is written like an advance, as
// d5 for exd5. It returns nil if the pattern is nothing of the kind.
func (g *generator) refuseCaptureAsAdvance(p pattern) error {
	if p.piece != pawn || p.from != wholeFile(p.to.file()) || !(g.theirs() | g.enPassant).has(p.to) {
		return nil
	}
	p.from = pawnAttacks[g.turn.other()][p.to]
	if g.candidates(p) == 0 {
		return nil
	}
	var texts []string
	for _, exported := range g.export(g.matches(p)...) {
		texts = append(texts, exported.Text)
	}
	if len(texts) == 0 {
		return g.refusePattern(p) // the capture is illegal however it is written
	}
	const detail = "no pawn can advance to {to}, and a pawn's capture is written with the file that it comes from: {choices}"
	return illegal("pawn_capture_needs_file", detail,
		p.to, refusal.Choices(texts))
}

// refuseOrigin explains that the side to move has no piece where a pattern looks for one.
func (b *board) refuseOrigin(p pattern) error {
	us, from := b.turn.name(), p.from.first()
	switch {
	case p.from == everywhere:
		return illegal("no_piece", "{side} has no {kind}", us, p.piece)
	case p.from == wholeFile(from.file()):
		return illegal("no_piece", "{side} has no {kind} on the {file}-file", us, p.piece, from.fileName())
	case p.from == wholeRank(from.rank()):
		return illegal("no_piece", "{side} has no {kind} on rank {rank}", us, p.piece, from.rank()+1)
	case b.theirs().has(from):
		return illegal("opponents_piece", "it is {side}'s move, and {piece} is the opponent's", us, b.describe(from))
	case b.ours().has(from):
		return illegal("wrong_piece", "the piece on {square} is a {found_kind}, not a {kind}", from, b.kindOn[from], p.piece)
	default:
		return illegal("no_piece", "there is no piece on {square}", from)
	}
}

// likeliest picks the piece that a player most probably meant to move to a square: the
// one that gets furthest through the rules, and of those the nearest.
func (g *generator) likeliest(candidates bitboard, to square) square {
	var aligned, unblocked, legal bitboard
	for from := range candidates.squares() {
		if g.isAligned(from, to) {
			aligned |= only(from)
			if between[from][to]&g.occupied() == 0 {
				unblocked |= only(from)
			}
		}
		if g.targets(from).has(to) {
			legal |= only(from)
		}
	}
	for _, shortlist := range [...]bitboard{legal, unblocked, aligned} {
		if shortlist != 0 {
			return nearest(shortlist, to)
		}
	}
	return nearest(candidates, to)
}

// isAligned reports whether a square lies in a direction in which a piece moves.
func (b *board) isAligned(from, to square) bool {
	if k := b.kindOn[from]; k != pawn {
		return attacks(k, from, 0).has(to)
	}
	ahead := fileLines[from].has(to) && b.turn.rankOf(to) > b.turn.rankOf(from)
	return ahead || pawnAttacks[b.turn][from].has(to)
}

// refuseMove names the rule that an illegal move of one of the mover's own pieces breaks.
func (g *generator) refuseMove(m move) error {
	moved := g.kindOn[m.from]
	if g.targets(m.from).has(m.to) {
		return g.refusePromotion(m)
	}
	if c := g.castlingBy(m, moved); c != nil {
		return g.refuseCastling(c)
	}
	switch {
	case m.from == m.to:
		return illegal("same_square", "{piece} is already there, and a move has to go somewhere else", g.describe(m.from))
	case moved == pawn:
		return g.refusePawnMove(m)
	case !g.isAligned(m.from, m.to):
		return g.refuseMovement(m)
	default:
		return g.refuseAlignedMove(m)
	}
}

func (b *board) refuseMovement(m move) error {
	const reason = "wrong_movement"
	piece := b.describe(m.from)
	switch b.kindOn[m.from] {
	case pawn:
		return illegal(reason, "{piece} cannot go to {to}: a pawn moves straight ahead and captures one square diagonally ahead",
			piece, m.to)
	case knight:
		return illegal(reason, "{piece} cannot go to {to}: a knight moves in an L, two squares one way and one to the side", piece, m.to)
	case bishop:
		return illegal(reason, "{piece} cannot go to {to}: a bishop moves only along diagonals", piece, m.to)
	case rook:
		return illegal(reason, "{piece} cannot go to {to}: a rook moves only along ranks and files", piece, m.to)
	case queen:
		return illegal(reason, "{piece} cannot go to {to}: a queen moves only along ranks, files and diagonals", piece, m.to)
	default:
		return illegal(reason, "{piece} cannot go to {to}: a king moves one square at a time", piece, m.to)
	}
}

func (g *generator) refusePawnMove(m move) error {
	mover := g.describe(m.from)
	advance := g.turn.rankOf(m.to) - g.turn.rankOf(m.from)
	straight := m.from.file() == m.to.file()
	switch {
	case advance < 0:
		return illegal("pawn_backwards", "{piece} cannot go back to {to}: a pawn only moves forwards", mover, m.to)
	case advance == 0:
		return illegal("pawn_sideways", "{piece} cannot go sideways to {to}: a pawn only moves forwards", mover, m.to)
	case !g.isAligned(m.from, m.to):
		return g.refuseMovement(m)
	case advance > 2:
		return illegal("pawn_too_far", "{piece} cannot reach {to}: a pawn moves one square, or two on its first move", mover, m.to)
	case advance == 2 && g.turn.rankOf(m.from) != 1:
		return illegal("pawn_double_step", "{piece} cannot reach {to}: a pawn moves two squares only from its starting rank", mover, m.to)
	case straight && g.theirs().has(m.to):
		return illegal("pawn_captures_straight", "{piece} cannot capture {victim}: a pawn captures only diagonally",
			mover, g.describe(m.to))
	case !g.isEnPassant(m):
		return g.refuseAlignedMove(m)
	case (g.theirs() & g.byKind[pawn]).has(m.passedSquare()):
		return g.refuseEnPassant(m)
	default:
		const detail = "{piece} has nothing to capture on {to}, and a pawn moves diagonally only to capture"
		return illegal("pawn_nothing_to_capture", detail, mover, m.to)
	}
}

// refuseAlignedMove explains a move that the piece could make on an otherwise empty board.
func (g *generator) refuseAlignedMove(m move) error {
	if blockers := between[m.from][m.to] & g.occupied(); blockers != 0 {
		return illegal("path_blocked", "{piece} cannot jump over {blocker} to reach {to}",
			g.describe(m.from), g.describe(nearest(blockers, m.from)), m.to)
	}
	if g.ours().has(m.to) {
		return illegal("own_piece", "{piece} cannot capture its own {kind} on {to}", g.describe(m.from), g.kindOn[m.to], m.to)
	}
	return g.refuseExposure(m)
}

// refuseExposure explains a move whose one fault is that the king is in check after it.
func (g *generator) refuseExposure(m move) error {
	after := *g.board
	after.play(m)
	threats := after.checkersOf(g.turn)
	switch {
	case m.from == g.king:
		return illegal("king_into_check", "the king would be in check on {to} from {attackers}", m.to, g.describeAll(threats))
	case g.checkers.several():
		return illegal("double_check",
			"the king on {king} is in check from {attackers}, and only a move of the king answers more than one check",
			g.king, g.describeAll(g.checkers))
	case threats&g.checkers != 0:
		return illegal("in_check", "the king on {king} is in check from {attackers}, and this move does not end the check",
			g.king, g.describeAll(g.checkers))
	case g.isEnPassant(m) && between[g.king][threats.first()].has(m.passedSquare()):
		return illegal("en_passant_exposes_king",
			"capturing the pawn on {square} en passant would expose the king on {king} to {attackers}",
			m.passedSquare(), g.king, g.describeAll(threats))
	default:
		return illegal("pinned", "{piece} is pinned: moving it to {to} would expose the king on {king} to {attackers}",
			g.describe(m.from), m.to, g.king, g.describeAll(threats))
	}
}

// refusePromotion explains a move that would be legal but for what it promotes to.
func (b *board) refusePromotion(m move) error {
	switch {
	case b.kindOn[m.from] != pawn:
		return illegal("promotion_not_pawn", "{piece} cannot be promoted: only a pawn can", b.describe(m.from))
	case !backRanks.has(m.to):
		return illegal("promotion_too_early", "a pawn is promoted only on the last rank, not on {to}", m.to)
	default:
		return illegal("promotion_piece", "a pawn that reaches {to} must become a queen, a rook, a bishop or a knight", m.to)
	}
}

// describe returns the piece on a square, for a refusal to name.
func (b *board) describe(sq square) refusal.Piece {
	return refusal.Piece{Side: string(b.sideOn(sq).name()), Kind: b.kindOn[sq].String(), Square: sq.String()}
}

func (b *board) describeAll(squares bitboard) (pieces refusal.Pieces) {
	for sq := range squares.squares() {
		pieces = append(pieces, b.describe(sq))
	}
	return pieces
}

// nearest returns the square of a set, which must not be empty, that is closest to another.
// Of those that a king reaches equally soon, it is the one most nearly in line.
func nearest(set bitboard, to square) square {
	return slices.MinFunc(slices.Collect(set.squares()), func(a, b square) int {
		return cmp.Or(distance(a, to)-distance(b, to),
			filesApart(a, to)+ranksApart(a, to)-filesApart(b, to)-ranksApart(b, to))
	})
}
