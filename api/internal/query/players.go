package query

import (
	"context"
	"slices"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/projections/blocks"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/ratings"
)

// Names returns the players with some ids, for an answer that mentions them.
func (q *Queries) Names(ctx context.Context, ids ...string) (view.Names, error) {
	return q.reads.Players.ByID(ctx, ids...)
}

// PlayerNamed returns the player with a username. It refuses an unknown one with the given code, and blames the given field.
func (q *Queries) PlayerNamed(ctx context.Context, username string, code refusal.Code, field string) (players.Player, error) {
	player, found, err := q.reads.Players.Named(ctx, username)
	if err != nil {
		return players.Player{}, err
	}
	if !found {
		const detail = "the {field} {username} is not registered here"
		return players.Player{}, refusal.Of(code, "unknown_player", detail, field, refusal.Typed(username)).In(field)
	}
	return player, nil
}

// Account shows a player to themselves.
func (q *Queries) Account(ctx context.Context, id string) (oas.Account, error) {
	player, err := q.reads.Players.Get(ctx, id)
	if err != nil {
		return oas.Account{}, err
	}
	vacations, err := q.reads.Pauses.Vacations(ctx, id, time.Now())
	if err != nil {
		return oas.Account{}, err
	}
	link, err := q.reads.Links.Confirmation(ctx, id, time.Now())
	return view.Account(player, vacations, link), err
}

// OnAutomaticVacation reports whether a player is on a vacation that began in place of their fallen flag.
func (q *Queries) OnAutomaticVacation(ctx context.Context, player string) (bool, error) {
	return q.reads.Pauses.OnAutomaticVacation(ctx, player, time.Now())
}

// Profile shows a player to anyone.
func (q *Queries) Profile(ctx context.Context, id string) (oas.Profile, error) {
	now := time.Now()
	player, err := q.reads.Players.Get(ctx, id)
	if err != nil {
		return oas.Profile{}, err
	}
	vacations, err := q.reads.Pauses.Vacations(ctx, id, now)
	if err != nil {
		return oas.Profile{}, err
	}
	rated, err := q.reads.Ratings.Of(ctx, id)
	if err != nil {
		return oas.Profile{}, err
	}
	shown := view.Profile(player, vacations, rated, now)
	leave, onLeave, err := q.reads.Pauses.LeaveAt(ctx, id, now)
	if err != nil || !onLeave {
		return shown, err
	}
	names, err := q.Names(ctx, leave.Director)
	shown.Leave = names.Leave(leave)
	return shown, err
}

// RatingHistory shows the changes to a player's rating in a variant. It hides the private games that the caller may not see.
func (q *Queries) RatingHistory(ctx context.Context, player, variant string) ([]oas.RatingChange, error) {
	caller := request.CallerOf(ctx)
	changes, err := q.reads.Ratings.History(ctx, player, variant)
	if err != nil {
		return nil, err
	}
	return view.Each(changes, func(change ratings.Change) oas.RatingChange {
		if change.Private && caller.Player != change.Player && caller.Player != change.Opponent && !caller.Director {
			change.Game = ""
			// The exact time would match that of the opponent's change, and so reveal who played whom.
			change.At = change.At.Truncate(24 * time.Hour)
		}
		return view.RatingChange(change)
	}), nil
}

// ShowBlocks shows the players who are blocked.
func (q *Queries) ShowBlocks(ctx context.Context, blocked []blocks.Block) ([]oas.Player, error) {
	ids := view.Each(blocked, func(b blocks.Block) string { return b.Player })
	names, err := q.Names(ctx, ids...)
	if err != nil {
		return nil, err
	}
	return view.Each(ids, names.Player), nil
}

// LiveTokens returns the caller's tokens that still work, the newest first.
func (q *Queries) LiveTokens(ctx context.Context) ([]account.TokenIssued, error) {
	state, err := q.accounts.State(ctx, request.CallerOf(ctx).Player)
	if err != nil {
		return nil, err
	}
	live := state.LiveTokens(time.Now())
	slices.Reverse(live)
	return live, nil
}

// DryRun returns the refusal that a player's account would give a command, and changes nothing.
func (q *Queries) DryRun(ctx context.Context, player string, command account.Command) error {
	state, err := q.accounts.State(ctx, player)
	if err != nil {
		return err
	}
	_, err = account.Decide(state, command, account.Facts{Now: time.Now()})
	return err
}

// ShowTokens shows some of the caller's tokens, and marks the one that the request came with.
func ShowTokens(ctx context.Context, tokens []account.TokenIssued) []oas.Token {
	current := request.CallerOf(ctx).TokenID
	return view.Each(tokens, func(token account.TokenIssued) oas.Token { return view.Token(token, current) })
}

// ReadMark shows how far a player has read their notifications.
func (q *Queries) ReadMark(ctx context.Context, player string) (oas.ReadMark, error) {
	mark, err := q.reads.Inbox.Mark(ctx, player)
	if err != nil {
		return oas.ReadMark{}, err
	}
	latest, _, err := q.reads.Inbox.Latest(ctx, player)
	if err != nil {
		return oas.ReadMark{}, err
	}
	unread, err := q.reads.Inbox.CountUnread(ctx, player, mark)
	return view.ReadMark(mark.Through, latest.ID, unread), err
}
