// Package api serves openapi.yaml: it turns HTTP requests into commands and queries, and their results into answers.
// It is for the server only. Clients have libraries of their own.
//
// This package only connects the parts, which are under internal/. A request passes through middleware to one of the
// handler groups, such as games, accounts and tournaments. The groups never import one another. They share
// request (the caller and the input), query (reads), view (the answers' shapes) and live (long polls and streams).
package api

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/alexedwards/argon2id"

	"github.com/turnpost/turnpost/api/internal/middleware"
	"github.com/turnpost/turnpost/api/internal/notifications"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/health"
	"github.com/turnpost/turnpost/events/heartbeat"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/events/store"
	"github.com/turnpost/turnpost/projections"
	"github.com/turnpost/turnpost/projections/delivery"
	"github.com/turnpost/turnpost/projections/delivery/mail"
	"github.com/turnpost/turnpost/projections/delivery/push"
	"github.com/turnpost/turnpost/projections/delivery/webhook"
	"github.com/turnpost/turnpost/projections/inbox"
	"github.com/turnpost/turnpost/projections/scheduler"
	"github.com/turnpost/turnpost/projections/subscription"
)

// Config is what the API is made from.
type Config struct {
	catalog.Runners
	Options
	Reads *projections.Reads
	Store *store.Store
	// CatchUp returns once reads see every write that has been acknowledged. It is called before a player's request is handled.
	CatchUp func(context.Context) error
	Keys    keys.Keys
	Log     *slog.Logger

	Heartbeat *heartbeat.Monitor
	// Jobs runs the jobs that a request has queued before it is answered, so that the answer shows their work.
	Jobs *scheduler.Jobs
	// Notifier wakes the streams, and ends them when it stops.
	Notifier *subscription.Notifier
	// WebhookChannel delivers to webhooks, and knows how each delivery went.
	WebhookChannel *webhook.Channel
	PushChannel    *push.Channel
	SendsMail      bool
	// MailChannel is nil unless the server sends mail.
	MailChannel *mail.Channel
	Outbox      *delivery.Outbox
	Machine     health.Machine
	// VacationAllowance must be the one that the vacations' runner was made with.
	VacationAllowance time.Duration
}

// Options are the parts of a [Config] that the program chooses.
type Options struct {
	// PublicURL is where players reach the server, if the operator has said.
	PublicURL string
	// ListAccessChanges saves the changes to players' access beside the backups.
	// It is called before the answer to each request that can make such a change.
	ListAccessChanges func(context.Context)
	// PasswordCost is the cost of hashing a new password. Nil gives the default.
	PasswordCost *argon2id.Params
	// Version is the server's version, for clients to see.
	Version string
	// NATSURLs are where players reach NATS. A host that stands for all interfaces is shown as the API's own.
	NATSURLs []string
	// NATSWebSocket serves NATS on the API's port, unless it is nil.
	NATSWebSocket http.Handler
	// Web has the handlers of the web client, by path. Each one except "/" also serves everything under its path.
	Web map[string]http.Handler
	// Ready reports why the server cannot serve, if it cannot.
	Ready       func(context.Context) error
	NoRateLimit bool
	// AllowBackupDownload lets directors download the last backup, and with it every secret of the server.
	AllowBackupDownload bool
	// Proxies are the addresses whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
}

// LimitConnections returns a listener that limits the open connections, in all and from each address that is not a proxy's.
func LimitConnections(listener net.Listener, proxies []netip.Prefix) net.Listener {
	return middleware.LimitConnections(listener, proxies)
}

// ConnContext is the [http.Server.ConnContext] for that listener.
func ConnContext(ctx context.Context, conn net.Conn) context.Context {
	return middleware.WithConn(ctx, conn)
}

// Quiet marks the context of a request from the server itself, whose reads are logged only at the debug level.
func Quiet(ctx context.Context) context.Context {
	return middleware.Quiet(ctx)
}

// EncodeNotification returns the JSON that the inbox shows for a notification, so that the other channels can send the same.
func EncodeNotification(notification inbox.Notification) ([]byte, error) {
	return notifications.Encode(notification)
}
