package broker

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
)

var (
	errDeadToken = errors.New("the token does not work")
	errNoRoom    = errors.New("the player has too many connections")
)

// A seat is a player's connection to an operator's NATS.
type seat struct {
	Grant
	server string
	client uint64
}

// name is what NATS knows the connection's user by, so that a later run can tell whose it is.
func (s seat) name() string {
	return s.Username + "/" + s.TokenID
}

func namedSeat(name, server string, client uint64) (s seat, isPlayer bool) {
	s = seat{server: server, client: client}
	s.Username, s.TokenID, isPlayer = strings.Cut(name, "/")
	return s, isPlayer
}

func (s seat) is(other seat) bool {
	return s.server == other.server && s.client == other.client && s.TokenID == other.TokenID
}

// A roster knows the players' connections to an operator's NATS, to count them and to close them.
// Nothing in it matters for longer than a grant lasts, so whatever it misses heals.
type roster struct {
	mu    sync.Mutex
	seats map[string][]seat // by username
	// revoked has the time until which each dead token may still have a connection.
	revoked  map[string]time.Time
	kick     func(seat)
	prunedAt time.Time
}

func newRoster() *roster {
	return &roster{seats: map[string][]seat{}, revoked: map[string]time.Time{}}
}

// reset forgets the seats, which may have emptied unseen, and takes a new way to close one.
func (r *roster) reset(kick func(seat)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	clear(r.seats)
	r.kick = kick
}

// admit seats a new connection, unless its player has too many or its token has died since it was checked.
func (r *roster) admit(s seat) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.prune()
	if _, dead := r.revoked[s.TokenID]; dead {
		return errDeadToken
	}
	r.drop(s.Username, func(other seat) bool { return other.is(s) || expired(other) })
	if len(r.seats[s.Username]) >= MaxConnections {
		return errNoRoom
	}
	r.seats[s.Username] = append(r.seats[s.Username], s)
	return nil
}

// adopt seats a connection from before the last reset, or closes it if its token has died.
func (r *roster) adopt(s seat) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, dead := r.revoked[s.TokenID]; dead {
		go r.kick(s)
	} else if !slices.ContainsFunc(r.seats[s.Username], s.is) {
		s.ExpiresAt = time.Now().Add(grantLife) // at the latest
		r.seats[s.Username] = append(r.seats[s.Username], s)
	}
}

func (r *roster) leave(s seat) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.drop(s.Username, s.is)
}

func (r *roster) revoke(tokenID string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.prune()
	r.revoked[tokenID] = time.Now().Add(grantLife)
	for _, seats := range r.seats {
		for _, s := range seats {
			if s.TokenID == tokenID {
				go r.kick(s) // apart, since it waits on the network
			}
		}
	}
}

func (r *roster) prune() {
	if time.Since(r.prunedAt) < grantLife {
		return
	}
	r.prunedAt = time.Now()
	maps.DeleteFunc(r.revoked, func(_ string, until time.Time) bool { return until.Before(r.prunedAt) })
	for username := range r.seats {
		r.drop(username, expired)
	}
}

func (r *roster) drop(username string, gone func(seat) bool) {
	if r.seats[username] = slices.DeleteFunc(r.seats[username], gone); len(r.seats[username]) == 0 {
		delete(r.seats, username)
	}
}

func expired(s seat) bool {
	return !time.Now().Before(s.ExpiresAt)
}
