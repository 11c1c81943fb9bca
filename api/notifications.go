package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/projections"
)

func (h *handlers) ListNotifications(ctx context.Context, r oas.ListNotificationsRequestObject) (oas.ListNotificationsResponseObject, error) {
	player := callOf(ctx).player
	// A cursor is a notification's id, and goes on from an after that the first page was asked with.
	after, err := h.Reads.Locate(ctx, player, cmp.Or(value(r.Params.Cursor), value(r.Params.After)))
	if err == nil && value(r.Params.Unread) {
		var mark projections.Mark
		mark, err = h.Reads.Mark(ctx, player)
		after = after.Later(mark.Place)
	}
	if err != nil {
		return nil, err
	}
	read := func() (list oas.ListNotifications200JSONResponse, err error) {
		size := pageSize(r.Params.Limit)
		notifications, err := h.Reads.Inbox(ctx, player, after, size+1)
		if len(notifications) > size {
			notifications, list.Next = notifications[:size], &notifications[size-1].ID
		}
		list.Data = view.Each(notifications, view.Notification)
		return list, err
	}
	list, err := read()
	if err != nil || len(list.Data) > 0 || value(r.Params.Wait) == 0 {
		return list, err
	}
	return h.longPoll(ctx, time.Now().Add(time.Duration(*r.Params.Wait)*time.Second), read), nil
}

// longPoll answers with the first page that is not empty. When the time is up or the server stops, it answers with one that is.
func (h *handlers) longPoll(ctx context.Context, until time.Time, read func() (oas.ListNotifications200JSONResponse, error)) lasting {
	return func(w http.ResponseWriter) error {
		watching, err := h.watch(ctx)
		if err != nil {
			return err
		}
		defer watching.end()
		_ = http.NewResponseController(w).SetWriteDeadline(until.Add(writeWithin)) // not every writer has deadlines
		list, err := read()
		for changed := true; err == nil && changed && len(list.Data) == 0; {
			if changed, err = watching.wait(ctx, until); err == nil {
				list, err = read()
			}
		}
		if err != nil && !errors.Is(err, errEnded) {
			return err
		}
		return list.VisitListNotificationsResponse(w)
	}
}

// EncodeNotification returns the body that the inbox gives a notification, for the other channels to send.
func EncodeNotification(notification projections.Notification) ([]byte, error) {
	return json.Marshal(view.Notification(notification))
}
