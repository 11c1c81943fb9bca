package terminal

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/clients/turnpost"
)

type leadersCommand struct {
	printing
	Variant string `arg:"" help:"chess, chess960, dam, backgammon, english, russian, brazilian or international."`
}

func (c *leadersCommand) Run(ctx context.Context) error {
	return c.anonymously(func(s *session) error {
		variant, unranked := strings.ToLower(c.Variant), false
		leaders := s.client.ListLeaders(ctx, variant, &turnpost.ListLeadersParams{Limit: pageSize})
		heading := append([]string{"RANK", "PLAYER"}, recordHeading...)
		err := tabulate(s, leaders, "No one has a rating in "+variant+" yet.", heading, func(l turnpost.Leader) []string {
			rank := "-"
			if l.Rank == nil {
				unranked = true
			} else {
				rank = strconv.Itoa(*l.Rank)
			}
			return append([]string{rank, nameOf(l.Player)}, record(l.Rating)...)
		})
		if err == nil && unranked {
			s.say("%s", s.in(faint, "A rank needs a rating that is not provisional (?), and five rated games"))
			s.say("%s", s.in(faint, "against others than the three opponents met most."))
		}
		return err
	})
}

func (s *session) listRatingChanges(ctx context.Context, player, variant string) error {
	changes := s.client.ListRatingChanges(ctx, player, variant, &turnpost.ListRatingChangesParams{Limit: pageSize})
	none := fmt.Sprintf("%s has finished no rated game of %s.", player, variant)
	return tabulate(s, changes, none, []string{"DATE", "GAME", "RATING", "NOTES"}, func(c turnpost.RatingChange) []string {
		if c.Start != nil && *c.Start {
			return []string{s.date(c.At), "", ratingText(c.After, c.Provisional), "starting rating"}
		}
		return []string{s.date(c.At), cmp.Or(short(c.Game), "private"), change(c), either(c.Annulment, "annulled", "")}
	})
}

// ratingText formats a rating, with a question mark if it is provisional.
func ratingText(rating int, provisional bool) string {
	return strconv.Itoa(rating) + either(provisional, "?", "")
}

func change(c turnpost.RatingChange) string {
	return fmt.Sprintf("%s (%+d)", ratingText(c.After, c.Provisional), c.After-c.Before)
}

// changeOf says what a game has done to a side's rating, if anything.
func changeOf(g *turnpost.Game, side string) string {
	if g.RatingChanges == nil || side == "" {
		return ""
	}
	return change(bySide(side, g.RatingChanges.White, g.RatingChanges.Black))
}

func ratingRange(r *turnpost.RatingRange) string {
	switch {
	case r == nil:
		return ""
	case r.Max == 0:
		return fmt.Sprintf("%d or more", r.Min)
	case r.Min == 0:
		return fmt.Sprintf("%d or less", r.Max)
	}
	return fmt.Sprintf("%d to %d", r.Min, r.Max)
}
