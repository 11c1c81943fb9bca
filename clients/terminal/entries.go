package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// inTournament finds a tournament, and does something in it.
func (p printing) inTournament(ctx context.Context, typed string, do func(*session, *turnpost.Tournament) error) error {
	return p.run(ctx, func(s *session) error {
		t, err := s.findTournament(ctx, typed)
		if err != nil {
			return err
		}
		return do(s, t)
	})
}

type inviteCommand struct {
	printing
	chosenTournament
	Players []string `arg:"" help:"Their usernames."`
}

// Run goes on after a refusal, so that one slip in a long list leaves only that player out.
func (c *inviteCommand) Run(ctx context.Context) error {
	return c.inTournament(ctx, c.Tournament, func(s *session, t *turnpost.Tournament) error {
		var refusals []error
		for _, typed := range c.Players {
			player := username(strings.TrimSuffix(typed, ","))
			if _, err := s.client.InviteToTournament(ctx, t.ID, turnpost.UsernameRequest{Username: player}); err == nil {
				s.report("%s is invited to %s.", player, t.Name)
			} else if refusals = append(refusals, fmt.Errorf("%s is not invited: %w", player, err)); s.tap.failed {
				break
			}
		}
		return errors.Join(refusals...)
	})
}

type joinCommand struct {
	printing
	chosenTournament
}

func (c *joinCommand) Run(ctx context.Context) error {
	return c.inTournament(ctx, c.Tournament, func(s *session, t *turnpost.Tournament) error {
		t, err := s.client.JoinTournament(ctx, t.ID)
		if err == nil {
			s.report("You have joined %s, which has %s now. %s", t.Name, count(len(t.Players), "player"), s.beginning(t))
		}
		return err
	})
}

type withdrawCommand struct {
	printing
	chosenTournament
	yesFlag
	Player string `arg:"" optional:"" help:"Whom to take out, if not yourself."`
}

func (c *withdrawCommand) Run(ctx context.Context) error {
	return c.inTournament(ctx, c.Tournament, func(s *session, t *turnpost.Tournament) error {
		player, consequence := cmp.Or(username(c.Player), s.me), ""
		if t.Status == "playing" {
			consequence = " Open games are resigned, and finished ones stand."
			if err := s.makeSure(ctx, c.Yes, fmt.Sprintf("Withdraw %s from %s, and resign the open games?", player, t.Name)); err != nil {
				return err
			}
		}
		_, err := s.client.WithdrawFromTournament(ctx, t.ID, &turnpost.WithdrawalRequest{Username: player})
		if err == nil {
			s.report("%s out of %s.%s", map[bool]string{true: "You are", false: player + " is"}[player == s.me], t.Name, consequence)
		}
		return err
	})
}

type startCommand struct {
	printing
	chosenTournament
	yesFlag
}

func (c *startCommand) Run(ctx context.Context) error {
	return c.inTournament(ctx, c.Tournament, func(s *session, t *turnpost.Tournament) error {
		question := fmt.Sprintf("Start %s with %s?", t.Name, count(len(t.Players), "player"))
		if len(t.Invited) > 0 {
			question = fmt.Sprintf("Start %s without %s, who may yet answer?", t.Name, names(t.Invited))
		}
		if err := s.makeSure(ctx, c.Yes || t.Status != "waiting", question); err != nil {
			return err
		}
		t, err := s.client.StartTournament(ctx, t.ID)
		if err == nil {
			s.report("%s has started, with %s.", t.Name, names(t.Players))
		}
		return err
	})
}

type callOffCommand struct {
	printing
	chosenTournament
	yesFlag
}

func (c *callOffCommand) Run(ctx context.Context) error {
	return c.inTournament(ctx, c.Tournament, func(s *session, t *turnpost.Tournament) error {
		if err := s.makeSure(ctx, c.Yes || t.Status != "waiting", "Call off "+t.Name+"?"); err != nil {
			return err
		}
		_, err := s.client.CancelTournament(ctx, t.ID)
		if err == nil {
			s.report("%s is called off.", t.Name)
		}
		return err
	})
}
