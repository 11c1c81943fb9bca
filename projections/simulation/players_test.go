package simulation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/analysis"
	"github.com/turnpost/turnpost/domain/chat"
	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/vacation"
	"github.com/turnpost/turnpost/domain/variants"
	"github.com/turnpost/turnpost/domain/webhook"
	"github.com/turnpost/turnpost/domain/wildcard"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/runner"
)

// A command is what a request does, on whichever server is running by then.
type command func(ctx context.Context, s *server, metadata events.Metadata) error

func on[S, C, E any](runner func(*server) *runner.Runner[S, C, E], id string, c C) command {
	return func(ctx context.Context, s *server, metadata events.Metadata) error {
		_, err := runner(s).Run(ctx, id, c, metadata)
		return err
	}
}

func toGame(id string, c game.Command) command {
	return on(func(s *server) *catalog.GameRunner { return s.Games }, id, c)
}

func toAccount(id string, c account.Command) command {
	return on(func(s *server) *catalog.AccountRunner { return s.Accounts }, id, c)
}

func toVacation(id string, c vacation.Command) command {
	return on(func(s *server) *catalog.VacationRunner { return s.Vacations }, id, c)
}

func toChat(player, id string, c chat.Command) command {
	return on(func(s *server) *catalog.ChatRunner { return s.Chats }, catalog.ChatID(player, id), c)
}

// randomCommand returns a player, and something that they try. Much of it is refused, more so when others get there first.
func (sim *simulator) randomCommand() (string, command) {
	player, token := pick(sim.random, sim.present...), fmt.Sprint("token", len(sim.requests))
	switch n := sim.random.IntN(100); {
	case n < 3:
		from := time.Now().Add(sim.minutes(0, 0, 3))
		return player, toVacation(player, pick[vacation.Command](sim.random,
			vacation.End{}, vacation.Book{From: from, Until: from.Add(sim.minutes(2, 9, 30))}))
	case n < 6:
		return player, toAccount(player, pick[account.Command](sim.random,
			account.ChangeSettings{AutoVacation: new(sim.alwaysAutomatic(player) || sim.random.IntN(2) == 0)},
			account.ChangeSettings{
				PlayForcedMoves: new(sim.random.IntN(3) > 0),
				AutoRoll:        new(sim.random.IntN(2) > 0), AutoBearOff: new(sim.random.IntN(3) > 0),
			}, account.LogIn{Token: account.Token{ID: token}}))
	case n < 8:
		return player, sim.subscription(player)
	case n < 11:
		return player, sim.reachability(player)
	case n < 12:
		other := pick(sim.random, sim.players...)
		return player, toAccount(player, pick[account.Command](sim.random, account.Block{Player: other}, account.Unblock{Player: other}))
	case n < 13:
		return player, sim.authorization(player)
	case n < 16:
		return sim.director(), sim.direct()
	case n < 17:
		return sim.director(), sim.publish()
	case n < 20:
		return sim.moderate(player)
	case n < 27 || len(sim.ids) == 0:
		return player, sim.challenge(player)
	case n < 35 && len(sim.tournamentIDs) > 0:
		return sim.compete(player)
	}
	for range 4 { // mostly one of the latest games that is not over
		g, err := sim.Reads.Games.Get(sim.t.Context(), sim.ids[max(0, len(sim.ids)-1-sim.random.IntN(8))])
		if errors.Is(err, game.ErrNotFound) { // its challenge is yet to be stored, or was refused
			continue
		}
		sim.must(err)
		switch {
		case g.Status == game.StatusWaiting:
			by := game.By{Player: pick(sim.random, player, g.Opponent, g.Opponent)}
			return by.Player, toGame(g.ID, pick[game.Command](sim.random,
				game.Accept{By: by}, game.Accept{By: by}, game.Accept{By: by}, game.Decline{By: by}))
		case sim.random.IntN(40) == 0:
			return sim.director(), sim.rule(g)
		case g.Status == game.StatusPlaying:
			return sim.inPlay(g)
		case g.Over() && sim.random.IntN(8) == 0:
			id, asker := sim.Keys.RematchID(g.ID, 0), pick(sim.random, g.Challenger, g.Opponent)
			sim.ids = append(sim.ids, id)
			return asker, toGame(id, game.Rematch{ID: id, Of: g, Player: asker})
		}
	}
	return player, sim.challenge(player)
}

// reachability returns something that a player does about how they are told. Ids are few, so commands meet.
func (sim *simulator) reachability(player string) command {
	toWebhooks := func(c webhook.Command) command {
		return on(func(s *server) *catalog.WebhookRunner { return s.Webhooks }, player, c)
	}
	hooks, err := sim.Reads.Webhooks.Of(sim.t.Context(), player)
	sim.must(err)
	link, _, err := sim.Reads.Links.Last(sim.t.Context(), player, time.Now())
	sim.must(err)
	id := fmt.Sprint("id", len(sim.requests))
	switch n := sim.random.IntN(10); {
	case n < 1:
		latest, _, err := sim.Reads.Inbox.Latest(sim.t.Context(), player)
		sim.must(err)
		return on(func(s *server) *catalog.InboxRunner { return s.Inboxes }, player, notification.ReadMark{Through: latest.ID})
	case n < 5 && len(hooks) == 0:
		return toWebhooks(webhook.Add{ID: id, Settings: webhook.Settings{URL: "https://example.org/" + id}, Secret: "whsec_c2VjcmV0"})
	case n < 5:
		hook := pick(sim.random, hooks...)
		return pick(sim.random, toWebhooks(webhook.Remove{ID: hook.ID}),
			toWebhooks(webhook.Change{ID: hook.ID, Settings: webhook.Settings{Format: webhook.Text}, Enabled: new(hook.Disabled != "")}),
			unkeyed(toWebhooks(webhook.GiveUp{ID: hook.ID, Revision: hook.Revision, Reason: webhook.Gone})))
	case link.Purpose == account.ConfirmsEmail:
		return toAccount(player, account.ConfirmEmail{Link: link.ID})
	case link.Purpose == account.ResetsPassword:
		return toAccount(player, account.ResetPassword{Link: link.ID, KeepWebhooks: sim.random.IntN(4) == 0})
	}
	if found, err := sim.Reads.Players.Get(sim.t.Context(), player); err == nil && found.Mail.Confirmed && sim.random.IntN(3) > 0 {
		return unkeyed(toAccount(player, account.AskForReset{Link: id}))
	}
	return toAccount(player, account.SetEmail{Email: id + "@example.org", Link: id})
}

