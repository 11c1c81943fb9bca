package memberlist

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/internal/charset"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/spreadsheet"
)

var (
	errWorkbook = refusal.New(refusal.InvalidFile, "workbook",
		"this is a spreadsheet's own file, such as .xlsx; open it, save it as CSV, and send that file")
	errNoHeader = refusal.Of(refusal.InvalidFile, "no_header",
		"no row has the heading username; put a row above the members that names the columns, which can be: {known}", known)
	errNoMembers      = refusal.New(refusal.InvalidFile, "no_members", "the list has no member below its header")
	errTooManyMembers = refusal.Of(refusal.InvalidFile, "too_many_members", "a list may have {limit} members; split it", MaxMembers)
	errTooManyColumns = refusal.Of(refusal.InvalidFile, "too_many_columns", "a list may have {limit} columns; delete some", MaxColumns)

	errMisquoted = refusal.New(refusal.InvalidFile, "misquoted",
		"a quotation mark is out of place or never closed; take it out, or save the list from a spreadsheet")
	errExtraCells = refusal.New(refusal.InvalidFile, "extra_cells",
		"the row has a cell beyond the last heading; give that column a heading, or look for a separator inside a name or a number")
	errSecondColumn = refusal.New(refusal.InvalidFile, "repeated_column", "two columns have this heading; rename or delete one")
	errLostLetter   = refusal.New(refusal.InvalidFile, "lost_letter",
		"a letter cannot be read; type it again, and save the list as CSV UTF-8")
)

// workbookStarts are the first bytes of .xlsx, .ods and .numbers, and of .xls.
var workbookStarts = []string{"PK\x03\x04", "\xD0\xCF\x11\xE0"}

// Options say how a file's bytes are to be read.
type Options struct {
	// Charset is the file's, if that is known.
	Charset string
	// Legacy is the charset in which the sender's spreadsheet saves what is not Unicode. A few names are too little to detect it from.
	Legacy string
}

// A List is what a file holds.
type List struct {
	// Members has the rows without a fault.
	Members []Member
	Faults  []refusal.Fault
	// Ignored has the headings of the columns that are not read, or their letters if they have none.
	Ignored    []string
	Charset    string
	Semicolons bool
}

// Read fails only for a file that is no list, or is past a limit. What is wrong with its rows is in [List.Faults].
func Read(file []byte, options Options) (List, error) {
	if slices.ContainsFunc(workbookStarts, func(start string) bool { return bytes.HasPrefix(file, []byte(start)) }) {
		return List{}, errWorkbook
	}
	text, encoding, err := charset.Decode(file, options.Charset, cmp.Or(options.Legacy, "windows-1252"))
	if err != nil {
		return List{}, err
	}
	candidates, text := separators(text)
	h, found := findHeader(text, candidates)
	switch {
	case !found:
		return List{}, errNoHeader
	case len(h.cells) > MaxColumns:
		return List{}, errTooManyColumns
	}
	r := reader{List: List{Charset: encoding, Semicolons: h.separator == ';'}, header: h, rowOf: map[string]int{}}
	var rows []row
	for next := range rowsOf(text, h.separator) {
		if next.number <= h.number || slices.Equal(next.cells, h.cells) { // lists that are pasted together repeat the header
			continue
		}
		if rows = append(rows, next); len(rows) > MaxMembers {
			return List{}, errTooManyMembers
		}
	}
	if len(rows) == 0 {
		return List{}, errNoMembers
	}
	r.readHeader(rows)
	for _, next := range rows {
		r.readRow(next)
	}
	return r.List, nil
}

// Refusal returns the error that names some faults in the order of their rows, or nil if there are none.
func Refusal(faults []refusal.Fault) error {
	if len(faults) == 0 {
		return nil
	}
	refused := refusal.Of(refusal.InvalidFile, "bad_rows",
		"nobody is imported until the list is mended; faults found: {count}", len(faults))
	refused.Faults = slices.SortedStableFunc(slices.Values(faults), func(a, b refusal.Fault) int { return a.Row - b.Row })
	return refused
}

type reader struct {
	List
	header header
	// rowOf has the first row of each username.
	rowOf map[string]int
}

func (r *reader) fault(row int, column string, cause *refusal.Error) {
	r.Faults = append(r.Faults, refusal.Fault{Row: row, Cause: cause.In(column)})
}

func (r *reader) readHeader(rows []row) {
	for i, column := range r.header.columns {
		switch heading := r.header.cells[i]; {
		case column != "" && slices.Index(r.header.columns, column) < i:
			r.fault(r.header.number, column, errSecondColumn)
			r.header.columns[i] = ""
		case column != "":
		case heading != "":
			r.Ignored = append(r.Ignored, heading)
		case slices.ContainsFunc(rows, func(below row) bool { return below.cell(i) != "" }):
			r.Ignored = append(r.Ignored, letters(i))
		}
	}
}

func (r *reader) readRow(next row) {
	switch {
	case next.misquoted:
		r.fault(next.number, "", errMisquoted)
		return
	case len(next.cells) > len(r.header.cells):
		r.fault(next.number, "", errExtraCells)
		return
	}
	member, earlierFaults := Member{Row: next.number, Ratings: map[string]int{}}, len(r.Faults)
	for i, column := range r.header.columns {
		if column == "" {
			continue
		}
		if cause := r.readCell(&member, column, spreadsheet.FromText(next.cell(i))); cause != nil {
			r.fault(next.number, column, cause)
		}
	}
	if len(r.Faults) == earlierFaults {
		r.Members = append(r.Members, member)
	}
}

func (r *reader) readCell(m *Member, column, cell string) (cause *refusal.Error) {
	if strings.ContainsFunc(cell, isDamaged) {
		return errLostLetter
	}
	switch column {
	case usernameColumn:
		if m.Username, cause = account.ListedUsername(cell); cause != nil {
			return cause
		}
		if first, repeated := r.rowOf[m.Username]; repeated {
			return refusal.Of(refusal.InvalidFile, "repeated_username",
				"the username {username} is in row {other_row} too", m.Username, first)
		}
		r.rowOf[m.Username] = m.Row
	case nameColumn:
		m.Name, cause = account.ListedName(cell)
	case emailColumn:
		m.Email, cause = account.ListedEmail(cell)
	default:
		var rating int
		if rating, cause = readRating(cell); rating != 0 {
			m.Ratings[column] = rating
		}
	}
	return cause
}

// isDamaged reports whether a character shows that a cell was read in the wrong charset, or was never text.
func isDamaged(r rune) bool {
	return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r)
}
