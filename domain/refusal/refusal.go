// Package refusal defines the error with which the rules and the aggregates reject a request. It has
// a stable code for programs, a more specific reason, and a sentence for the person who asked.
package refusal

import (
	"errors"
	"fmt"
	"maps"
	"strconv"
)

// A Code is the kind of a refusal. The API sends it as a problem's code.
type Code string

// The codes. New ones may be added.
const (
	Unauthorized         Code = "unauthorized"
	Forbidden            Code = "forbidden"
	NotFound             Code = "not_found"
	WrongStatus          Code = "wrong_status"
	StaleVersion         Code = "stale_version"
	NotYourTurn          Code = "not_your_turn"
	UsernameTaken        Code = "username_taken"
	NotPossible          Code = "not_possible"
	Invalid              Code = "invalid"
	IllegalMove          Code = "illegal_move"
	AmbiguousMove        Code = "ambiguous_move"
	InvalidPosition      Code = "invalid_position"
	InvalidFile          Code = "invalid_file"
	IdempotencyKeyReused Code = "idempotency_key_reused"
)

// An Error is a refusal. Nothing has changed when one is returned.
type Error struct {
	Code Code
	// Reason names the rule that was broken, such as "castle_through_check".
	Reason string
	// Detail explains the cause to a beginner, in lower case and with no full stop.
	Detail string
	// Field is the part of the request at fault, if one is.
	Field string
	// Candidates are the ids of the moves that an ambiguous move could mean.
	Candidates []string
	// Faults are the causes, if a table is refused for several at once.
	Faults []Fault
	// Params are the values that Detail names, for whoever words the refusal anew.
	Params map[string]any
	// Template is Detail with the names of its Params in braces, if [Of] made it.
	Template string
	// Places and Hints are the templates of what [Error.Within] has put before it, and [Error.Adding] after it.
	Places, Hints []string
}

// A Fault is what is wrong with a row of a table. The Field of its Cause is the column, if one is at fault.
type Fault struct {
	// Row is the number that a spreadsheet shows.
	Row   int
	Cause *Error
}

// New returns a refusal whose detail is formatted as by [fmt.Sprintf]. Use [Of] for one that names values, so that it can be translated.
func New(code Code, reason, format string, args ...any) *Error {
	return &Error{Code: code, Reason: reason, Detail: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Detail }

// In returns a copy of e with its Field set.
func (e *Error) In(field string) *Error {
	blamed := *e
	blamed.Field = field
	return &blamed
}

// With returns a copy of e with one more of its Params.
func (e *Error) With(name string, value any) *Error {
	extended := *e
	extended.Params = map[string]any{}
	maps.Copy(extended.Params, e.Params)
	extended.Params[name] = value
	return &extended
}

// Blame sets the field of err if it is a refusal, and returns any other error as it is.
func Blame(field string, err error) error {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused.In(field)
	}
	return err
}

// Quote prepares a player's text for use in a detail: it quotes the text, and shortens it if it is long.
func Quote(text string) string {
	return strconv.Quote(shorten(text))
}

func shorten(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
