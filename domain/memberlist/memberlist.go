// Package memberlist reads and writes a club's list of members, as a spreadsheet saves and opens it.
// The package is not part of the public Go API, and its manual page is docs/members.md.
package memberlist

import (
	"bytes"
	"strconv"

	"github.com/turnpost/turnpost/domain/spreadsheet"
	"github.com/turnpost/turnpost/domain/variants"
)

// The limits of a list that is read.
const (
	MaxBytes   = 1 << 20
	MaxMembers = 3000
	MaxColumns = 200
	// MaxSharing is how many members one import may give the same address. A family may share one, but a whole column is a mistake.
	MaxSharing = 10
)

// The columns, besides one for each variant, which has that variant's id.
const (
	usernameColumn = "username"
	nameColumn     = "name"
	emailColumn    = "email"
)

// A Member is a row of a list.
type Member struct {
	// Row is the number that a spreadsheet shows.
	Row                   int
	Username, Name, Email string
	// Ratings are by the id of their variant.
	Ratings map[string]int
	// Waiting is set for one who has not chosen a password yet. It is written, but not read.
	Waiting bool
}

// Write returns a file that [Read] gives the same members of.
func Write(members []Member, semicolons bool) (*bytes.Buffer, error) {
	rows := [][]string{append(columns(), "status")}
	for _, m := range members {
		row := []string{spreadsheet.AsText(m.Username), spreadsheet.AsText(m.Name), spreadsheet.AsText(m.Email)}
		for _, variant := range variants.All() {
			cell := ""
			if rating, has := m.Ratings[variant.ID]; has {
				cell = strconv.Itoa(min(max(rating, minRating), maxRating))
			}
			row = append(row, cell)
		}
		status := "joined"
		if m.Waiting {
			status = "waiting"
		}
		rows = append(rows, append(row, status))
	}
	return spreadsheet.Write(rows, semicolons)
}

// columns returns the names of those that are read.
func columns() []string {
	all := []string{usernameColumn, nameColumn, emailColumn}
	for _, variant := range variants.All() {
		all = append(all, variant.ID)
	}
	return all
}
