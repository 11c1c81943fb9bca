package portable

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/gamefile/sheet"
	"github.com/turnpost/turnpost/domain/rules"
)

// The export format keeps lines of moves under 80 columns, and strings within 255 characters.
const (
	lineWidth  = 79
	valueWidth = 255
)

// The results that every variant writes alike.
const (
	unfinished = "*"
	bothLose   = "0-0"
)

// A scoring is how a variant writes a win of the side that moves first, one of the other side, and a draw.
type scoring struct{ first, second, draw string }

var (
	onePoint  = scoring{"1-0", "0-1", "1/2-1/2"}
	twoPoints = scoring{"2-0", "0-2", "1-1"}
)

// Write returns one game as PGN or PDN, by its variant's family. It ends in a blank
// line, so games can be put one after another.
func Write(s sheet.Sheet) []byte {
	usual := s.Variant.Recall(s.Options).Start()
	played := sheet.Played{Start: usual.String()}
	if len(s.Games) > 0 {
		played = s.Games[0]
	}
	result := resultOf(s, usual.Turn())

	var p page
	p.roster(s, result)
	p.rules(s)
	if played.Start != usual.String() {
		p.tag("SetUp", "1")
		p.tag(tagFEN, played.Start)
	}
	p.circumstances(s)
	p.endLine()
	p.moves(played.Plies, usual.Turn(), firstNumber(s.Variant.Family, played.Start))
	p.word(result)
	p.endLine()
	p.endLine()
	return p.text
}

// resultOf puts the score of the leader, who moves first in the usual position, on the
// left. So in English draughts 1-0 is a win for black.
func resultOf(s sheet.Sheet, leader rules.Side) string {
	scores := onePoint
	if s.Variant.ID == "international" {
		scores = twoPoints
	}
	switch {
	case s.Result == nil:
		return unfinished
	case s.Result.Winner == "":
		return scores.draw
	case s.Result.Winner == leader:
		return scores.first
	default:
		return scores.second
	}
}

// firstNumber returns the number of the first move, which only the FEN of chess holds.
func firstNumber(family rules.Family, start string) int {
	if family != rules.FamilyChess {
		return 1
	}
	number, _ := strconv.Atoi(start[strings.LastIndexByte(start, ' ')+1:])
	return max(1, number)
}

// A page is a game that is being written.
type page struct {
	text   []byte
	column int
}

// roster writes the seven tags that every game has, in the order of the standard.
func (p *page) roster(s sheet.Sheet, result string) {
	event := "Casual correspondence game"
	if s.Rated {
		event = "Rated correspondence game"
	}
	round := "-"
	if s.Round > 0 {
		round = fmt.Sprint(s.Round)
	}
	p.tag("Event", cmp.Or(s.Event, event))
	p.tag("Site", "turnpost")
	p.tag("Date", date(s.Started))
	p.tag("Round", round)
	p.tag("White", cmp.Or(s.Names.White, "?"))
	p.tag("Black", cmp.Or(s.Names.Black, "?"))
	p.tag("Result", result)
}

// rules writes the variant, unless it is the one game of PGN, and the options that were changed.
func (p *page) rules(s sheet.Sheet) {
	switch gameType, numbered := gameTypes[s.Variant.ID]; {
	case !numbered:
		p.tag(tagVariant, s.Variant.ID)
	case s.Variant.Family == rules.FamilyDraughts:
		p.tag(tagGameType, gameType)
	}
	for _, option := range s.Variant.Options {
		if value, ok := s.Options[option.Name]; ok && value != option.Default {
			p.tag(optionTag(option.Name), fmt.Sprint(value))
		}
	}
}

func (p *page) circumstances(s sheet.Sheet) {
	p.tag("TimeControl", cmp.Or(s.TimeControl, "?"))
	switch {
	case s.Result == nil:
		p.tag("Termination", "unterminated")
	case s.Result.Reason == rules.Timeout:
		p.tag("Termination", "time forfeit")
	case s.Result.Reason == game.Adjudication:
		p.tag("Termination", "adjudication")
	default:
		p.tag("Termination", "normal")
	}
	if s.Result != nil {
		p.tag("Ending", string(s.Result.Reason))
	}
	if !s.Ended.IsZero() {
		p.tag("EndDate", date(s.Ended))
	}
	if s.ID != "" {
		p.tag("GameId", s.ID)
	}
}

func date(at time.Time) string {
	if at.IsZero() {
		return "????.??.??"
	}
	return at.UTC().Format("2006.01.02")
}

// tag writes any text as a tag's value. The formats have no way to write a line break
// or a control character, so each becomes a space.
func (p *page) tag(name, value string) {
	characters := []rune(value)
	p.text = append(p.text, "["+name+` "`...)
	for _, r := range characters[:min(len(characters), valueWidth)] {
		switch {
		case r == '"', r == '\\':
			p.text = append(p.text, '\\')
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
			r = ' '
		}
		p.text = append(p.text, string(r)...)
	}
	p.text = append(p.text, "\"]\n"...)
}

// moves numbers each turn of the leader. A huff and the move after it are one turn.
func (p *page) moves(plies []sheet.Ply, leader rules.Side, number int) {
	for i, ply := range plies {
		var label string
		switch {
		case i == 0 && ply.Side == leader:
			label = strconv.Itoa(number) + ". "
		case i == 0:
			label = strconv.Itoa(number) + "... "
		case ply.Side == leader && plies[i-1].Side != leader:
			number++
			label = strconv.Itoa(number) + ". "
		}
		p.word(label + ply.Move.Text)
	}
}

// word writes a text on this line if there is room, and else on the next.
func (p *page) word(text string) {
	if p.column > 0 && p.column+1+len(text) > lineWidth {
		p.endLine()
	}
	if p.column > 0 {
		text = " " + text
	}
	p.text = append(p.text, text...)
	p.column += len(text)
}

func (p *page) endLine() {
	p.text, p.column = append(p.text, '\n'), 0
}
