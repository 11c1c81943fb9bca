package chess

import (
	"strings"

	"github.com/turnpost/turnpost/domain/refusal"
)

// A pattern is what a typed move says, which may fit any number of legal moves.
type pattern struct {
	// piece is noKind where a square alone says which piece moves.
	piece kind
	// from is a square, a file, a rank or everywhere.
	from      bitboard
	to        square
	promotion kind
	// castling is set if the text is written as castling, such as O-O.
	castling *castling
}

// typedKinds has the English letters and those that Danish and Slovenian share, which do not clash.
var typedKinds = [256]kind{
	'k': king, 'q': queen, 'r': rook, 'b': bishop, 'n': knight, 'p': pawn,
	'd': queen, 't': rook, 'l': bishop, 's': knight,
}

// interpret returns the readings of a typed move, the likeliest first.
func (b *board) interpret(typed string) ([]pattern, error) {
	text := tidy(typed)
	if wing, ok := parseCastling(text); ok {
		if b.chess960 {
			return []pattern{b.castling960Pattern(wing)}, nil
		}
		c := &castlings[b.turn][wing]
		return []pattern{{piece: king, from: only(c.kingFrom), to: c.kingTo, castling: c}}, nil
	}
	if readings := b.fileTakesFile(text); readings != nil {
		return readings, nil
	}
	text = fromICCF(text)

	lead, target, promotion := splitAlgebraic(strings.ToLower(text))
	asFile, fileOK := parseOrigin(lead)
	asPiece, pieceOK := parsePieceAndOrigin(lead)
	if target == "" || !fileOK && !pieceOK {
		return nil, illegal("unreadable", "{text} is not a chess move; write one like e4, {example}, O-O or e2e4",
			refusal.Typed(typed), refusal.Move("Nf3"))
	}
	to, ok := parseSquare(target)
	if !ok {
		return nil, refuseSquare(target)
	}
	asFile, asPiece = asFile.withTarget(to, promotion, lead), asPiece.withTarget(to, promotion, lead)
	switch {
	case !pieceOK:
		return []pattern{asFile}, nil
	case asPiece.piece == pawn && asPiece.promotion == noKind: // P is a pawn in English, and a knight in Dutch
		asKnight, _ := parsePieceAndOrigin("n" + lead[1:])
		return []pattern{asPiece, asKnight.withTarget(to, promotion, lead)}, nil
	case !fileOK:
		return []pattern{asPiece}, nil
	default:
		return b.fileOrPiece(text, asFile, asPiece), nil
	}
}

// parseCastling reads O-O and O-O-O, written with any of O, o and 0.
func parseCastling(text string) (wing int, ok bool) {
	if strings.Trim(text, "Oo0-") != "" {
		return 0, false
	}
	rings := len(text) - strings.Count(text, "-")
	if rings == 2 {
		return kingside, true
	}
	return queenside, rings == 3
}

// fileTakesFile reads a pawn's capture that names no rank, as in "exd" or "ed": one
// reading for each pawn of the first file. It returns none for any other text.
func (b *board) fileTakesFile(text string) (readings []pattern) {
	files := strings.Replace(text, "x", "", 1)
	if len(files) != 2 || text[0] == 'x' || !within(files[0], 'a', 'h') || !within(files[1], 'a', 'h') {
		return nil
	}
	for from := range b.candidates(pattern{piece: pawn, from: wholeFile(int(files[0] - 'a'))}).squares() {
		for to := range (pawnAttacks[b.turn][from] & wholeFile(int(files[1]-'a'))).squares() {
			readings = append(readings, pattern{piece: pawn, from: only(from), to: to})
		}
	}
	return readings
}

// fromICCF turns numeric notation into UCI, and returns any other text as it is.
func fromICCF(text string) string {
	if len(text) < 4 || strings.Trim(text, "12345678-x") != "" {
		return text
	}
	digits := text[:2] + strings.TrimLeft(text[2:], "-x")
	if len(digits) < 4 || len(digits) > 5 || strings.ContainsAny(digits, "-x") {
		return text
	}
	uci := []byte(digits)
	uci[0] += 'a' - '1'
	uci[2] += 'a' - '1'
	if len(uci) == 5 {
		choice := int(uci[4] - '1')
		if choice >= len(promotions) {
			return text
		}
		uci[4] = lowerLetters[promotions[choice]]
	}
	return string(uci)
}

