package memberlist

import (
	"slices"
	"strings"
	"unicode"
)

// synonyms are other headings of a column, in the form that [columnOf] compares.
var synonyms = map[string]string{
	"brugernavn": usernameColumn, "uporabniškoime": usernameColumn,
	"displayname": nameColumn, "fullname": nameColumn, "navn": nameColumn,
	"mail": emailColumn, "emailaddress": emailColumn, "epošta": emailColumn,
}

var known = columns()

// columnOf returns the column that a heading names, whatever its capitals, spaces and hyphens, or "" if it names none.
func columnOf(heading string) string {
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
	if slices.Contains(known, name) {
		return name
	}
	return synonyms[name]
}

// A header is the row that names the columns.
type header struct {
	row
	separator rune
	// columns has the name of each cell's column, or "" for one that is not read.
	columns []string
}

// findHeader returns the first row with a username column. It takes the separator under which that row names the most columns.
func findHeader(text string, separators []rune) (best header, found bool) {
	most := 0
	for _, separator := range separators {
		for r := range rowsOf(text, separator) {
			h, named := header{row: r, separator: separator}, 0
			for _, cell := range r.cells {
				column := columnOf(cell)
				if h.columns = append(h.columns, column); column != "" {
					named++
				}
			}
			if slices.Contains(h.columns, usernameColumn) {
				if named > most {
					best, most = h, named
				}
				break
			}
		}
	}
	return best, most > 0
}

// letters returns a spreadsheet's name for the column at an index: A to Z, then AA.
func letters(index int) string {
	if index < 0 {
		return ""
	}
	return letters(index/26-1) + string(rune('A'+index%26))
}
