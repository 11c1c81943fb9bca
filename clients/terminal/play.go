package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/turnpost/turnpost/clients/turnpost"
)

const playHelp = `Type a move, which in backgammon may be roll, double, take or drop. Or else:
  legal, moves       list the legal moves, or those so far
  board              draw the board again
  accept, decline    answer the challenge or the offer
  draw               offer a draw, in chess or draughts
  concede LEVEL      offer to lose a single, a gammon or a backgammon
  claim              claim a draw, or the game on time
  takeback           ask to take back your last move
  say TEXT           send a message
  resign
  skip               leave this game for later, as Enter alone does
  quit`

type playCommand struct {
	connection
	Wait bool `env:"-" help:"When nothing waits on you, stay until something does."`
}

func (c *playCommand) Run(ctx context.Context) error {
	return c.run(ctx, func(s *session) error {
		if s.typing {
			s.say("%s", s.in(faint, "Type a move, Enter to skip a game, or ? for help."))
		}
		err := s.playAll(ctx, c.Wait)
		if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) && !s.tap.wrote {
			return nil
		}
		return err
	})
}

// playAll asks anew for the most urgent game after each one, since opponents move meanwhile.
func (s *session) playAll(ctx context.Context, wait bool) error {
	skipped := map[string]int{} // at which version
	for {
		mark, err := s.client.GetReadMark(ctx)
		if err != nil {
			return err
		}
		games, err := all(s.waitingOnMe(ctx))
		if err != nil {
			return err
		}
		var next []turnpost.Game
		for _, game := range games {
			if skipped[game.ID] != game.Version {
				next = append(next, game)
			}
		}
		if len(next) > 0 {
			if skipped[next[0].ID], err = s.attend(ctx, next[0].ID); err != nil {
				return err
			}
			continue
		}
		if len(games) > 0 {
			s.say("\nStill waiting on you: %s.", count(len(games), "game"))
		} else {
			s.say("\n%s", nothingWaits)
		}
		if !wait {
			return nil
		}
		for _, err = range s.client.Watch(ctx, mark.Latest) {
			break
		}
		if err != nil {
			return err
		}
	}
}

// attend asks what to do in a game for as long as that waits on me. If it is skipped, it returns at which version.
func (s *session) attend(ctx context.Context, id string) (skipped int, err error) {
	game, err := s.client.GetGame(ctx, id, nil)
	for shown := 0; err == nil; {
		if game.Version != shown {
			s.say("")
			if err, shown = s.show(ctx, game), game.Version; err != nil {
				break
			}
		}
		if !s.waitsOnMe(game) {
			break
		}
		var line string
		if line, err = s.ask(ctx, s.prompt(game)); err != nil {
			break
		}
		if line = strings.TrimSpace(line); line == "" || strings.EqualFold(line, "skip") {
			return game.Version, nil
		}
		game, err = s.obey(ctx, game, line)
	}
	if game != nil {
		skipped = game.Version // in case the server thinks that it waits, for a cause that this program does not know
	}
	return skipped, err
}

func (s *session) waitsOnMe(g *turnpost.Game) bool {
	return g.Status == "waiting" && !byMe(g, s.me) || g.Allows(s.me, "move") || g.Allows(s.me, "claim_timeout") || offerTo(s.me, g) != nil
}

func (s *session) prompt(g *turnpost.Game) string {
	switch o := offerTo(s.me, g); {
	case g.Status == "waiting":
		return "accept or decline> "
	case o != nil && g.Allows(s.me, "move"):
		return fmt.Sprintf("move, or accept or decline the %s> ", o.name)
	case o != nil:
		return fmt.Sprintf("accept or decline the %s> ", o.name)
	case !g.Allows(s.me, "move"):
		return "claim or skip> "
	}
	return "move> "
}

// obey returns the game as it stands after a line. A person who is refused is asked again. A script is not, since its next line was meant for another board.
func (s *session) obey(ctx context.Context, g *turnpost.Game, line string) (*turnpost.Game, error) {
	after, err := s.deedOf(g, line)(ctx, s, g)
	if err == nil {
		return s.awaitBot(ctx, after), nil
	}
	if !s.typing || errors.Is(err, io.EOF) || ctx.Err() != nil || errors.Is(err, turnpost.ErrUnauthorized) {
		return nil, err
	}
	if warn("%s", s.explain(err)); s.tap.failed {
		return g, nil // if the move did arrive, its version keeps it from being made twice
	}
	return s.client.GetGame(ctx, g.ID, nil)
}

func (s *session) deedOf(g *turnpost.Game, line string) deed {
	aside := func(do func(context.Context) error) deed {
		return func(ctx context.Context, _ *session, g *turnpost.Game) (*turnpost.Game, error) { return g, do(ctx) }
	}
	word, rest, _ := strings.Cut(line, " ")
	if strings.EqualFold(word, "say") {
		return aside(func(ctx context.Context) error { return s.send(ctx, g, rest) })
	}
	if strings.EqualFold(word, "concede") {
		return concede(strings.ToLower(strings.TrimSpace(rest)))
	}
	switch word, pending := strings.ToLower(line), offerTo(s.me, g); word {
	case "?", "help":
		return aside(func(context.Context) error { s.say(playHelp); return nil })
	case "board":
		return aside(func(ctx context.Context) error { return s.show(ctx, g) })
	case "legal":
		return aside(func(context.Context) error { s.listLegal(g); return nil })
	case "moves":
		return aside(func(ctx context.Context) error { return s.listMoves(ctx, g) })
	case "quit", "q", "exit":
		return aside(func(context.Context) error { return io.EOF })
	case "accept", "decline":
		if pending != nil {
			return pending.do(word)
		}
		return map[string]deed{"accept": accept, "decline": decline}[word]
	case "draw":
		return draw("offer")
	case "claim":
		if g.Allows(s.me, "claim_timeout") {
			return clock(turnpost.ClockRequest{Action: "claim"})
		}
		return draw("claim")
	case "takeback":
		return takeback("offer")
	case "resign":
		return resign(false)
	}
	return move(turnpost.MoveRequest{Move: line})
}
