// Package spreadsheet writes CSV files that a spreadsheet opens as they are meant. The package is not part of the public Go API.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"
)

// byteOrderMark makes Excel read a file as UTF-8.
const byteOrderMark = "\uFEFF"

// Write returns a file whose cells are parted by commas or semicolons. A cell with a player's text must come from [AsText].
func Write(rows [][]string, semicolons bool) (*bytes.Buffer, error) {
	file := bytes.NewBufferString(byteOrderMark)
	w := csv.NewWriter(file)
	w.UseCRLF = true
	if semicolons {
		w.Comma = ';'
	}
	return file, w.WriteAll(rows)
}

var (
	// notPlain matches a text that may be taken for a formula, a number, a date or a truth value.
	notPlain = regexp.MustCompile(`(?i)^(\PL|(true|false|sand|falsk)$|` +
		`(jan|feb|mar|apr|ma[jy]|jun|jul|a[uv]g|sep|o[ck]t|nov|dec)(r?uary?|ch|ts|ec|il|e|ij?|y|ust|t|t?ember|ober)?\PL*\d)`)
	// innerFormula matches where a formula would begin if a spreadsheet parted the cells by another separator.
	innerFormula = regexp.MustCompile(`([,;\t\r\n][\s"]*)([=+@-])`)
	// innerApostrophe matches such a place once [AsText] has marked it.
	innerApostrophe = regexp.MustCompile(`([,;\t\r\n][\s"]*)'([=+@-])`)
)

// AsText puts an apostrophe before anything in a player's text that a spreadsheet would not leave as it is.
func AsText(text string) string {
	text = innerFormula.ReplaceAllString(text, "$1'$2")
	if notPlain.MatchString(text) {
		return "'" + text
	}
	return text
}

// FromText takes away the apostrophes that [AsText] has put in. One that belongs to a name, as in 't Hart, stays.
func FromText(cell string) string {
	if rest, marked := strings.CutPrefix(cell, "'"); marked && notPlain.MatchString(rest) {
		cell = rest
	}
	return innerApostrophe.ReplaceAllString(cell, "$1$2")
}
