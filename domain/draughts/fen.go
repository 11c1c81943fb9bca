package draughts

import (
	"regexp"
	"strings"

	"github.com/turnpost/turnpost/domain/refusal"
)

// The letters that begin the fields of a FEN. Those of the sides also say who moves.
const (
	whiteLetter = "W"
	blackLetter = "B"
	huffLetter  = "X"
)

// moveCounter matches the fields that Lidraughts adds, as in :H0:F1. They are
// skipped, because a game that is set up counts from zero.
var moveCounter = regexp.MustCompile(`^[HF][0-9]+$`)

// String implements [rules.Position]. It writes a FEN such as W:Wa1,Ke3:Bb8,d4:Xd4,
// where the last field is there only while pieces may be huffed.
func (d *diagram) String() string {
	var fen strings.Builder
	writeField := func(letter string, pieces, kings squares) {
		fen.WriteString(":" + letter)
		for sq := range pieces.all() {
			if sq != pieces.first() {
				fen.WriteByte(',')
			}
			if kings.has(sq) {
				fen.WriteByte('K')
			}
			fen.WriteString(d.name(sq))
		}
	}
	if d.mover == white {
		fen.WriteString(whiteLetter)
	} else {
		fen.WriteString(blackLetter)
	}
	writeField(whiteLetter, d.piecesOf(white), d.kings)
	writeField(blackLetter, d.piecesOf(black), d.kings)
	if d.huffable != 0 {
		writeField(huffLetter, d.huffable, 0)
	}
	return fen.String()
}

func invalid(reason, template string, values ...any) error {
	return refusal.Of(refusal.InvalidPosition, reason, template, values...)
}

// parseFEN reads a position. It does not ask whether play could reach it.
func (r *ruleSet) parseFEN(text string) (diagram, error) {
	turn, rest, _ := strings.Cut(strings.TrimSuffix(strings.TrimSpace(text), "."), ":")
	d := diagram{rules: r}
	turn = strings.TrimSpace(turn)
	switch turn {
	case whiteLetter:
		d.mover = white
	case blackLetter:
		d.mover = black
	default:
		return diagram{}, invalid("bad_turn", "a position begins with W or B for the side to move, not with {text}", refusal.Typed(turn))
	}
	fields, err := splitFields(rest)
	if err != nil {
		return diagram{}, err
	}
	if err := d.placePieces(white, fields[whiteLetter]); err != nil {
		return diagram{}, err
	}
	if err := d.placePieces(black, fields[blackLetter]); err != nil {
		return diagram{}, err
	}
	if d.occupied() == 0 {
		return diagram{}, invalid("empty_board", "there are no pieces on the board")
	}
	if list, ok := fields[huffLetter]; ok {
		if err := d.markHuffable(list); err != nil {
			return diagram{}, err
		}
	}
	return d, nil
}

// splitFields returns the lists of squares by the letters of their fields.
func splitFields(text string) (map[string]string, error) {
	fields := make(map[string]string)
	for field := range strings.SplitSeq(text, ":") {
		field = strings.TrimSpace(field)
		if field == "" || moveCounter.MatchString(field) {
			continue
		}
		letter, list := field[:1], field[1:]
		if letter != whiteLetter && letter != blackLetter && letter != huffLetter {
			return nil, invalid("bad_field", "the field {text} begins with none of W, B and X", refusal.Typed(field))
		}
		if _, twice := fields[letter]; twice {
			return nil, invalid("bad_field", "there are two {letter} fields", letter)
		}
		fields[letter] = list
	}
	for _, letter := range []string{whiteLetter, blackLetter} {
		if _, ok := fields[letter]; !ok {
			return nil, invalid("missing_field", "the {letter} field is missing; a side with no pieces is written as :{letter} alone",
				letter)
		}
	}
	return fields, nil
}

func (d *diagram) placePieces(owner side, list string) error {
	b := d.rules.board
	pieces, kings, err := b.parseList(list, d.occupied())
	if err != nil {
		return err
	}
	if most := b.home[owner].count(); pieces.count() > most {
		return invalid("too_many_pieces", "{side} has {pieces} pieces, but a side starts with only {limit}",
			owner.name(), pieces.count(), most)
	}

	if owner == d.mover {
		d.own = pieces
	} else {
		d.enemy = pieces
	}
	d.kings |= kings
	return nil
}

// uncrowned returns the men of a side that stand on its far row.
func (d *diagram) uncrowned(owner side) squares {
	return d.piecesOf(owner) &^ d.kings & d.rules.board.farRow[owner]
}

func (d *diagram) checkCrowned() error {
	for _, owner := range []side{white, black} {
		if men := d.uncrowned(owner); men != 0 {
			return invalid("uncrowned_man", "the {side} man on {square} would have been crowned there; a king is written K{square}",
				owner.name(), d.name(men.first()))
		}
	}
	return nil
}

func (d *diagram) markHuffable(list string) error {
	if d.rules.duty != huffMissed {
		return invalid("no_huffing", "the X field lists pieces that may be huffed, but there is no huffing in this game")
	}
	huffable, _, err := d.rules.board.parseList(list, 0)
	if err != nil {
		return err
	}
	if strays := huffable &^ d.enemy; strays != 0 {
		return invalid("not_huffable", "the X field names {square}, but only a piece of {side}, who has just moved, can be huffed",
			d.name(strays.first()), d.mover.other().name())
	}
	d.huffable = huffable
	return nil
}

// parseList reads a list such as "a1,Kc3,9-12", in which no square may be one
// that is already used.
func (b *board) parseList(list string, used squares) (listed, kings squares, err error) {
	if strings.TrimSpace(list) == "" {
		return 0, 0, nil
	}
	for item := range strings.SplitSeq(list, ",") {
		item, areKings := strings.CutPrefix(strings.TrimSpace(item), "K")
		set, err := b.parseRange(item)
		if err != nil {
			return 0, 0, err
		}
		if twice := set & (used | listed); twice != 0 {
			return 0, 0, invalid("square_used_twice", "the square {square} is listed twice", b.name(twice.first()))
		}
		listed |= set
		if areKings {
			kings |= set
		}
	}
	return listed, kings, nil
}

// parseRange reads one square, or a range of numbers.
func (b *board) parseRange(text string) (squares, error) {
	low, high, isRange := strings.Cut(text, "-")
	if !isRange {
		sq, err := b.find(text, refusal.InvalidPosition)
		return sq.set(), err
	}
	first, firstOK := b.number(strings.TrimSpace(low))
	last, lastOK := b.number(strings.TrimSpace(high))
	if !firstOK || !lastOK || first > last {
		return 0, invalid("bad_range", "{text} is not a range; one runs upward between two numbers from 1 to {limit}",
			refusal.Typed(text), len(b.byNumber))
	}
	var set squares
	for _, sq := range b.byNumber[first-1 : last] {
		set |= sq.set()
	}
	return set, nil
}
