package auth

import (
	"context"
	"crypto/subtle"
	"strings"

	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/projections/players"
)

// DirectorLinks makes and checks the link by which a club that has no director gets one.
// Nothing is stored for a link. It follows from the log, so it is the same on every node and after a restart.
type DirectorLinks struct {
	Keys    keys.Keys
	Club    *catalog.ClubRunner
	Players *players.Reader
}

// Token returns the secret of the link, or nothing while the club has a director.
func (l DirectorLinks) Token(ctx context.Context) (string, error) {
	token, _, err := l.current(ctx)
	return token, err
}

// Check returns the command that makes a player a director, if a token is that of the link.
func (l DirectorLinks) Check(ctx context.Context, token, player string) (club.UseDirectorLink, error) {
	wanted, appointments, err := l.current(ctx)
	if err != nil {
		return club.UseDirectorLink{}, err
	}
	if wanted == "" || subtle.ConstantTimeCompare([]byte(strings.ToLower(strings.TrimSpace(token))), []byte(wanted)) != 1 {
		return club.UseDirectorLink{}, club.ErrBadDirectorLink
	}
	return club.UseDirectorLink{Player: player, Appointments: appointments}, nil
}

func (l DirectorLinks) current(ctx context.Context) (token string, appointments int, err error) {
	state, err := l.Club.State(ctx, catalog.ClubID)
	if err != nil {
		return "", 0, err
	}
	for _, id := range state.Directors() {
		if director, _, err := l.Players.Find(ctx, id); err != nil || !director.Erased {
			return "", 0, err
		}
	}
	return l.Keys.DirectorToken(state.Appointments()), state.Appointments(), nil
}
