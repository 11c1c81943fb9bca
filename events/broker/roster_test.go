package broker

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func annasSeat(tokenID string, client uint64) seat {
	return seat{Grant: Grant{TokenID: tokenID, Username: "anna", ExpiresAt: time.Now().Add(grantLife)}, server: "one", client: client}
}

func TestATokenThatDiesDuringItsCalloutGetsNoSeat(t *testing.T) {
	r := newRoster()
	r.revoke("old")
	if err := r.admit(annasSeat("old", 1)); !errors.Is(err, errDeadToken) {
		t.Errorf("got %v", err)
	}
}

func TestAKickThatWasMissedIsMadeAtTheNextCensus(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, kicked := newRoster(), make(chan seat, 2)
		r.revoke("old")
		r.reset(func(s seat) { kicked <- s })
		r.adopt(annasSeat("old", 1))
		r.adopt(annasSeat("new", 2))
		synctest.Wait()
		if len(kicked) != 1 || (<-kicked).client != 1 {
			t.Error("want the revoked token's connection closed, and no other")
		}
	})
}

func TestARosterForgetsAllThatIsOlderThanAGrant(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoster()
		r.revoke("old")
		for client := range uint64(MaxConnections) {
			r.adopt(annasSeat("new", client))
		}
		if err := r.admit(annasSeat("new", 100)); !errors.Is(err, errNoRoom) {
			t.Errorf("a full roster gave %v", err)
		}
		time.Sleep(grantLife + time.Second)
		if err := r.admit(annasSeat("new", 100)); err != nil || len(r.seats["anna"]) != 1 || len(r.revoked) != 0 {
			t.Errorf("got %v, with %v and %v", err, r.seats, r.revoked)
		}
	})
}
