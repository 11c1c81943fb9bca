package api

import (
	"cmp"
	"iter"
	"strconv"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/projections"
)

// The default and the maximum of the limit parameter, as the spec gives them.
const (
	defaultPageSize = 50
	maxPageSize     = 200
)

func pageSize(limit *oas.Limit) int {
	return cmp.Or(value(limit), defaultPageSize)
}

// page cuts a page from a list that is at hand whole. Its cursor is the number of items before it.
func page[T any](all []T, cursor *oas.Cursor, limit *oas.Limit) (items []T, next *string, err error) {
	before, err := strconv.Atoi(cmp.Or(value(cursor), "0"))
	if err != nil || before < 0 {
		return nil, nil, projections.ErrBadCursor
	}
	items = all[min(before, len(all)):]
	if size := pageSize(limit); len(items) > size {
		return items[:size], new(strconv.Itoa(before + size)), nil
	}
	return items, nil, nil
}

// allPages yields the items of a list that is read a page at a time, and ends at the first error.
func allPages[T any](read func(cursor string) (items []T, next string, err error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for cursor := ""; ; {
			items, next, err := read(cursor)
			if err != nil {
				var none T
				yield(none, err)
				return
			}
			for _, item := range items {
				if !yield(item, nil) {
					return
				}
			}
			if cursor = next; cursor == "" {
				return
			}
		}
	}
}
