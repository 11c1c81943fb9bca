package api_test

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/turnpost/turnpost/cmd/turnpost/app"
	"github.com/turnpost/turnpost/events/health"
	"github.com/turnpost/turnpost/events/heartbeat"
)

// An expiring certificate is an automatic one whose end a test sets.
type expiring struct {
	at atomic.Pointer[time.Time]
}

func (e *expiring) State() health.Certificate {
	return health.Certificate{Domain: "club.test", Automatic: true, ExpiresAt: *e.at.Load()}
}

func TestNoClockRunsWhileTheCertificateHasLapsed(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		source := &expiring{}
		source.at.Store(new(time.Now().Add(2 * time.Minute)))
		s := newServer(t, func(c *config) {
			c.Certificate, c.Outages = source.State, heartbeat.Limits{Stall: 5 * time.Second, Outage: time.Minute}
		})
		game := s.table(`{"variant": "chess", "time_control": {"kind": "per_move", "seconds": 600}}`)
		game.play("e4", "e5")
		stop := app.Start(s.app.Heartbeat.Run, s.app.Deadlines.Run)
		defer stop()

		time.Sleep(20 * time.Minute)
		game.white.post(game.path+"/moves", `{"move": "Nf3"}`).refused(503, "unavailable")
		source.at.Store(new(time.Now().Add(day)))
		time.Sleep(7 * time.Minute) // of the 8 that were left
		game.white.get(game.path).shows(`{"status": "playing"}`)
		time.Sleep(2 * time.Minute)
		game.white.get(game.path).shows(`{"status": "finished"}`)
	})
}
