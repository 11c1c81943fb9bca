package memberlist

import (
	"encoding/csv"
	"errors"
	"iter"
	"regexp"
	"strings"
	"unicode"
)

// A row is one that is not empty.
type row struct {
	// number is the one that a spreadsheet shows. That counts empty rows, and counts a row once however many lines its cells have.
	number int
	// cells have no spaces around them, and the last is not empty.
	cells []string
	// misquoted is set if its quotation marks keep it from being read.
	misquoted bool
}

// cell is empty beyond the row's last.
func (r row) cell(index int) string {
	if index >= len(r.cells) {
		return ""
	}
	return r.cells[index]
}

// separatorLine is how a file can tell Excel what parts its cells. Excel does not show it as a row.
var separatorLine = regexp.MustCompile(`(?i)^"?sep=([^"\n])"?[,;\t ]*\n`)

// separators returns what may part a file's cells, and the text that holds its rows.
func separators(text string) ([]rune, string) {
	if found := separatorLine.FindStringSubmatch(text); found != nil {
		return []rune(found[1]), text[len(found[0]):]
	}
	return []rune{',', ';', '\t'}, text
}

// rowsOf is strict about quotation marks, since one that is never closed would swallow the rows below it.
func rowsOf(text string, separator rune) iter.Seq[row] {
	return func(yield func(row) bool) {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
		innerLines := 0
		for {
			cells, err := reader.Read()
			var next row
			if bad, ok := errors.AsType[*csv.ParseError](err); ok {
				next = row{number: bad.StartLine - innerLines, misquoted: true}
				innerLines += bad.Line - bad.StartLine
			} else if err != nil { // the end, or a separator that cannot be one
				return
			} else {
				line, _ := reader.FieldPos(0)
				next.number = line - innerLines
				innerLines += strings.Count(strings.Join(cells, ""), "\n")
				next.cells = trimmed(cells)
			}
			if (next.misquoted || len(next.cells) > 0) && !yield(next) {
				return
			}
		}
	}
}

func trimmed(cells []string) []string {
	for i, cell := range cells {
		cells[i] = strings.TrimFunc(cell, isBlank)
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// isBlank includes the characters of no width that come with pasted text.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff'
}
