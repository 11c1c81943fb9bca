// Package refuse has shorthands for the refusals that several aggregates return.
package refuse

import (
	"time"

	"github.com/turnpost/turnpost/domain/refusal"
)

// These refuse to clear the text of a profile or a tournament.
var (
	ErrNothingToClear = refusal.New(refusal.Invalid, "nothing_to_clear", "set at least one of the fields to true, to say what is cleared")
	ErrClearsOwnText  = refusal.New(refusal.NotPossible, "yourself", "only another director can clear what you have written yourself")
)

// NotPossible refuses a well-formed command that the current state does not allow.
func NotPossible(reason, template string, values ...any) error {
	return refusal.Of(refusal.NotPossible, reason, template, values...)
}

// BadValue refuses the value of a field. The first name in the template is {field}.
func BadValue(field, template string, values ...any) error {
	return refusal.Of(refusal.Invalid, "bad_value", template, append([]any{field}, values...)...).In(field)
}

// TooEarly refuses a time that is not after another. The template names {field}, and then may name {after}.
func TooEarly(field string, after time.Time, template string) error {
	return refusal.Of(refusal.Invalid, "bad_value", template, field, after).In(field).With("after", after)
}

// TooLate refuses a time that is beyond a limit, which is some years from now.
func TooLate(field string, before time.Time, years int) error {
	const detail = "{field} must be within {years} years from now"
	return refusal.Of(refusal.Invalid, "bad_value", detail, field, years).In(field).With("before", before)
}
