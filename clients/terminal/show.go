package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// How many messages and conditional lines are shown under a board.
const (
	recentMessages = 3
	firstLines     = 5
)

type showCommand struct {
	printing
	chosenGame
	Moves    bool `env:"-" help:"Also list the moves so far."`
	Legal    bool `env:"-" help:"Also list the legal moves."`
	Messages bool `env:"-" help:"Show all messages, and not the last three."`
}

func (c *showCommand) Run(ctx context.Context) error {
	return c.anonymously(func(s *session) error {
		if s.client.Token != "" || len(keyOf(c.Game)) != idLength { // anyone may look at a public game
			if err := s.identify(ctx); err != nil {
				return err
			}
		}
		game, err := s.find(ctx, c.Game, visible)
		if err != nil {
			return err
		}
		s.allMessages = c.Messages
		if err := s.show(ctx, game); err != nil || s.json {
			return err
		}
		if c.Legal {
			s.listLegal(game)
		}
		if c.Moves {
			return s.listMoves(ctx, game)
		}
		return nil
	})
}

// show prints the game that the server has just answered with.
func (s *session) show(ctx context.Context, g *turnpost.Game) error {
	if s.json {
		s.printJSON(s.recorder.answer)
		return nil
	}
	variant, err := s.variant(ctx, g.Variant)
	if err != nil {
		return err
	}
	takenBack, err := s.takenBack(ctx, g)
	if err != nil {
		return err
	}
	s.draw(g, variant, s.tournamentOf(ctx, g), takenBack)
	if !s.isMine(g) {
		return nil
	}
	if g.StartedAt != nil {
		if err := s.recap(ctx, g); err != nil {
			return err
		}
	}
	if err := s.showPreparation(ctx, g); err != nil || g.Opponent == nil {
		return err
	}
	messages, err := all(s.client.ListMessages(ctx, g.ID, &turnpost.ListMessagesParams{Limit: pageSize}))
	if earlier := len(messages) - recentMessages; earlier > 0 && !s.allMessages {
		s.say("%s", s.in(faint, fmt.Sprintf(`"turnpost show %s --messages" also has %s.`, short(g.ID), count(earlier, "earlier message"))))
		messages = messages[earlier:]
	}
	for _, m := range messages {
		s.say("%s %s", s.in(faint, nameOf(m.From)+" says:"), quoted(m.Text))
	}
	return err
}

// showPreparation prints what only I can see of a game: my conditional lines and my note.
func (s *session) showPreparation(ctx context.Context, g *turnpost.Game) error {
	if g.Status == "playing" && g.Turn == otherSide(g.SideOf(s.me)) {
		lines, total, err := s.savedLines(ctx, g, firstLines)
		if err != nil && !errors.Is(err, errMovedOn) {
			return err
		}
		if total > 0 {
			s.say("%s", s.in(faint, "Your conditional lines:"))
		}
		s.listLines(lines)
		if total > len(lines) {
			s.say(`And %d more, which "turnpost lines %s" lists.`, total-len(lines), short(g.ID))
		}
	}
	note, err := s.client.GetNote(ctx, g.ID)
	if err == nil && note.Text != "" {
		s.say("%s", s.noteText(note))
	}
	return err
}

func (s *session) variant(ctx context.Context, id string) (variant turnpost.Variant, err error) {
	if s.variants == nil {
		s.variants, err = all(s.client.ListVariants(ctx, nil))
	}
	if i := slices.IndexFunc(s.variants, func(v turnpost.Variant) bool { return v.ID == id }); i >= 0 {
		variant = s.variants[i]
	}
	return variant, err
}

// draw prints a game's board, and the lines around it.
func (s *session) draw(g *turnpost.Game, variant turnpost.Variant, tournament, takenBack string) {
	s.say("%s  %s", s.in(bold, variant.Name+" "+g.ID), s.in(faint, terms(g, variant)))
	if g.Tournament != nil {
		s.say("Round %d of %s", g.Tournament.Round, tournament)
	}
	s.say("")
	s.board(g, variant)
	s.say("")
	s.remarks(g, takenBack)
	state := s.state(g)
	if g.Status == "waiting" {
		state = fmt.Sprintf("%s challenges %s, %s", nameOf(g.Challenger), nameOf(*cmp.Or(g.Opponent, &turnpost.Player{})), s.due(g))
	} else if due := s.due(g); due != "" {
		state += ", " + due
	}
	if g.Deadline != nil && g.Allows(s.me, "move") {
		state += ": by " + s.when(*g.Deadline)
	}
	if first, _, _ := strings.Cut(state, " "); first != g.Challenger.Username && first != cmp.Or(g.Opponent, &g.Challenger).Username {
		state = strings.ToUpper(state[:1]) + state[1:]
	}
	s.say("%s", s.in(bold, state+"."))
}

// board prints the board between its players, with my side at the bottom.
func (s *session) board(g *turnpost.Game, variant turnpost.Variant) {
	from := cmp.Or(g.SideOf(s.me), "white")
	board := s.squares(g, variant, from)
	if variant.Family == "backgammon" {
		board = s.points(g, from)
	}
	s.seat(g, otherSide(from))
	for _, line := range board {
		s.say("%s", line)
	}
	s.seat(g, from)
}

func (s *session) seat(g *turnpost.Game, side string) {
	player := playerOf(g, side)
	if player.ID == "" {
		return
	}
	name, details := nameOf(player), []string{side}
	if other := otherName(player.Username, player.DisplayName); other != "" {
		details = slices.Insert(details, 0, other)
	}
	if player.Bot {
		details = append(details, "bot")
	}
	if g.Cube != nil {
		details = append(details, race(g, side))
	}
	if g.Match != nil {
		score := bySide(side, g.Match.Score.White, g.Match.Score.Black)
		details = append(details, fmt.Sprintf("%d of %s", score, count(g.Match.Length, "point")))
	}
	if clock := s.clock(g, side); clock != "" && side != g.Turn && g.TimeControl.Kind != "per_move" {
		details = append(details, clock)
	}
	s.say("   %s %s", name, s.in(faint, "("+strings.Join(details, ", ")+")"))
}

func (s *session) listLegal(g *turnpost.Game) {
	var moves []string
	for _, move := range g.LegalMoves {
		moves = append(moves, move.Text)
	}
	s.paragraph("Legal moves:", moves, ",")
}

func (s *session) listMoves(ctx context.Context, g *turnpost.Game) error {
	plies, err := all(s.client.ListMoves(ctx, g.ID, &turnpost.ListMovesParams{Limit: pageSize}))
	var moves []string
	for i, number := 0, 0; i < len(plies); i++ {
		text := moveText(&turnpost.Move{Kind: plies[i].Kind, Roll: plies[i].Roll, Text: plies[i].Text})
		if i == 0 || plies[i].Side == plies[0].Side && plies[i-1].Side != plies[0].Side {
			number++
			moves = append(moves, fmt.Sprintf("%d. %s", number, text))
		} else {
			moves[len(moves)-1] += "  " + text
		}
	}
	s.paragraph("Moves:", moves, "  ")
	return err
}

// paragraph prints a label and some items in lines of 80 columns. It never breaks within an item.
func (c *console) paragraph(line string, items []string, between string) {
	if len(items) == 0 {
		line += " none"
	}
	for i, item := range items {
		if i < len(items)-1 {
			item += between
		}
		if len(line)+len(item) >= 80 {
			c.say("%s", strings.TrimRight(line, " "))
			line = " "
		}
		line += " " + item
	}
	c.say("%s", line)
}
