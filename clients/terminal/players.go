package terminal

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// chosenPlayer is the argument of the commands that act on a player.
type chosenPlayer struct {
	Player string `arg:"" help:"A username."`
}

// username normalizes a typed name: it drops spaces and an @, and makes it lower case.
func username(typed string) string {
	return strings.ToLower(strings.TrimPrefix(strings.TrimSpace(typed), "@"))
}

type playersCommand struct {
	printing
	Search    []string `arg:"" optional:"" help:"A part of a username or a name. Left out, all are listed."`
	Directors bool     `env:"-" help:"Only the directors."`
	Suspended bool     `env:"-" help:"Only those who are suspended."`
}

func (c *playersCommand) Run(ctx context.Context) error {
	return c.anonymously(func(s *session) error {
		found := s.client.ListPlayers(ctx, &turnpost.ListPlayersParams{
			Search: username(strings.Join(c.Search, " ")), Director: &c.Directors, Suspended: &c.Suspended, Limit: pageSize,
		})
		return tabulate(s, found, "No player fits.", []string{"PLAYER", "NAME", "RATINGS", "NOTES"}, func(p turnpost.Profile) []string {
			var ratings []string
			for _, r := range p.Ratings {
				if r.RatedGames > 0 || r.StartingRating != nil {
					ratings = append(ratings, r.Variant+" "+ratingText(r.Rating, r.Provisional))
				}
			}
			name := marked(p.Username, p.Director)
			return []string{name, otherName(p.Username, p.DisplayName), strings.Join(ratings, ", "), strings.Join(marks(p), ", ")}
		})
	})
}

// otherName returns a display name, or "" if that is only the username again.
func otherName(username, displayName string) string {
	if strings.EqualFold(username, displayName) {
		return ""
	}
	return displayName
}

func marks(p turnpost.Profile) (words []string) {
	if p.Bot {
		words = append(words, "bot")
	}
	if p.Suspended {
		words = append(words, "suspended")
	}
	return words
}

type playerCommand struct {
	printing
	chosenPlayer
	Variant string `arg:"" optional:"" help:"A variant, for the history of their rating in it."`
}

func (c *playerCommand) Run(ctx context.Context) error {
	return c.anonymously(func(s *session) error {
		p, err := s.client.GetPlayer(ctx, username(c.Player))
		switch {
		case err != nil:
			return err
		case c.Variant != "":
			return s.listRatingChanges(ctx, p.Username, strings.ToLower(c.Variant))
		case s.json:
			s.printJSON(s.recorder.answer)
		default:
			s.profile(*p)
		}
		return nil
	})
}

func (s *session) profile(p turnpost.Profile) {
	details := append(marks(p), "here since "+s.date(p.CreatedAt))
	title := strings.TrimSpace(marked(p.Username, p.Director) + "  " + otherName(p.Username, p.DisplayName))
	s.say("%s  %s", s.in(bold, title), s.in(faint, "("+strings.Join(details, ", ")+")"))
	if p.Bio != "" {
		s.say(quoteMark+"%s", quoted(p.Bio))
	}
	if p.Vacation != nil {
		s.say("On vacation from %s until %s.", s.when(p.Vacation.From), s.until(p.Vacation.Until))
	}
	s.say("")
	if len(p.Ratings) == 0 {
		s.say("No game is finished yet.")
		return
	}
	rows := [][]string{append([]string{"GAME"}, recordHeading...)}
	for _, r := range p.Ratings {
		rows = append(rows, append([]string{r.Variant}, record(r)...))
	}
	s.table(rows)
}

var recordHeading = []string{"RATING", "RATED GAMES", "WINS", "DRAWS", "LOSSES"}

func record(r turnpost.Rating) []string {
	rating, losses := ratingText(r.Rating, r.Provisional), strconv.Itoa(r.Losses)
	if r.RatedGames == 0 && r.StartingRating == nil {
		rating = "none"
	}
	if r.Timeouts > 0 {
		losses += fmt.Sprintf(" (%d on time)", r.Timeouts)
	}
	return []string{rating, strconv.Itoa(r.RatedGames), strconv.Itoa(r.Wins), strconv.Itoa(r.Draws), losses}
}
