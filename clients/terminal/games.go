package terminal

import (
	"context"
	"iter"
	"slices"
	"strconv"

	"github.com/turnpost/turnpost/clients/turnpost"
)

type gamesCommand struct {
	printing
	Waiting  bool   `env:"-" xor:"which" help:"Only those that wait on you."`
	Finished bool   `env:"-" xor:"which" help:"Those that are finished, the latest first, and then the annulled ones."`
	Open     bool   `env:"-" xor:"which" help:"The challenges that anyone may accept."`
	Player   string `env:"-" xor:"which" placeholder:"USERNAME" help:"Another player's games."`
}

func (c *gamesCommand) Run(ctx context.Context) error {
	return c.run(ctx, func(s *session) error {
		if c.Player != "" {
			return s.listOthersGames(ctx, turnpost.ListGamesParams{Player: username(c.Player)}, username(c.Player)+" has no game that you may see.")
		}
		lists := []iter.Seq2[turnpost.Game, error]{s.waitingOnMe(ctx), s.gamesIn(ctx, place{status: "playing"}), s.gamesIn(ctx, place{status: "waiting"})}
		none := `You have no game in play. Start one with "turnpost challenge".`
		switch {
		case c.Waiting:
			lists, none = lists[:1], nothingWaits
		case c.Finished:
			lists, none = append(lists[:0], s.gamesIn(ctx, place{status: "finished"}), s.gamesIn(ctx, place{status: "cancelled"})), "You have finished no game."
		case c.Open:
			lists, none = append(lists[:0], s.gamesIn(ctx, place{open: true})), "There is no open challenge."
		}
		listed := map[string]bool{}
		games := func(yield func(turnpost.Game, error) bool) {
			for _, list := range lists {
				for game, err := range list {
					if listed[game.ID] || game.Status == "cancelled" && game.CancelReason != "annulled" {
						s.tap.item()
					} else if listed[game.ID] = true; !yield(game, err) {
						return
					}
				}
			}
		}
		return tabulate(s, games, none, []string{"ID", "GAME", "AGAINST", "STATE", "TIME", "LAST MOVE", "RATING", "TOURNAMENT"}, func(g turnpost.Game) []string {
			due, rating := s.due(&g), changeOf(&g, g.SideOf(s.me))
			if g.Status == "waiting" {
				rating = ratingRange(g.RatingRange)
			}
			if c.Open {
				due = control(g.TimeControl)
			}
			return []string{short(g.ID), g.Variant, nameOf(s.opponent(&g)), s.state(&g), due, moveText(g.LastMove), rating, s.tournamentOf(ctx, &g)}
		})
	})
}

// listOthersGames lists games as an onlooker sees them.
func (s *session) listOthersGames(ctx context.Context, which turnpost.ListGamesParams, none string) error {
	which.Limit = pageSize
	heading := []string{"ID", "GAME", "WHITE", "BLACK", "STATE", "TIME", "LAST MOVE", "TOURNAMENT", "ROUND"}
	return tabulate(s, s.client.ListGames(ctx, &which), none, heading, func(g turnpost.Game) []string {
		var white, black, tournament, round string
		if g.StartedAt != nil {
			white, black = nameOf(playerOf(&g, "white")), nameOf(playerOf(&g, "black"))
		}
		if which.Tournament == "" {
			tournament = s.tournamentOf(ctx, &g)
		} else if g.Tournament != nil {
			round = strconv.Itoa(g.Tournament.Round)
		}
		return []string{short(g.ID), g.Variant, white, black, s.state(&g), s.due(&g), moveText(g.LastMove), tournament, round}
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
