package projections

import "github.com/turnpost/turnpost/domain/game"

// NotificationTypes are all the types that a notification can have.
var NotificationTypes = []string{
	"challenge", "game_started", "your_turn", "draw_offered", "draw_declined", "concession_offered", "concession_declined",
	"takeback_offered", "takeback_accepted", "takeback_declined", "deadline_near", "flag_fell", "time_given", "message",
	"game_scored", "game_finished", "game_cancelled", "webhook_disabled",
}

// A notice is the decision to tell a player something.
type notice struct {
	player string
	// kind is the notification's type, which ends its NATS subject.
	kind string
	data NotificationData
}

// notices decides who is told what about a change. It must give a player at most
// one notice of each kind, since a notification's id is made from those and the record.
func (c gameChange) notices() []notice {
	g := c.after.game
	var all []notice
	tell := func(kind string, data NotificationData, players ...string) {
		for _, player := range players {
			if player != "" {
				all = append(all, notice{player, kind, data})
			}
		}
	}
	var none NotificationData
	for _, event := range c.events {
		switch event := event.(type) {
		case game.Challenged:
			tell("challenge", none, g.Opponent)
		case game.Accepted:
			tell("game_started", none, g.Challenger, g.Opponent)
		case game.DrawOffered:
			if !g.Over() { // automatic replies to the move that it came with can end the game
				tell("draw_offered", none, g.Players.Of(event.Side.Other()))
			}
		case game.DrawDeclined:
			tell("draw_declined", none, g.Players.Of(event.Side.Other()))
		case game.ConcessionOffered:
			tell("concession_offered", NotificationData{Level: event.Level}, g.Players.Of(event.Side.Other()))
		case game.ConcessionDeclined:
			tell("concession_declined", none, g.Players.Of(event.Side.Other()))
		case game.TakebackOffered:
			tell("takeback_offered", none, g.Players.Of(event.Side.Other()))
		case game.TakebackDeclined:
			tell("takeback_declined", none, g.Players.Of(event.Side.Other()))
		case game.TakebackAccepted:
			tell("takeback_accepted", none, g.ToMove())
		case game.Reminded:
			tell("deadline_near", none, g.ToMove())
		case game.FlagFell:
			tell("flag_fell", none, g.Challenger, g.Opponent)
		case game.TimeGiven:
			tell("time_given", NotificationData{Seconds: int(event.Gift.Duration().Seconds())}, g.Players.Of(event.To))
		case game.NextGameStarted:
			tell("game_scored", NotificationData{Scored: &g.Scored[len(g.Scored)-1].Outcome}, g.Challenger, g.Opponent)
		case game.Cancelled:
			for _, player := range []string{g.Challenger, g.Opponent} {
				if player != c.record.Actor {
					tell("game_cancelled", NotificationData{Reason: string(event.Reason)}, player)
				}
			}
		}
	}
	if c.beginsTurn() {
		tell("your_turn", none, g.ToMove())
	}
	if g.Status == game.StatusFinished && c.before.Status != game.StatusFinished {
		tell("game_finished", none, g.Challenger, g.Opponent)
	}
	return all
}

// beginsTurn reports whether the change leaves a player to move in a new position,
// other than in the middle of their own turn, after a huff or a roll that they sent themselves.
func (c gameChange) beginsTurn() bool {
	g := c.after.game
	if g.Status != game.StatusPlaying || g.PositionVersion == c.before.PositionVersion {
		return false
	}
	var last game.Moved
	for _, event := range c.events {
		if moved, ok := event.(game.Moved); ok {
			last = moved
		}
	}
	return last.Auto != "" || !last.Move.Kind.Continues()
}
