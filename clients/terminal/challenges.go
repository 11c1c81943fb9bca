package terminal

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"strings"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// termFlags say how a game is played.
type termFlags struct {
	Time            string            `env:"-" default:"3d" placeholder:"CONTROL" help:"3d for each move, 10d+1d for a bank and its increment, 10/50d for moves in a period, or none (default: ${default})."`
	Option          map[string]string `env:"-" placeholder:"KEY=VALUE" help:"An option of the variant, such as match_length=5. It may be given again."`
	Rated           bool              `env:"-" help:"Make it rated."`
	NoVacation      bool              `env:"-" help:"Let no vacation stop a clock."`
	PauseOnWeekends bool              `env:"-" help:"Stop both clocks on Saturday and Sunday, in UTC."`
}

func (f termFlags) options() turnpost.Options {
	options := turnpost.Options{}
	for name, value := range f.Option {
		options[name] = value // the server reads numbers and booleans from text
	}
	return options
}

type challengeCommand struct {
	printing
	termFlags
	Variant   string `arg:"" help:"chess, chess960, dam, backgammon, english, russian, brazilian or international."`
	Opponent  string `arg:"" optional:"" help:"A username. Left out, anyone may accept."`
	Side      string `env:"-" placeholder:"SIDE" help:"Your side, white or black, if it is not to be drawn by lot."`
	Position  string `env:"-" placeholder:"TEXT" help:"The position to start from, as FEN or XGID, or the number of a start of Chess960."`
	Private   bool   `env:"-" help:"Let only the two players find the game."`
	MinRating int    `env:"-" placeholder:"N" help:"The lowest rating that may accept an open challenge."`
	MaxRating int    `env:"-" placeholder:"N" help:"The highest."`
}

func (c *challengeCommand) Run(ctx context.Context) error {
	control, err := parseControl(c.Time)
	if err != nil {
		return err
	}
	request := turnpost.ChallengeRequest{
		Variant: c.Variant, Opponent: strings.TrimPrefix(c.Opponent, "@"), Side: c.Side, Position: c.Position,
		TimeControl: control, Options: c.options(), Rated: &c.Rated, AllowVacation: new(!c.NoVacation), PauseOnWeekends: &c.PauseOnWeekends,
	}
	if c.Private {
		request.Visibility = "private"
	}
	if c.MinRating != 0 || c.MaxRating != 0 {
		request.RatingRange = &turnpost.RatingRange{Min: c.MinRating, Max: c.MaxRating}
	}
	return c.run(ctx, func(s *session) error {
		if swapped, _ := s.variant(ctx, strings.ToLower(c.Opponent)); swapped.ID != "" {
			if named, _ := s.variant(ctx, strings.ToLower(c.Variant)); named.ID == "" {
				request.Variant, request.Opponent = swapped.ID, strings.TrimPrefix(c.Variant, "@")
			}
		}
		game, err := s.client.CreateGame(ctx, request)
		if err != nil {
			return err
		}
		return s.showAfter(ctx, game)
	})
}

// A gameAction is something that a player does in a game. It takes the game as they saw it, and returns the game afterwards.
type gameAction func(context.Context, *session, *turnpost.Game) (*turnpost.Game, error)

// act finds a game, performs an action in it, and shows the result.
func (p printing) act(ctx context.Context, typed string, in search, do gameAction) error {
	return p.run(ctx, func(s *session) error {
		game, err := s.find(ctx, typed, in)
		if err == nil {
			game, err = do(ctx, s, game)
		}
		if err != nil {
			return err
		}
		return s.showAfter(ctx, game)
	})
}

// showAfter shows a game after an action. If that fails it only warns, since the action itself has succeeded.
func (s *session) showAfter(ctx context.Context, g *turnpost.Game) error {
	if !s.json && s.isMine(g) {
		g = s.awaitBot(ctx, g)
	}
	if err := s.show(ctx, g); err != nil {
		warn("that is done, but the game cannot be shown whole: %s", err)
	}
	return nil
}

// awaitBot gives an opponent who is a bot a moment to answer, and returns the game as it stands then.
func (s *session) awaitBot(ctx context.Context, g *turnpost.Game) *turnpost.Game {
	bot, seen, offered := s.opponent(g), g.Version, offerTo(s.opponent(g).Username, g) != nil
	defer func() {
		if offered && g.Version > seen {
			s.tellAnswer(ctx, g, seen)
		}
	}()
	for range 5 { // the moves of a turn, and news of other games, end a wait too
		waits := g.Status == "waiting" && byMe(g, s.me) || g.Allows(bot.Username, "move") || offerTo(bot.Username, g) != nil
		if !bot.Bot || !waits {
			break
		}
		mark, err := s.client.GetReadMark(ctx)
		if err != nil {
			break
		}
		now, err := s.client.GetGame(ctx, g.ID, nil)
		if err != nil {
			break
		}
		if now.Version > g.Version {
			g = now
			continue
		}
		news, _ := all(s.client.ListNotifications(ctx, &turnpost.ListNotificationsParams{After: mark.Latest, Wait: new(2)}))
		if len(news) == 0 {
			break
		}
	}
	return g
}

// tellAnswer prints whether an offer was accepted or declined since a version, since the board does not show that.
func (s *session) tellAnswer(ctx context.Context, g *turnpost.Game, since int) {
	for event, err := range s.client.ListEvents(ctx, g.ID, &turnpost.ListEventsParams{Limit: pageSize}) {
		what, answer, _ := strings.Cut(event.Type, "_")
		if err == nil && event.Version > since && (answer == "accepted" || answer == "declined") {
			s.say("%s has %s the %s.", nameOf(s.opponent(g)), answer, what)
		}
	}
}

// entropy returns random text for the dice of a game, so that the server cannot know the rolls when it picks its seed.
func entropy(g *turnpost.Game) string {
	if g.Dice == nil {
		return ""
	}
	random := make([]byte, 16)
	rand.Read(random)
	return hex.EncodeToString(random) // the form that the server keeps even of a muted player
}

func accept(ctx context.Context, s *session, g *turnpost.Game) (*turnpost.Game, error) {
	return s.client.AcceptChallenge(ctx, g.ID, &turnpost.AcceptRequest{Entropy: entropy(g)})
}

func decline(ctx context.Context, s *session, g *turnpost.Game) (*turnpost.Game, error) {
	return s.client.DeclineChallenge(ctx, g.ID, nil)
}

type acceptCommand struct {
	printing
	chosenGame
}

func (c *acceptCommand) Run(ctx context.Context) error { return c.act(ctx, c.Game, acceptable, accept) }

type declineCommand struct {
	printing
	chosenGame
}

func (c *declineCommand) Run(ctx context.Context) error { return c.act(ctx, c.Game, toMe, decline) }

type cancelCommand struct {
	printing
	chosenGame
}

func (c *cancelCommand) Run(ctx context.Context) error {
	return c.act(ctx, c.Game, cancelable, func(ctx context.Context, s *session, g *turnpost.Game) (*turnpost.Game, error) {
		return s.client.CancelGame(ctx, g.ID, &turnpost.VersionRequest{Version: g.Version})
	})
}

type rematchCommand struct {
	printing
	chosenGame
}

func (c *rematchCommand) Run(ctx context.Context) error {
	return c.act(ctx, c.Game, over, func(ctx context.Context, s *session, g *turnpost.Game) (*turnpost.Game, error) {
		return s.client.RequestRematch(ctx, g.ID, &turnpost.RematchRequest{Entropy: entropy(g)})
	})
}
