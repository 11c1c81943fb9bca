package catalog

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/runner"
)

// ClubID is the id of the server's one club.
const ClubID = ""

// Club has one stream, with the directors, the suspensions and the invitations. The operator sees no invitation's code.
var Club = define("club", Common, club.Evolve,
	event[club.Appointed]("club.appointed.v1", public),
	event[club.DirectorLinkUsed]("club.director_link_used.v1", public),
	event[club.Dismissed]("club.dismissed.v1", public),
	event[club.Suspended]("club.suspended.v1", public),
	event[club.Reinstated]("club.reinstated.v1", public),
	event[club.Muted]("club.muted.v1", public),
	event[club.Unmuted]("club.unmuted.v1", public),
	event[club.NameCleared]("club.name_cleared.v1", public),
	event[club.BioCleared]("club.bio_cleared.v1", public),
	event[club.ReportClosed]("club.report_closed.v1", secret),
	event[club.ResetGranted]("club.reset_granted.v1", public),
	event[club.MembersImported]("club.members_imported.v1", public),
	event[club.RatingStarted]("club.rating_started.v1", public),
	event[club.MembersExported]("club.members_exported.v1", public),
	event[club.MemberErased]("club.member_erased.v1", public),
	event[club.BackupDownloaded]("club.backup_downloaded.v1", public),
	event[club.RegistrationSet]("club.registration_set.v1", public),
	event[club.AnnouncementRemoved]("club.announcement_removed.v1", public),
	event[club.Invited]("club.invited.v1", partly(func(e club.Invited) any {
		return map[string]any{"director": e.Director, "uses": e.Uses, "expires_at": e.ExpiresAt}
	})),
	event[club.InvitationRevoked]("club.invitation_revoked.v1", partly(func(e club.InvitationRevoked) any { return e.Act })),
	event[club.Admitted]("club.admitted.v1", partly(func(e club.Admitted) any { return onlyPlayer(e.Player) })),
	event[club.AdmissionUndone]("club.admission_undone.v1", partly(func(e club.AdmissionUndone) any { return onlyPlayer(e.Player) })),
)

func onlyPlayer(id string) any { return map[string]string{"player": id} }

// A ClubRunner runs the commands of the club.
type ClubRunner = runner.Runner[club.State, club.Command, club.Event]

func newClubRunner(log events.Log) *ClubRunner {
	return runner.New(log, Club, func(_ context.Context, s club.State, c club.Command, _ string, now time.Time) ([]club.Event, error) {
		return club.Decide(s, c, now)
	})
}
