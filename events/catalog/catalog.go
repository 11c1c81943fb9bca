// Package catalog lists the aggregates. Each has one file, with a descriptor that names its streams and its events, and says
// whose they are and who may see them. Storage, erasure, encryption, verify and the exports all work from these descriptors.
package catalog

import (
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/runner"
)

// All are the descriptors, in the order in which a player's export has their streams.
var All = []Descriptor{
	Accounts, Webhooks, Chats, Announcements, Reports, Vacations, Inboxes, Games, Tournaments, Club, Identity, Devices, Troubles, Server,
}

// Runners has the runner of each aggregate but the server, whose commands come before the others can run.
type Runners struct {
	Accounts    *AccountRunner
	Webhooks    *WebhookRunner
	Chats       *ChatRunner
	Reports     *ReportRunner
	Vacations   *VacationRunner
	Inboxes     *InboxRunner
	Games       *GameRunner
	Tournaments *TournamentRunner
	Club        *ClubRunner
	Devices     *DeviceRunner
	Troubles    *TroubleRunner

	Identity      *IdentityRunner
	Announcements *AnnouncementRunner

	all []cache
}

// A cache is a runner, as far as it keeps states in memory.
type cache interface {
	Evict(chosen func(stream string) bool)
}

// Facts are what decisions take from outside their own streams.
type Facts struct {
	Games GameFacts
	// GameSnapshots may be nil, and every game that is not in memory is then replayed.
	GameSnapshots runner.Snapshots[game.State]
	Tournaments   TournamentFacts
	// VacationAllowance is a player's for a year.
	VacationAllowance time.Duration
}

// NewRunners returns the runners of a log, which a process must call only once.
func NewRunners(log events.Log, facts Facts) Runners {
	var all []cache
	r := Runners{
		Accounts:    listed(&all, newAccountRunner(log)),
		Webhooks:    listed(&all, newWebhookRunner(log)),
		Chats:       listed(&all, newChatRunner(log)),
		Reports:     listed(&all, newReportRunner(log)),
		Vacations:   listed(&all, newVacationRunner(log, facts.VacationAllowance)),
		Inboxes:     listed(&all, newInboxRunner(log)),
		Games:       listed(&all, newGameRunner(log, facts.Games, facts.GameSnapshots)),
		Tournaments: listed(&all, newTournamentRunner(log, facts.Tournaments)),
		Club:        listed(&all, newClubRunner(log)),
		Devices:     listed(&all, newDeviceRunner(log)),

		Identity:      listed(&all, newIdentityRunner(log)),
		Announcements: listed(&all, newAnnouncementRunner(log)),
		Troubles:      listed(&all, newTroubleRunner(log)),
	}
	r.all = all
	return r
}

func listed[R cache](all *[]cache, runner R) R {
	*all = append(*all, runner)
	return runner
}

// Evict drops from memory the aggregates that a player's erasure has redacted.
func (r Runners) Evict(player string) {
	theirs := func(stream string) bool {
		owner, personal := Owner(stream)
		return personal && owner == player
	}
	for _, runner := range r.all {
		runner.Evict(theirs)
	}
}
