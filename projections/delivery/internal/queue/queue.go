// Package queue decides which notifications a recipient is sent next, and when.
//
// A program is sent each one at once. A person is not told of a turn that they are in the midst of, and is left alone in their quiet hours.
package queue

import (
	"context"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/projections"
	"github.com/turnpost/turnpost/projections/delivery"
	"github.com/turnpost/turnpost/projections/delivery/internal/prose"
	"github.com/turnpost/turnpost/projections/inbox"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/subscription"
)

const (
	// lookAhead is how much of an inbox is read for one delivery.
	lookAhead = 10
	// midTurn is how long a player counts as still at the board after a move that brought the turn straight back.
	midTurn = 15 * time.Minute
)

// A Queue is what one recipient has yet to be sent.
type Queue struct {
	Outbox *delivery.Outbox
	Reads  *projections.Reads
	To     outbox.Recipient
	// Revision is that of the recipient's settings, and Since the cursor after which they are owed notifications.
	Revision int64
	Since    notification.Cursor
	// Wants chooses the kinds that are sent. If it is nil, all are.
	Wants func(notification.Kind) bool
	// ForProgram is set if no person reads what is sent. A bot's queue counts as such too.
	ForProgram bool
}

// An Item is what is to be sent next.
type Item struct {
	// Notifications are those of one command, in order. There are none if nothing is to be sent now.
	Notifications []inbox.Notification
	// To and Progress are the cursor to save once they are dealt with, and how that stands.
	To       outbox.Recipient
	Progress outbox.Progress
	// Ready is when they could first be sent.
	Ready time.Time
}

// Last returns the last of its notifications.
func (i Item) Last() inbox.Notification {
	return i.Notifications[len(i.Notifications)-1]
}

// Next returns the next item. If that is empty, it also returns how soon to ask again, as a [subscription.Step] does.
func (q Queue) Next(ctx context.Context) (Item, time.Duration, error) {
	player, err := q.Reads.Players.Get(ctx, q.To.Player)
	if err != nil {
		return Item{}, 0, err
	}
	progress, err := q.Outbox.Progress(ctx, q.To, q.Revision)
	if err != nil {
		return Item{}, 0, err
	}
	return q.NextFrom(ctx, player, progress)
}

// NextFrom is [Queue.Next] for a caller that has already read the recipient's player and progress.
func (q Queue) NextFrom(ctx context.Context, player players.Player, progress outbox.Progress) (Item, time.Duration, error) {
	after, person := progress.Done.Later(q.Since), !q.ForProgram && !player.Bot
	pending, err := q.Reads.Inbox.After(ctx, player.ID, after, lookAhead)
	if err != nil || len(pending) == 0 {
		return Item{}, subscription.Idle, err
	}
	if end := QuietUntil(player, time.Now()); person && end.After(time.Now()) {
		return q.nextUrgent(ctx, after, end)
	}
	if wait := delivery.UntilRetry(progress); wait > 0 {
		return Item{}, wait, nil
	}
	last, more := pending[len(pending)-1], len(pending) == lookAhead
	if pending = slices.DeleteFunc(pending, func(n inbox.Notification) bool { return !q.wants(n) }); len(pending) == 0 {
		return q.passOver(ctx, q.To, progress, last)
	}
	first := pending[0]
	item := Item{To: q.To, Progress: progress, Ready: first.At}
	atTheBoard := person && cameBack(first)
	if atTheBoard {
		// Whoever has left without seeing the turn is told after all. It goes early if other news would otherwise wait behind it.
		alone := !more && !slices.ContainsFunc(pending, func(n inbox.Notification) bool { return !cameBack(n) })
		wait := time.Until(first.At.Add(midTurn))
		if alone && wait > 0 && wait <= midTurn {
			return Item{}, wait, nil
		}
		item.Ready = time.Now().Add(min(0, wait))
	}
	if person {
		item.Ready = QuietUntil(player, item.Ready)
	}
	if atTheBoard || item.Ready.After(first.At) { // it was held back, and may be old news by now
		if told, err := prose.Gather(ctx, q.Reads, first); err != nil {
			return Item{}, 0, err
		} else if told.Stale() {
			return q.passOver(ctx, q.To, progress, first)
		}
	}
	item.Notifications = slices.DeleteFunc(pending, func(n inbox.Notification) bool { return n.Cursor.Record != first.Cursor.Record })
	return item, 0, nil
}

func (q Queue) wants(n inbox.Notification) bool {
	return q.Wants == nil || q.Wants(n.Kind)
}

// passOver moves a cursor past a notification that is not sent.
func (q Queue) passOver(
	ctx context.Context, to outbox.Recipient, progress outbox.Progress, n inbox.Notification,
) (Item, time.Duration, error) {
	return Item{}, 0, q.Outbox.Save(ctx, to, delivery.Advanced(progress, n.Cursor))
}

// cameBack reports whether a player has the turn from a move of their own, which the server has answered for the opponent.
func cameBack(n inbox.Notification) bool {
	return n.Kind == notification.YourTurn && n.Actor.ID == n.Recipient.ID && n.Game.LastMove != nil
}
