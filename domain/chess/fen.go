package chess

import (
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/domain/refusal"
)

// maxCounter is the most that FEN's two counters may say. Play stops counting there,
// so whatever a position writes can be read back.
const maxCounter = 999_999_999

// String returns the position in FEN.
func (p *position) String() string {
	var room [128]byte
	b := &p.board
	out := b.appendPlacement(room[:0])
	out = append(out, ' ', "wb"[b.turn], ' ')
	out = append(b.appendCastling(out), ' ')
	if b.enPassant != 0 {
		out = append(out, b.enPassant.first().String()...)
	} else {
		out = append(out, '-')
	}
	out = strconv.AppendInt(append(out, ' '), int64(p.quietPlies), 10)
	out = strconv.AppendInt(append(out, ' '), int64(p.moveNumber), 10)
	return string(out)
}

func (b *board) appendPlacement(out []byte) []byte {
	for rank := 7; rank >= 0; rank-- {
		file := 0
		for sq := range (b.occupied() & wholeRank(rank)).squares() {
			out = appendGap(out, sq.file()-file)
			if b.sideOn(sq) == white {
				out = append(out, upperLetters[b.kindOn[sq]])
			} else {
				out = append(out, lowerLetters[b.kindOn[sq]])
			}
			file = sq.file() + 1
		}
		out = appendGap(out, 8-file)
		if rank > 0 {
			out = append(out, '/')
		}
	}
	return out
}

func appendGap(out []byte, squares int) []byte {
	if squares == 0 {
		return out
	}
	return append(out, byte('0'+squares))
}

func (b *board) appendCastling(out []byte) []byte {
	if b.castling == 0 {
		return append(out, '-')
	}
	if b.chess960 {
		return b.appendCastling960(out)
	}
	for _, wings := range castlings {
		for _, c := range wings {
			if b.castling.has(c.rookFrom) {
				out = append(out, c.letter)
			}
		}
	}
	return out
}

// parseFEN reads a position with no past. The counters may be missing, and castling
// rights and an en passant square that the board does not support are dropped.
func (r ruleset) parseFEN(text string) (*position, error) {
	fields := [...]string{4: "0", 5: "1"}
	count := 0
	for field := range strings.FieldsSeq(text) {
		if count < len(fields) {
			fields[count] = field
		}
		count++
	}
	if count < 4 || count > len(fields) {
		return nil, invalid("fen_fields",
			"a FEN has the pieces, the side to move, the castling rights, the en passant square "+
				"and two optional counters: 4 to 6 fields, not {found}", count)
	}

	p := &position{ruleset: r, board: board{chess960: r.chess960}}
	if err := p.board.readFields(fields[0], fields[1], fields[2], fields[3]); err != nil {
		return nil, err
	}
	var err error
	p.quietPlies, err = parseCounter("halfmove_clock", fields[4])
	if err != nil {
		return nil, err
	}
	p.moveNumber, err = parseCounter("move_number", fields[5])
	if err != nil {
		return nil, err
	}
	p.moveNumber = max(p.moveNumber, 1) // some programs write 0
	return p, nil
}

// readFields sets up an empty board. The rights come last because they are
// judged against the pieces, which have to be sound by then.
func (b *board) readFields(placement, turn, castling, enPassant string) error {
	if err := b.readPlacement(placement); err != nil {
		return err
	}
	if err := b.readTurn(turn); err != nil {
		return err
	}
	if err := b.validate(); err != nil {
		return err
	}
	if err := b.readCastling(castling); err != nil {
		return err
	}
	return b.readEnPassant(enPassant)
}

func (b *board) readPlacement(field string) error {
	if ranks := strings.Count(field, "/") + 1; ranks != 8 {
		return invalid("fen_board", "the board must have 8 ranks with a slash between each two, not {found}", ranks)
	}
	for rank := 7; rank >= 0; rank-- {
		var row string
		row, field, _ = strings.Cut(field, "/")
		if err := b.readRank(rank, row); err != nil {
			return err
		}
	}
	return nil
}

func (b *board) readRank(rank int, row string) error {
	file, afterGap := 0, false
	for _, symbol := range row {
		if '1' <= symbol && symbol <= '8' {
			if afterGap {
				return invalid("fen_board", "rank {rank} has two digits in a row", rank+1)
			}
			file, afterGap = file+int(symbol-'0'), true
			continue
		}
		owner, letters := white, upperLetters
		if symbol >= 'a' {
			owner, letters = black, lowerLetters
		}
		letter := strings.IndexRune(letters, symbol)
		if letter <= 0 {
			return invalid("fen_board", "{character} on rank {rank} is neither a piece's letter nor a digit from 1 to 8",
				refusal.Typed(symbol), rank+1)
		}
		if file < 8 {
			b.put(owner, kind(letter), squareAt(file, rank))
		}
		file, afterGap = file+1, false
	}
	if file != 8 {
		return invalid("fen_board", "rank {rank} must have 8 squares, not {found}", rank+1, file)
	}
	return nil
}

func (b *board) readTurn(field string) error {
	switch field {
	case "w":
		b.turn = white
	case "b":
		b.turn = black
	default:
		return invalid("fen_turn", "the side to move must be w or b, not {text}", refusal.Typed(field))
	}
	return nil
}

// validate refuses a board that breaks what [board] assumes.
func (b *board) validate() error {
	for s, pieces := range b.bySide {
		if kings := (pieces & b.byKind[king]).count(); kings != 1 {
			return invalid("king_count", "{side} must have one king, not {found}", side(s).name(), kings)
		}
	}
	if stranded := b.byKind[pawn] & backRanks; stranded != 0 {
		return invalid("pawn_on_back_rank", "{pawn} stands on a back rank, where no pawn can be", b.describe(stranded.first()))
	}
	if checkers := b.checkersOf(b.turn.other()); checkers != 0 {
		return invalid("opponent_in_check", "it is {side}'s move, but {other_side} is in check from {attackers}",
			b.turn.name(), b.turn.other().name(), b.describeAll(checkers))
	}
	return nil
}

func (b *board) readCastling(field string) error {
	if field == "-" {
		return nil
	}
	if b.chess960 {
		return b.readCastling960(field)
	}
	named := 0
	for s, wings := range castlings {
		for _, c := range wings {
			if strings.IndexByte(field, c.letter) >= 0 {
				b.grantCastling(side(s), c)
				named++
			}
		}
	}
	if named != len(field) {
		return invalid("fen_castling", "the castling rights must be - or some of K, Q, k and q, once each, not {text}",
			refusal.Typed(field))
	}
	return nil
}

func (b *board) readEnPassant(field string) error {
	if field == "-" {
		return nil
	}
	skipped, ok := parseSquare(field)
	if !ok {
		return invalid("fen_en_passant", "the en passant field must be - or a square, not {text}", refusal.Typed(field))
	}
	if b.couldHaveSkipped(skipped) {
		b.setEnPassant(skipped)
	}
	return nil
}

func parseCounter(name refusal.Term, field string) (int, error) {
	n, err := strconv.ParseUint(field, 10, 32)
	if err != nil || n > maxCounter {
		return 0, invalid("fen_counter", "the {number} must be a whole number from 0 to {limit}, not {text}",
			name, maxCounter, refusal.Typed(field))
	}
	return int(n), nil
}

func invalid(reason, template string, values ...any) error {
	return refusal.Of(refusal.InvalidPosition, reason, template, values...)
}
