package catalog

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/identity"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/runner"
)

// Identity has one stream, by [ClubID], with the club's name, logo and pages.
var Identity = define("identity", Common, identity.Evolve,
	event[identity.NameSet]("identity.name_set.v1", public),
	event[identity.LogoSet]("identity.logo_set.v1", partly(func(e identity.LogoSet) any { return map[string]int{"bytes": len(e.PNG)} })),
	event[identity.AboutSet]("identity.about_set.v1", public),
	event[identity.PrivacySet]("identity.privacy_set.v1", public),
)

// An IdentityRunner runs the command that changes the club's identity.
type IdentityRunner = runner.Runner[identity.State, identity.Change, identity.Event]

func newIdentityRunner(log events.Log) *IdentityRunner {
	decide := func(_ context.Context, s identity.State, c identity.Change, _ string, _ time.Time) ([]identity.Event, error) {
		return identity.Decide(s, c)
	}
	return runner.New(log, Identity, decide)
}