// unkeyed is for a command that the server gives with no idempotency key, and that may do nothing.
// Its request ends as a refused one does, since its key is never stored.
func unkeyed(c command) command {
	return func(ctx context.Context, s *server, _ events.Metadata) error {
		return cmp.Or[error](c(ctx, s, events.Metadata{}), refusal.New(refusal.NotPossible, "", "it had no key"))
	}
}

func (sim *simulator) minutes(choices ...time.Duration) time.Duration {
	return pick(sim.random, choices...) * time.Minute
}

func (sim *simulator) challenge(player string) command {
	c := sim.terms()
	c.ID, c.Challenger, c.Opponent = fmt.Sprint("game", len(sim.ids)), player, pick(sim.random, "", pick(sim.random, sim.players...))
	sim.ids = append(sim.ids, c.ID)
	return toGame(c.ID, c)
}

// terms returns a challenge but for its id and players.
func (sim *simulator) terms() game.Challenge {
	variant := pick(sim.random, variants.All()...)
	c := game.Challenge{
		Setup: analysis.Setup{Variant: variant.ID}, Rated: sim.random.IntN(2) == 0, PauseOnWeekends: sim.random.IntN(4) == 0,
		Private: sim.random.IntN(5) == 0, ClaimTimeout: sim.random.IntN(3) == 0, Lifetime: sim.minutes(4, 60),
		Control: pick(sim.random, clock.Control{Kind: clock.None}, clock.Control{Kind: clock.PerMove, Seconds: 240},
			clock.Control{Kind: clock.Bank, Seconds: 300, IncrementSeconds: 30},
			clock.Control{Kind: clock.MovesIn, Seconds: 400, Moves: 3}),
	}
	if variant.Starts != nil && sim.random.IntN(2) == 0 {
		c.Setup.Position = pick(sim.random, variant.Starts...)
	}
	if variant.Points {
		c.Setup.Options = rules.Options{"match_length": pick(sim.random, 0, 3)}
		if !c.Rated && sim.random.IntN(2) == 0 { // few games get as far as a race, in which white's cube is dead
			c.Setup.Options, c.Setup.Position = nil, "XGID=-BBBAA-A-----------babbb--:0:0:1:00:2:0:0:3:10"
		}
	}
	return c
}

func (sim *simulator) inPlay(g game.Game) (string, command) {
	board, err := g.Board()
	sim.must(err)
	move, side := pick(sim.random, board.Moves()...), pick(sim.random, rules.White, rules.Black)
	by := game.By{Player: g.Players.Of(side), Saw: pick(sim.random, 0, g.Version)}
	switch n, replies := sim.random.IntN(100), board.Play(move).Moves(); {
	case n < 55:
		by.Player = g.ToMove()
		return by.Player, toGame(g.ID, game.Move{By: by, Typed: move.ID, OfferDraw: n < 3})
	case n < 63 && len(replies) > 0:
		by.Player = g.Players.Of(g.Turn.Other())
		line := []string{pick(sim.random, move.ID, wildcard.Any), pick(sim.random, replies...).ID}
		return by.Player, toGame(g.ID, game.SetConditionals{By: by, Lines: [][]string{line}})
	case n < 68:
		return by.Player, toChat(by.Player, g.ID, pick[chat.Command](sim.random,
			chat.Say{Game: g, ID: fmt.Sprint(len(sim.requests)), Player: by.Player, Text: "hej"}, chat.SetNote{Text: "hm"}))
	}
	actions := map[string]game.Command{
		"move": game.Move{By: by, Typed: "nonsense"}, "resign": game.Resign{By: by}, "cancel": game.Cancel{By: by},
		"offer_draw": game.OfferDraw{By: by}, "accept_draw": game.AcceptDraw{By: by},
		"decline_draw": game.DeclineDraw{By: by}, "claim_draw": game.ClaimDraw{By: by},
		"offer_concession": game.Concede{By: by, Level: rules.Single}, "accept_concession": game.AcceptConcession{By: by},
		"decline_concession": game.DeclineConcession{By: by},
		"offer_takeback":     game.OfferTakeback{By: by}, "accept_takeback": game.AcceptTakeback{By: by},
		"decline_takeback": game.DeclineTakeback{By: by},
		"give_time":        game.GiveTime{By: by, Gift: 20 * clock.Second}, "claim_timeout": game.ClaimTimeout{By: by},
	}
	action := pick(sim.random, g.Actions(side, time.Now())...)
	for tries := 0; tries < 2 && (action == "resign" || action == "cancel"); tries++ { // or few games would get far
		action = pick(sim.random, g.Actions(side, time.Now())...)
	}
	if g.TakebackOffer.Side == side.Other() { // before a move lets the offer lapse
		action = pick(sim.random, "accept_takeback", "accept_takeback", "decline_takeback")
	}
	return by.Player, toGame(g.ID, actions[action])
}