// splitAlgebraic cuts lower-case text around its target: "e7xd8=q" has the lead "e7x",
// the target "d8" and a queen. The target is a letter and a digit, or empty if there is none.
func splitAlgebraic(text string) (lead, target string, promotion kind) {
	text = strings.TrimSuffix(text, ")")
	if last := len(text) - 1; last >= 0 && typedKinds[text[last]] != noKind {
		text, promotion = text[:last], typedKinds[text[last]]
	}
	text = strings.TrimRight(text, "=/(")
	cut := len(text) - 2
	if cut < 0 || !within(text[cut], 'a', 'z') || !within(text[cut+1], '0', '9') {
		return "", "", noKind
	}
	return text[:cut], text[cut:], promotion
}

// parseOrigin reads a lead that names no piece: a square, or else a pawn's file if anything.
func parseOrigin(lead string) (pattern, bool) {
	from, ok := parseFrom(lead)
	if !from.several() {
		return pattern{from: from}, ok
	}
	rankAlone := lead != "" && within(lead[0], '1', '8')
	return pattern{piece: pawn, from: from}, ok && !rankAlone
}

// parsePieceAndOrigin reads a lead that starts with a piece's letter.
func parsePieceAndOrigin(lead string) (pattern, bool) {
	if lead == "" || typedKinds[lead[0]] == noKind {
		return pattern{}, false
	}
	from, ok := parseFrom(lead[1:])
	return pattern{piece: typedKinds[lead[0]], from: from}, ok
}

// parseFrom reads a file, a rank and an x or a dash, any of which may be missing.
func parseFrom(text string) (bitboard, bool) {
	from := everywhere
	if text != "" && within(text[0], 'a', 'h') {
		from, text = from&wholeFile(int(text[0]-'a')), text[1:]
	}
	if text != "" && within(text[0], '1', '8') {
		from, text = from&wholeRank(int(text[0]-'1')), text[1:]
	}
	return from, text == "" || text == "x" || text == "-"
}

func within(c, first, last byte) bool { return first <= c && c <= last }

// withTarget completes a pattern. A pawn with neither an origin nor an x keeps to its file, so that "d5" never captures.
func (p pattern) withTarget(to square, promotion kind, lead string) pattern {
	p.to, p.promotion = to, promotion
	if p.piece == pawn && p.from == everywhere && !strings.HasSuffix(lead, "x") {
		p.from = wholeFile(to.file())
	}
	return p
}

// fileOrPiece settles text that starts with b or d, each both a file and a piece's letter.
//
// As in SAN, a capital is the piece and a small letter the file. The other reading
// is taken only where that one fits nothing on the board, and never because it is
// illegal: a pinned pawn's bxc3 must not move a bishop.
func (b *board) fileOrPiece(text string, asFile, asPiece pattern) []pattern {
	capital := within(text[0], 'A', 'Z')
	allCapitals := text == strings.ToUpper(text)
	pieceFits := b.candidates(asPiece)&attacks(asPiece.piece, asPiece.to, 0) != 0
	pawnFits := b.candidates(asFile)&pawnAttacks[b.turn.other()][asFile.to] != 0

	var isPiece bool
	switch {
	case !asFile.from.several(): // b2b4 and B2B4 are UCI, but B2b4 may be SAN
		isPiece = capital && !allCapitals && (pieceFits || b.candidates(asFile) == 0)
	case filesApart(asFile.from.first(), asFile.to) != 1: // bb5 is no pawn's capture
		isPiece = true
	case allCapitals && pawnFits: // in BXC3 the case says nothing
		return []pattern{asFile, asPiece}
	case capital:
		isPiece = !pawnFits || asFile.promotion == noKind
	default: // dxe5 is often a mistyped pawn capture, so it never moves the queen
		isPiece = asPiece.piece == bishop && pieceFits && !pawnFits
	}
	if isPiece {
		return []pattern{asPiece}
	}
	return []pattern{asFile}
}
