package embedding

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/projections/words"
)

// groupTables returns a crosstable for each group, the latest stage first.
func groupTables(groups []tournament.Group, names view.Names, locale words.Locale) []*table {
	slices.SortStableFunc(groups, func(a, b tournament.Group) int { return cmp.Compare(b.Stage, a.Stage) })
	var tables []*table
	for _, group := range groups {
		shown := &table{Crosstable: true, Rows: rowsOf(group.Table, names, locale)}
		shown.Caption = locale.Text("embedded.stage_and_group", words.Values{"stage": group.Stage, "group": group.Number})
		if group.Final {
			shown.Caption = locale.Text("embedded.final_group")
		}
		for i := range shown.Rows {
			r := &shown.Rows[i]
			r.stage, r.group = group.Stage, group.Number
			if slices.Contains(group.Advanced, r.Player) {
				r.Note = locale.Text("embedded.went_on")
			}
		}
		tables = append(tables, shown)
	}
	return tables
}

// groupColumns are for the rows of all groups at once, so an opponent goes by their number within the group.
func (s sheet) groupColumns() []column {
	text := s.locale.Text
	all := append([]column{
		{text("embedded.stage"), func(r row) string { return strconv.Itoa(r.stage) }},
		{text("embedded.group"), func(r row) string { return strconv.Itoa(r.group) }},
		{text("embedded.number"), func(r row) string { return strconv.Itoa(r.Number) }},
	}, s.totals(s.sonnebornBerger())...)
	largest := 0
	for _, r := range s.Rows {
		largest = max(largest, r.Number)
	}
	for i := range largest {
		all = append(all, column{text("embedded.against", words.Values{"number": i + 1}), func(r row) string {
			if i >= len(r.table) {
				return ""
			}
			return s.result(r.meetings(r.table[i].Player), 0)
		}})
	}
	return all
}
