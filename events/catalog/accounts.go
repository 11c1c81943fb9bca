package catalog

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/runner"
)

// Accounts has a stream for each player, by the player's id.
var Accounts = define("account", Personal, account.Evolve,
	event[account.Registered]("account.registered.v1", disclosure{operator: only(publicProfile), owner: only(ownProfile)}),
	event[account.TokenIssued]("account.token_issued.v1", public),
	event[account.TokenRevoked]("account.token_revoked.v1", public),
	event[account.Granted]("account.granted.v1", private),
	event[account.SettingsChanged]("account.settings_changed.v1", partly(publicSettings)),
	event[account.EmailChanged]("account.email_changed.v1", private),
	event[account.EmailProposed]("account.email_proposed.v1", private),
	event[account.EmailConfirmed]("account.email_confirmed.v1", private),
	event[account.LinkRequested]("account.link_requested.v1", disclosure{operator: only(linkPurpose), owner: only(linkPurpose)}),
	event[account.PasswordChanged]("account.password_changed.v1", credential),
	event[account.ResetGranted]("account.reset_granted.v1", credential),
	event[account.Welcomed]("account.welcomed.v1", credential),
	event[account.Blocked]("account.blocked.v1", private),
	event[account.Unblocked]("account.unblocked.v1", private),
	event[account.PushSubscribed]("account.push_subscribed.v1", disclosure{operator: only(pushID), owner: only(withoutKeys)}),
	event[account.PushUnsubscribed]("account.push_unsubscribed.v1", public),
	event[account.CalendarIssued]("account.calendar_issued.v1", credential),
	event[account.CalendarRevoked]("account.calendar_revoked.v1", public),
	event[account.Erased]("account.erased.v1", public),
	event[account.Restored]("account.restored.v1", public),
)

func publicProfile(e account.Registered) any {
	return map[string]any{"id": e.ID, "username": e.Username, "display_name": e.DisplayName, "bot": e.Bot}
}

func ownProfile(e account.Registered) any {
	return account.Registered{ID: e.ID, Username: e.Username, DisplayName: e.DisplayName, Email: e.Email, Bot: e.Bot, Imported: e.Imported}
}

func publicSettings(e account.SettingsChanged) any {
	return account.SettingsChanged{
		AutoRoll: e.AutoRoll, AutoBearOff: e.AutoBearOff, AutoVacation: e.AutoVacation,
		PlayForcedMoves: e.PlayForcedMoves, Mail: e.Mail, TimeZone: e.TimeZone, DigestHour: e.DigestHour,
		DisplayName: e.DisplayName, Language: e.Language,
	}
}

func linkPurpose(e account.LinkRequested) any {
	return map[string]account.Purpose{"purpose": e.Purpose}
}

func pushID(e account.PushSubscribed) any {
	return map[string]string{"id": e.ID}
}

func withoutKeys(e account.PushSubscribed) any {
	return map[string]string{"id": e.ID, "token": e.Token, "endpoint": e.Endpoint}
}

// IsErasure reports whether a record erases its player. It is the one record of theirs that is not redacted.
func IsErasure(record events.Record) bool {
	_, erases := record.Events[0].(account.Erased)
	return erases
}

// An AccountRunner runs the commands of accounts.
type AccountRunner = runner.Runner[account.State, account.Command, account.Event]

func newAccountRunner(log events.Log) *AccountRunner {
	decide := func(_ context.Context, s account.State, c account.Command, _ string, now time.Time) ([]account.Event, error) {
		return account.Decide(s, c, account.Facts{Now: now})
	}
	return runner.New(log, Accounts, decide)
}
