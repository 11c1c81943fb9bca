package mat

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/turnpost/turnpost/domain/gamefile/sheet"
	"github.com/turnpost/turnpost/domain/rules"
)

// Write returns a game or a match as a .mat file, with white in the left column.
func Write(s sheet.Sheet) []byte {
	w := writer{Sheet: s, rules: s.Variant.Recall(s.Options), stake: 1}
	if len(w.Games) == 0 {
		w.Games = []sheet.Played{{Start: w.rules.Start().String()}}
	}
	w.first = splitXGID(w.Games[0].Start)
	if stake, ok := s.Options[optionStake].(int); ok && w.first.length == 0 {
		w.stake = stake
	}
	w.writeHeaders()
	w.line("")
	w.line(fmt.Sprintf(" %d point match", w.first.length))
	for _, played := range w.Games {
		w.writeGame(played)
	}
	return w.text.Bytes()
}

type writer struct {
	sheet.Sheet
	rules rules.Rules
	first xgid
	stake int

	text bytes.Buffer
	// written counts the games so far.
	written int
}

func (w *writer) line(text string) {
	w.text.WriteString(text)
	w.text.WriteByte('\n')
}

func (w *writer) header(name, value string) { w.line(headerLine(name, value)) }

func (w *writer) writeHeaders() {
	w.header("Site", cmp.Or(w.Site, sheet.Software))
	if w.Site != "" {
		w.header("Software", sheet.Software)
	}
	w.header("Match ID", w.ID)
	if w.Round > 0 {
		w.header("Event", w.Event)
		w.header("Round", strconv.Itoa(w.Round))
	}
	w.header(playerHeaders.White, w.Names.White)
	w.header(playerHeaders.Black, w.Names.Black)
	w.writeMoment("Event", w.Started)
	w.writeMoment("End", w.Ended)
	w.header("TimeControl", w.TimeControl)
	w.header("Unrated", onOrOff(!w.Rated))
	w.writeResult()
	w.writeTerms()
}

func (w *writer) writeMoment(name string, at time.Time) {
	if !at.IsZero() {
		w.header(name+"Date", at.UTC().Format("2006.01.02"))
		w.header(name+"Time", at.UTC().Format("15.04"))
	}
}

func (w *writer) writeResult() {
	last := w.Games[len(w.Games)-1]
	if w.Result == nil || last.Outcome == nil {
		w.header("Result", "*")
		return
	}
	final := rules.Match{Score: splitXGID(last.Start).score}.Scoring(*last.Outcome).Score
	w.header("Result", fmt.Sprintf("%d-%d", final.White, final.Black))
	w.header("Termination", string(w.Result.Reason))
	if len(w.winsOf(last)) > 1 {
		w.header(headerForfeited, strconv.Itoa(len(w.Games)))
	}
}

func (w *writer) writeTerms() {
	first := w.first
	w.header(headerVariation, "Backgammon")
	if first.length > 0 {
		w.header(headerCrawford, on)
	} else {
		w.header(headerJacoby, onOrOff(first.flags&flagJacoby != 0))
		w.header(headerBeaver, onOrOff(first.flags&flagBeavers != 0))
	}
	w.header(headerCubeLimit, strconv.Itoa(1<<first.cubeLimit))
	if w.Options[optionCube] != true {
		w.header(headerCube, off)
	}
	if w.stake != 1 {
		w.header(headerStake, strconv.Itoa(w.stake))
	}
	if isSetUp(first) {
		w.header(headerStart, first.String())
	}
}

// isSetUp reports whether a first position differs from the usual start by more than the match's terms and an opening roll.
func isSetUp(first xgid) bool {
	opens := first.dice == noDice || first.rolled() && first.dice[0] != first.dice[1]
	return !first.untouched() || !opens || leading(first.score) > 0 || first.length > 0 && first.flags != 0
}

func onOrOff(is bool) string {
	if is {
		return on
	}
	return off
}
