package app

import (
	"context"
	"net/http"

	"github.com/turnpost/turnpost/api"
	"github.com/turnpost/turnpost/events/health"
	"github.com/turnpost/turnpost/projections/delivery"
	"github.com/turnpost/turnpost/projections/delivery/mail"
	"github.com/turnpost/turnpost/projections/delivery/push"
	"github.com/turnpost/turnpost/projections/delivery/webhook"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/subscription"
)

// ServerConfig is what a [Server] needs beside its core.
type ServerConfig struct {
	api.Options
	// Relay is nil if no mail is to be sent.
	Relay                *mail.Relay
	WebhooksAllowPrivate bool
	// WebhookNetwork is the real one unless given.
	WebhookNetwork webhook.Network
	// Machine is given its certificate by the core.
	Machine health.Machine
}

// A Server is a core, its API and its channels.
type Server struct {
	*Core
	Handler  http.Handler
	Notifier *subscription.Notifier
	// Channels are the tasks that deliver webhooks, web push and mail.
	Channels []Task
	// Monitor has the directors told when the machine needs them.
	Monitor health.Monitor
}

// NewServer returns a server whose tasks have not started.
func NewServer(core *Core, config ServerConfig) (*Server, error) {
	logger := core.config.Logger
	outbox := delivery.NewOutbox(core.Log, core.Store.DB(), core.Changes, logger)
	webhooks := webhook.New(webhook.Config{
		Outbox: outbox, Reads: core.Reads, Runner: core.Webhooks, Encode: api.EncodeNotification, Logger: logger,
		PublicURL: config.PublicURL, AllowPrivate: config.WebhooksAllowPrivate, Network: config.WebhookNetwork,
	})
	pushes := push.New(push.Config{
		Outbox: outbox, Reads: core.Reads, Runner: core.Accounts, Keys: core.Keys, Logger: logger,
		PublicURL: config.PublicURL, AllowPrivate: config.WebhooksAllowPrivate, Network: config.WebhookNetwork,
	})
	s := &Server{Core: core, Notifier: subscription.NewNotifier(core.Changes), Channels: []Task{webhooks.Run, pushes.Run}}
	var mails *mail.Channel
	if config.Relay != nil {
		mails = mail.New(mail.Config{
			Outbox: outbox, Reads: core.Reads, Keys: core.Keys, Relay: config.Relay, PublicURL: config.PublicURL, Logger: logger,
		})
		s.Channels = append(s.Channels, mails.Run)
	}

	config.Machine.Certificate = core.Certificate
	s.Monitor = health.Monitor{
		Machine: config.Machine, Runner: core.Troubles, Log: logger,
		Directors: func(ctx context.Context) ([]string, error) { return players.Directors(ctx, core.Store.DB().Readers) },
	}

	var err error
	s.Handler, err = api.New(api.Config{
		Options: config.Options, Runners: core.Runners, Reads: core.Reads, Store: core.Store, CatchUp: core.Log.CatchUp, Keys: core.Keys,
		Heartbeat: core.Heartbeat, Jobs: core.Jobs, Notifier: s.Notifier, WebhookChannel: webhooks, PushChannel: pushes,
		MailChannel: mails, Outbox: outbox, Machine: config.Machine,
		SendsMail: config.Relay != nil, VacationAllowance: core.config.VacationAllowance, Log: logger,
	})
	return s, err
}

// Start starts the server's tasks, when it is about to take requests. The leader's tasks run beside its channels, on one node only.
//
// Clocks and streams stop as soon as the context ends, so that no clock runs while requests are refused, and no stream holds up the stop.
// The rest goes on until stop is called, after the last request.
func (s *Server) Start(ctx context.Context, leadersTasks ...Task) (stop func()) {
	s.Heartbeat.Beat(ctx)
	stopEarly := Start(s.Heartbeat.Run, s.Deadlines.Run, func(ctx context.Context) { s.Notifier.Run(ctx, s.config.Logger) })
	context.AfterFunc(ctx, stopEarly)
	stopLate := Start(s.Jobs.Run, s.Monitor.Run, func(ctx context.Context) {
		s.Log.Lead(ctx, func(ctx context.Context) { run(ctx, append(leadersTasks, s.Channels...)) })
	})
	return func() {
		stopLate()
		stopEarly()
	}
}
