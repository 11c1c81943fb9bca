package query

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/game"
)

// Game returns a game as it stands, if the caller may see it.
func (q *Queries) Game(ctx context.Context, id string) (game.Game, error) {
	g, err := q.reads.Games.Get(ctx, id)
	if err != nil {
		return game.Game{}, err
	}
	if err := q.checkVisible(ctx, g); err != nil {
		return game.Game{}, err
	}
	return g, nil
}

// History returns the history of a game, if the caller may see the game as it stands.
func (q *Queries) History(ctx context.Context, id string) (game.History, error) {
	history, err := q.reads.History.Whole(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := q.checkVisible(ctx, history[len(history)-1].Game); err != nil {
		return nil, err
	}
	return history, nil
}

// checkVisible refuses a game that the caller may not see. A director may see a private game, since they may have to rule on it.
// The role is read again each time, because a director can be dismissed while their stream is open.
func (q *Queries) checkVisible(ctx context.Context, g game.Game) error {
	caller := request.CallerOf(ctx).Player
	if g.VisibleTo(caller) {
		return nil
	}
	player, found, err := q.reads.Players.Find(ctx, caller)
	if err != nil {
		return err
	}
	if !found || !player.Director {
		return game.ErrNotFound
	}
	return nil
}

// ShowGame shows a game whole, with its clocks as they stand at a time.
func (q *Queries) ShowGame(ctx context.Context, g game.Game, at time.Time) (oas.Game, error) {
	viewContext, err := q.ViewContext(ctx, at, g)
	if err != nil {
		return oas.Game{}, err
	}
	return view.Game(g, viewContext)
}

// ViewContext reads what is needed to show some games at a time: names, rating changes and pauses.
func (q *Queries) ViewContext(ctx context.Context, at time.Time, games ...game.Game) (view.Context, error) {
	ratingChanges, err := q.reads.Ratings.ChangesBy(ctx, games...)
	if err != nil {
		return view.Context{}, err
	}
	var ids []string
	for _, g := range games {
		ids = append(ids, g.Challenger, g.Opponent, g.Ruling.Director)
		ids = append(ids, g.Replaced...)
	}
	names, err := q.Names(ctx, ids...)
	if err != nil {
		return view.Context{}, err
	}
	now := at.UTC().Truncate(time.Millisecond)
	calendar, err := q.reads.Pauses.Calendar(ctx, now, games...)
	if err != nil {
		return view.Context{}, err
	}
	calendar.Outages = calendar.Outages.With(q.heartbeat.Unrecorded())
	return view.Context{Names: names, Calendar: calendar, RatingChanges: ratingChanges, Now: now}, nil
}

// ShowEvents shows some entries of a game's history.
func (q *Queries) ShowEvents(ctx context.Context, entries []game.VersionedEvent) ([]oas.Event, error) {
	directors := view.Each(entries, func(entry game.VersionedEvent) string {
		public, _ := game.Public(entry.Event)
		return public.Ruling.Director
	})
	names, err := q.Names(ctx, directors...)
	if err != nil {
		return nil, err
	}
	return view.Each(entries, names.Event), nil
}

// Conditionals shows the caller their own conditional moves in a game.
func Conditionals(ctx context.Context, state game.State) (oas.Conditionals, error) {
	lines, err := state.Conditionals(request.CallerOf(ctx).Player)
	if err != nil {
		return oas.Conditionals{}, err
	}
	return oas.Conditionals{Lines: append([][]string{}, lines...)}, nil
}
