// Package retry has what the server's loops that try again have in common.
package retry

import (
	"context"
	"errors"
	"time"
)

// Wait reports whether some time has passed before the context ended.
func Wait(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

type futile struct{ error }

func (e futile) Unwrap() error { return e.error }

// Futile marks an error that trying again cannot mend.
func Futile(err error) error {
	return futile{err}
}

// IsFutile reports whether an error has that mark.
func IsFutile(err error) bool {
	_, is := errors.AsType[futile](err)
	return is
}
