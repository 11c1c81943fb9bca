package account

import (
	"time"

	"github.com/turnpost/turnpost/domain/refusal"
)

// ownBotLifetime is that of the token of a bot that the server runs.
const ownBotLifetime = 366 * 24 * time.Hour

// ErrNotOwnBot is the answer where a player has taken the name that the server wants for a bot.
var ErrNotOwnBot = refusal.New(refusal.UsernameTaken, "username_taken", "a player has the bot's name")

// RunOwnBot leaves a bot that the server runs with an account, and with a newest token that works.
// The account has no password, so no one else can log in to it.
type RunOwnBot struct {
	ID, Username, Token string
}

func (c RunOwnBot) decide(s State, facts Facts) ([]Event, error) {
	token := Token{ID: c.Token, Scope: ScopePlay, Lifetime: ownBotLifetime}
	switch {
	case s.Erased:
		return nil, ErrNotOwnBot
	case !s.Exists():
		return Register{ID: c.ID, Username: c.Username, Bot: true, Token: token}.decide(s, facts)
	case !s.ownBot:
		return nil, ErrNotOwnBot
	case len(s.LiveTokens(facts.Now)) == 0:
		return []Event{token.issue(facts.Now)}, nil
	}
	return nil, nil
}
