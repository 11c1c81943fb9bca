package terminal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/clients/turnpost"
)

var errNotSent = errors.New("nothing was sent")

// confirmMove shows how a move was understood and what it leads to, and asks whether to send it.
func (s *session) confirmMove(ctx context.Context, g *turnpost.Game, after *turnpost.Analysis, draw string, plan linePlan) error {
	played := after.Played[0]
	variant, err := s.variant(ctx, g.Variant)
	if err != nil {
		return err
	}
	result, err := s.resultAfter(ctx, g, after)
	if err != nil {
		return err
	}
	if len(played.Steps) > 0 {
		next := *g
		next.Pieces, next.Check, next.LastMove = after.Pieces, after.Check, &played
		s.say("")
		s.board(&next, variant)
		s.say("")
		s.say("Not sent yet: %s%s.", s.in(bold, moveText(&played)), inWords(g, played))
	}
	switch {
	case result != nil:
		s.say("That would end the game (%s).", s.outcome(g, *result))
	case g.Allows(s.me, "accept_draw"):
		s.say("It declines the draw that %s offers.", nameOf(s.opponent(g)))
	case g.Allows(s.me, "accept_concession"):
		s.say("It declines the concession that %s offers.", nameOf(s.opponent(g)))
	}
	if result == nil && played.Kind == "huff" {
		s.say("You move again after the huff.")
	}
	s.showPlan(plan)
	err = s.askToConfirm(ctx, false, moveQuestion(g, played, draw, len(plan.lines)))
	if err == nil {
		err = s.confirmNewOffer(ctx, g)
	}
	if errors.Is(err, errNotSure) {
		return errNotSent
	}
	return err
}

// confirmNewOffer asks again if the move would decline an offer that has come since the game was read.
func (s *session) confirmNewOffer(ctx context.Context, read *turnpost.Game) error {
	now, err := s.client.GetGame(ctx, read.ID, nil)
	if err != nil || now.Position != read.Position {
		return err
	}
	for _, name := range []string{"draw", "concession"} {
		if now.Allows(s.me, "accept_"+name) && !read.Allows(s.me, "accept_"+name) {
			return s.askToConfirm(ctx, false, fmt.Sprintf("%s has just offered a %s. Decline it, and move?", nameOf(s.opponent(now)), name))
		}
	}
	return nil
}

// inWords says which piece goes where, since a move's short form hides a slip. The form of backgammon says that already.
func inWords(g *turnpost.Game, m turnpost.Move) string {
	if g.Dice != nil {
		return ""
	}
	kindOn := func(place string) string {
		if i := slices.IndexFunc(g.Pieces, func(p turnpost.Piece) bool { return p.Place == place }); i >= 0 {
			return g.Pieces[i].Kind
		}
		return "piece"
	}
	var taken []string
	var becomes string
	for _, step := range m.Steps {
		if step.Captures != "" {
			taken = append(taken, fmt.Sprintf("the %s on %s", kindOn(step.Captures), step.Captures))
		}
		if step.Becomes != "" {
			becomes = ", and becomes a " + step.Becomes
		}
	}
	if m.Kind == "huff" {
		return ", which removes " + listed(taken)
	}
	if strings.HasPrefix(m.Move, "O-O") { // in Chess960, whose step goes from the king to the rook
		return ", which castles with your rook on " + m.Steps[0].To
	}
	from, to := m.Steps[0].From, m.Steps[len(m.Steps)-1].To
	words := fmt.Sprintf(", your %s from %s to %s", kindOn(from), from, to)
	if len(taken) > 0 {
		words += ", which takes " + listed(taken)
	} else {
		becomes = strings.Replace(becomes, "and", "which", 1)
	}
	return words + becomes
}

func moveQuestion(g *turnpost.Game, m turnpost.Move, draw string, lines int) string {
	question := "Send " + m.Text
	switch {
	case g.Cube == nil:
	case m.Kind == "double":
		question = fmt.Sprintf("Double to %d", 2*g.Cube.Value)
	case m.Kind == "take":
		question = fmt.Sprintf("Take, and play on with the cube at %d", 2*g.Cube.Value)
	case m.Kind == "drop":
		question = "Drop, and lose " + count(g.Cube.Value, "point")
	}
	if lines > 0 {
		question += " with " + count(lines, "conditional line")
	}
	if draw != "" {
		question += ", and " + draw + " a draw"
	}
	return question + "?"
}
