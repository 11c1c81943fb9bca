package view

import (
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/projections/inbox"
)

// Notification shows a notification, on every channel.
func Notification(n inbox.Notification) oas.Notification {
	shown := oas.Notification{
		ID: n.ID, Type: string(n.Kind), At: n.At,
		Data: oas.NotificationData{
			Reason: OrNil(n.Data.Reason), Level: OrNil(string(n.Data.Level)), Scored: result(n.Data.Scored), Seconds: OrNil(n.Data.Seconds),
			Webhook: OrNil(n.Data.Webhook), Tournament: OrNil(n.Data.Tournament), BackupAt: OrNil(n.Data.BackupAt),
			Until: OrNil(n.Data.Until), Announcement: OrNil(n.Data.Announcement), Node: OrNil(n.Data.Node),
			Explanation: OrNil(n.Data.Explanation),
		},
	}
	if n.Game.ID != "" {
		shown.Game = &oas.GameGlance{
			ID: n.Game.ID, Variant: n.Game.Variant, Version: n.Game.Version, Position: n.Game.Position,
			Deadline: OrNil(n.Game.Deadline), LastMove: lastMove(n.Game.LastMove), Result: result(n.Game.Result),
		}
	}
	if n.Actor.ID != "" {
		shown.Actor = &oas.Actor{ID: n.Actor.ID, Username: OrNil(n.Actor.Username), Director: n.Actor.Director}
	}
	return shown
}

// ReadMark shows how far a player has read, given the ids of the last notification that is read and of the last of all.
func ReadMark(through, latest string, unread int) oas.ReadMark {
	return oas.ReadMark{Through: OrNil(through), Latest: OrNil(latest), Unread: unread}
}
