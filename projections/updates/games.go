package updates

import (
	"context"
	"slices"

	"github.com/turnpost/turnpost/domain/chat"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/projections/messages"
)

// game returns what a round has of a game, and false if nothing has changed that the player may know of.
func (r *Reader) game(ctx context.Context, player string, c candidate, at Cursor) (Game, bool, error) {
	if changed, err := r.hasChanged(ctx, player, c, at.Since); err != nil || !changed {
		return Game{}, false, err
	}
	g, err := r.withPlies(ctx, c.id, at.Since)
	if err != nil || !g.Restart && !c.listed {
		return g, true, err
	}
	if g.Restart {
		at.Since = 0
	}
	said, err := r.messages.Of(ctx, g.Game, player)
	if err != nil {
		return Game{}, false, err
	}
	g.Messages = slices.DeleteFunc(said, func(m messages.Message) bool { return m.Position <= at.Since || m.Position > at.Through })
	written, err := r.store.StreamAfterPosition(ctx, catalog.Chats.Stream(catalog.ChatID(player, c.id)), at.Since)
	g.Note = slices.ContainsFunc(written, has[chat.NoteSet])
	return g, true, err
}

func (r *Reader) hasChanged(ctx context.Context, player string, c candidate, since int64) (bool, error) {
	if since == 0 || c.listed {
		return true, nil
	}
	shows := func(record events.Record) bool {
		return record.Actor == player || slices.ContainsFunc(record.Events, func(e any) bool { return game.Visible(e.(game.Event)) })
	}
	records, err := r.store.StreamAfterPosition(ctx, catalog.Games.Stream(c.id), since)
	if err != nil || slices.ContainsFunc(records, shows) {
		return true, err
	}
	// A vacation or an outage moves its deadline, and writes nothing to it.
	pauses := []string{catalog.Server.Stream(catalog.OutagesID)}
	if c.playing {
		pauses = append(pauses, catalog.Vacations.Stream(player), catalog.Vacations.Stream(c.other))
	}
	return r.store.AnyAfter(ctx, since, pauses...)
}

// withPlies returns a game with the plies that were made after a position. One that is over comes whole, since the client may not have it.
func (r *Reader) withPlies(ctx context.Context, id string, since int64) (Game, error) {
	state, err := r.games.Get(ctx, id)
	if err != nil {
		return Game{}, err
	}
	g := Game{Game: state, Restart: since == 0 || state.Over(), Kept: state.Ply}
	if !g.Restart {
		// These are read after the game, so they hold all of its new plies. Any that are newer only make it repeat an old one.
		records, err := r.store.StreamAfterPosition(ctx, catalog.Games.Stream(id), since)
		if err != nil {
			return Game{}, err
		}
		for _, record := range records {
			g.Restart = g.Restart || has[game.Challenged](record) || has[game.Accepted](record) || has[game.TakebackAccepted](record) ||
				has[game.HandedOver](record)
			g.Kept = max(0, g.Kept-count[game.Moved](record))
		}
	}
	if g.Restart {
		g.Kept = 0
	}
	g.Plies, err = r.history.Plies(ctx, state, g.Kept, g.Ply-g.Kept)
	return g, err
}

func count[E any](record events.Record) (n int) {
	for _, event := range record.Events {
		if _, is := event.(E); is {
			n++
		}
	}
	return n
}

func has[E any](record events.Record) bool {
	return count[E](record) > 0
}
