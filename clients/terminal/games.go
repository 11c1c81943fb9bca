package terminal

import (
	"context"
	"iter"
	"slices"

	"github.com/turnpost/turnpost/clients/turnpost"
)

type gamesCommand struct {
	printing
	Waiting  bool `env:"-" xor:"which" help:"Only those that wait on you."`
	Finished bool `env:"-" xor:"which" help:"Those that are over, the latest first."`
	Open     bool `env:"-" xor:"which" help:"The challenges that anyone may accept."`
}

func (c *gamesCommand) Run(ctx context.Context) error {
	return c.run(ctx, func(s *session) error {
		lists := []iter.Seq2[turnpost.Game, error]{s.waitingOnMe(ctx), s.gamesIn(ctx, place{status: "playing"}), s.gamesIn(ctx, place{status: "waiting"})}
		none := `You have no game in play. Start one with "turnpost challenge".`
		switch {
		case c.Waiting:
			lists, none = lists[:1], nothingWaits
		case c.Finished:
			lists, none = append(lists[:0], s.gamesIn(ctx, place{status: "finished"})), "You have finished no game."
		case c.Open:
			lists, none = append(lists[:0], s.gamesIn(ctx, place{open: true})), "There is no open challenge."
		}
		listed := map[string]bool{}
		games := func(yield func(turnpost.Game, error) bool) {
			for _, list := range lists {
				for game, err := range list {
					if listed[game.ID] {
						s.tap.item()
					} else if listed[game.ID] = true; !yield(game, err) {
						return
					}
				}
			}
		}
		return tabulate(s, games, none, []string{"ID", "GAME", "AGAINST", "STATE", "TIME", "LAST MOVE"}, func(g turnpost.Game) []string {
			due := s.due(&g)
			if c.Open {
				due = control(g.TimeControl)
			}
			return []string{short(&g), g.Variant, nameOf(s.opponent(&g)), s.state(&g), due, moveText(g.LastMove)}
		})
	})
}

const nothingWaits = "Nothing waits on you."

func (s *session) waitingOnMe(ctx context.Context) iter.Seq2[turnpost.Game, error] {
	return s.client.ListMyGames(ctx, &turnpost.ListMyGamesParams{Needs: "me", Limit: pageSize})
}

// tabulate prints a list as a table, or as its JSON.
func tabulate[T any](s *session, list iter.Seq2[T, error], none string, heading []string, row func(T) []string) error {
	var rows [][]string
	for item, err := range list {
		switch {
		case err != nil:
			return err
		case s.json:
			s.printJSON(s.tap.item())
		default:
			rows = append(rows, row(item))
		}
	}
	if len(rows) > 0 {
		s.table(slices.Insert(rows, 0, heading))
	} else if !s.json {
		s.say("%s", none)
	}
	return nil
}

func all[T any](list iter.Seq2[T, error]) (items []T, err error) {
	for item, err := range list {
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}
