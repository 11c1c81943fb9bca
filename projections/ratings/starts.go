package ratings

import (
	"context"

	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/rating"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

// applyStarts stores the starting ratings that a record has.
func applyStarts(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	for _, event := range record.Events {
		e, starts := event.(club.RatingStarted)
		if !starts {
			continue
		}
		own, err := read(ctx, tx, e.Player, e.Variant)
		if err != nil {
			return err
		}
		if own.Rated > 0 || own.Start == e.Rating { // it is earned here, or has been imported before
			continue
		}
		moved := Change{Player: e.Player, At: record.At, Before: own.Value}
		own.Rating = rating.Rating{Value: float64(e.Rating), Deviation: float64(e.Deviation), Volatility: rating.Initial.Volatility}
		own.Start, own.ratedAt = e.Rating, record.At
		moved.After, moved.Provisional = own.Value, own.Provisional()
		if err := moved.store(ctx, tx, e.Variant); err != nil {
			return err
		}
		if err := own.write(ctx, tx, replaceRating); err != nil {
			return err
		}
	}
	return nil
}
