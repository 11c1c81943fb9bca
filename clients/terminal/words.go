package terminal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// spaced turns a word of the API into plain text, such as round_robin into "round robin".
func spaced(word string) string { return strings.ReplaceAll(word, "_", " ") }

// apiWord turns typed text with spaces or hyphens into a word of the API.
func apiWord(typed string) string {
	return strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(typed))
}

func otherSide(side string) string {
	if side == "white" {
		return "black"
	}
	return "white"
}

func bySide[T any](side string, white, black T) T {
	if side == "white" {
		return white
	}
	return black
}

func playerOf(g *turnpost.Game, side string) turnpost.Player {
	return *cmp.Or(bySide(side, g.Players.White, g.Players.Black), &turnpost.Player{})
}

// state says in a few words where a game stands.
func (s *session) state(g *turnpost.Game) string {
	switch {
	case g.Status == "cancelled":
		return spaced(g.CancelReason)
	case g.Result != nil:
		return s.outcome(g, *g.Result)
	case g.AwaitingRuling:
		return "awaits a ruling"
	case g.Status == "waiting" && byMe(g, s.me):
		return "challenge sent"
	case g.Status == "waiting" && g.Opponent == nil:
		return "open challenge"
	case g.Status == "waiting" && g.Opponent.Username == s.me:
		return "challenges you"
	case g.Status != "playing":
		return spaced(g.Status)
	}
	state := nameOf(playerOf(g, g.Turn)) + " to move"
	if g.Allows(s.me, "move") {
		state = "your move"
	}
	for _, o := range offers {
		if g.Allows(s.me, "accept_"+o.name) {
			state += ", " + o.name + " offered"
		}
	}
	return state
}

func (s *session) outcome(g *turnpost.Game, r turnpost.Result) string {
	text := nameOf(playerOf(g, r.Winner)) + " won"
	switch mine := g.SideOf(s.me); {
	case r.Winner == "":
		text = "drawn"
	case r.Winner == mine:
		text = "you won"
	case mine != "":
		text = "you lost"
	}
	text += ": " + spaced(r.Reason)
	if r.Points != nil {
		text += ", " + count(*r.Points, "point")
	}
	return text
}

// due says how long the side to move has, or a challenge waits.
func (s *session) due(g *turnpost.Game) string {
	switch {
	case g.Status == "waiting" && g.ExpiresAt != nil:
		return left(g.ExpiresAt.Sub(s.now()))
	case g.Status == "playing":
		return s.clock(g, g.Turn)
	}
	return ""
}

func (s *session) clock(g *turnpost.Game, side string) string {
	clock := bySide(side, g.Clocks.White, g.Clocks.Black)
	if clock.Seconds == nil || g.Status != "playing" || g.AwaitingRuling {
		return ""
	}
	rest := seconds(*clock.Seconds)
	if clock.RunningSince != nil {
		rest -= max(0, s.now().Sub(*clock.RunningSince))
	}
	if side == g.Turn && g.Deadline != nil { // a turn may have a limit of its own
		rest = min(rest, g.Deadline.Sub(s.now()))
	}
	text := left(rest)
	if clock.MovesToGo != nil {
		text += " for " + count(*clock.MovesToGo, "move")
	}
	if clock.PausedUntil != nil {
		text += either(clock.PausedBy == "weekend", ", paused for the weekend until ", ", on vacation until ") + s.until(*clock.PausedUntil)
	}
	return text
}

// terms describes how a game is played. It names only the options that differ from the variant's defaults.
func terms(g *turnpost.Game, variant turnpost.Variant) string {
	parts := []string{either(g.Rated, "rated", "unrated"), control(g.TimeControl)}
	matchLength, _ := g.Options["match_length"].(float64)
	for _, name := range slices.Sorted(maps.Keys(g.Options)) {
		usual := slices.ContainsFunc(variant.Options, func(o turnpost.VariantOption) bool {
			return o.Name == name && o.Default == g.Options[name]
		})
		switch {
		case usual || name == "cube" && (g.Match != nil || matchLength > 1):
		case name == "match_length":
			parts = append(parts, fmt.Sprintf("a match to %v", g.Options[name]))
		case g.Options[name] == true:
			parts = append(parts, "with "+spaced(name))
		default:
			parts = append(parts, fmt.Sprintf("%s: %v", spaced(name), g.Options[name]))
		}
	}
	if g.StartNumber != nil {
		parts = append(parts, fmt.Sprintf("start %d", *g.StartNumber))
	} else if g.StartByLot != nil {
		parts = append(parts, "start to be drawn by lot")
	}
	if !g.AllowVacation {
		parts = append(parts, "no vacation")
	}
	if g.PauseOnWeekends {
		parts = append(parts, "paused on weekends")
	}
	if g.Visibility == "private" {
		parts = append(parts, "private")
	}
	return strings.Join(parts, ", ")
}

func control(c turnpost.TimeControl) string {
	length := span(seconds(c.Seconds))
	switch {
	case c.Kind == "per_move":
		return length + " a move"
	case c.Kind == "bank" && c.IncrementSeconds != nil && *c.IncrementSeconds > 0:
		return length + " and " + span(seconds(*c.IncrementSeconds)) + " a move"
	case c.Kind == "bank":
		return length + " for the game"
	case c.Kind == "moves_in":
		return count(c.Moves, "move") + " in " + length
	case c.Kind == "none":
		return "no clock"
	}
	return spaced(c.Kind)
}

func moveText(m *turnpost.Move) string {
	switch {
	case m == nil:
		return ""
	case len(m.Roll) == 2 && m.Kind != "roll":
		return fmt.Sprintf("%d-%d: %s", m.Roll[0], m.Roll[1], m.Text)
	}
	return m.Text
}

// listed joins some items as a sentence does: "a, b and c".
func listed(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// either returns one of two texts, for a choice in the middle of a sentence.
func either(condition bool, ifTrue, ifFalse string) string {
	if condition {
		return ifTrue
	}
	return ifFalse
}
