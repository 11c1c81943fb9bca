package react

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	"github.com/turnpost/turnpost/events"
)

// together works on all items, so many at once that they share commits, and returns the fault of each. A panic is one.
func together[T any](items []T, atOnce int, work func(T) error) []error {
	faults := make([]error, len(items))
	var working errgroup.Group
	working.SetLimit(atOnce)
	for i, item := range items {
		working.Go(func() error {
			defer func() {
				if cause := recover(); cause != nil {
					faults[i] = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
				}
			}()
			faults[i] = work(item)
			return nil
		})
	}
	_ = working.Wait() // no task gives it an error
	return faults
}

// passing reports whether a fault is the log's or the stop's, and not that of what was worked on.
func passing(fault error) bool {
	return errors.Is(fault, events.ErrUnavailable) || errors.Is(fault, context.Canceled)
}
