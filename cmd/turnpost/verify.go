package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/projections"
)

type verifyCommand struct {
	dataFlag
}

func (c *verifyCommand) Run(ctx context.Context, out io.Writer) (err error) {
	progress := newMeter()
	defer progress.clear()
	store, err := events.OpenCopy(ctx, c.Data, &meteredProjector{meter: progress})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	tally, err := progress.audit(ctx, store)
	if err != nil {
		return fmt.Errorf("the log is not whole: %w", err)
	}
	verdict := "The log keeps to the rules, and the read models agree with it."
	switch err := projections.RebuildAndCompare(ctx, store); {
	case errors.Is(err, projections.ErrOtherForm):
		verdict = fmt.Sprintf("The log keeps to the rules. The next start rebuilds from it, since %s.", err)
	case errors.Is(err, projections.ErrDiffer):
		return fmt.Errorf("%w\nThe log itself is whole, so \"turnpost rebuild\" mends this", err)
	case err != nil:
		return err
	}
	_, err = fmt.Fprintf(out, "%s\n%s\n", verdict, describe(tally))
	return err
}

func describe(tally events.Tally) string {
	return fmt.Sprintf("Records: %d, players: %d, games: %d, moves: %d.", tally.Records, tally.Players, tally.Games, tally.Moves)
}
