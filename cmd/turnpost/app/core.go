// Package app puts the parts of turnpost together. It is the only place that does, for the program and for the tests alike.
//
// A [Core] takes commands and answers queries. A [Server] adds the API and the work that goes on beside it.
package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/turnpost/turnpost/api/auth"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/cluster"
	"github.com/turnpost/turnpost/events/health"
	"github.com/turnpost/turnpost/events/heartbeat"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/events/local"
	"github.com/turnpost/turnpost/events/replica"
	"github.com/turnpost/turnpost/events/store"
	"github.com/turnpost/turnpost/projections"
	"github.com/turnpost/turnpost/projections/facts"
	"github.com/turnpost/turnpost/projections/scheduler"
	"github.com/turnpost/turnpost/projections/subscription"
)

// Config is what a [Core] is made from.
type Config struct {
	// Cluster is nil on a single machine.
	Cluster *cluster.Config
	// Outages says which gaps in service stop the clocks.
	Outages heartbeat.Limits
	// VacationAllowance is a player's for a year.
	VacationAllowance time.Duration
	// Certificate is nil if the server has no TLS of its own.
	Certificate func() health.Certificate
	Logger      *slog.Logger
}

// A Core is the log, the aggregates' runners and the read models of one data directory. Nothing in it runs by itself.
type Core struct {
	catalog.Runners
	Server *catalog.ServerRunner

	Store   *store.Store
	Log     store.Log
	Keys    keys.Keys
	Reads   *projections.Reads
	Feed    *subscription.Feed
	Changes *subscription.Dispatcher

	Heartbeat *heartbeat.Monitor
	Deadlines scheduler.Deadlines
	Jobs      *scheduler.Jobs

	config Config
}

// Open opens a data directory, making it if need be. On a node of a cluster, it returns once that has caught up.
func Open(ctx context.Context, directory string, config Config) (*Core, error) {
	projector := projections.New()
	s, err := store.Open(ctx, directory, projector)
	if err != nil {
		return nil, err
	}
	log, err := openLog(ctx, s, config.Cluster)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", directory, err), s.Close())
	}
	core, err := NewCore(ctx, s, log, projector, config)
	if err != nil {
		return nil, errors.Join(err, log.Close())
	}
	return core, nil
}

func openLog(ctx context.Context, s *store.Store, config *cluster.Config) (store.Log, error) {
	if config == nil {
		return local.New(ctx, s)
	}
	return replica.Join(ctx, s, *config)
}

// NewCore is [Open] for a store that was opened with some projector, and its log.
func NewCore(ctx context.Context, s *store.Store, log store.Log, projector *projections.Projector, config Config) (*Core, error) {
	c := &Core{
		Server:  catalog.NewServerRunner(log),
		Store:   s,
		Log:     log,
		Reads:   projector.Reads(s),
		Feed:    subscription.NewFeed(s.DB()),
		Changes: projector.Dispatcher(),
		config:  config,
	}
	var err error
	c.Keys, err = keys.Load(ctx, c.Server)
	if err != nil {
		return nil, err
	}
	c.Heartbeat = heartbeat.NewMonitor(heartbeat.Config{
		Log: log, DB: s.DB(), Server: c.Server, Limits: config.Outages, DueBy: c.Reads.Games.DueBy, Logger: config.Logger,
		Reachable: func() error { return c.Certificate().Lapsed() },
	})
	source := facts.From(c.Reads)
	autoVacations := &scheduler.AutoVacations{Reads: c.Reads}
	c.Runners = catalog.NewRunners(log, catalog.Facts{
		Games:             c.Heartbeat.Guard(autoVacations.Guard(source.Game)),
		GameSnapshots:     c.Reads.Games.Snapshot,
		Tournaments:       c.Heartbeat.GuardClosing(source.Tournament),
		VacationAllowance: config.VacationAllowance,
	})
	autoVacations.Runner = c.Vacations
	c.Deadlines = scheduler.Deadlines{Feed: c.Feed, Games: c.Reads.Games, Runner: c.Games, Logger: config.Logger}
	c.Jobs = &scheduler.Jobs{
		Log: log, DB: s.DB(), Feed: c.Feed, Projector: projector, Reads: c.Reads, Runners: c.Runners, Logger: config.Logger,
	}
	return c, nil
}

// Certificate returns the state of the server's certificate, which is the zero one if it has no TLS of its own.
func (c *Core) Certificate() health.Certificate {
	if c.config.Certificate == nil {
		return health.Certificate{}
	}
	return c.config.Certificate()
}

// DirectorLinks returns what makes the link for a club that has no director.
func (c *Core) DirectorLinks() auth.DirectorLinks {
	return auth.DirectorLinks{Keys: c.Keys, Club: c.Club, Players: c.Reads.Players}
}

// Ready reports why the log cannot be served from, if it cannot.
func (c *Core) Ready(ctx context.Context) error {
	_, err := c.Store.After(ctx, 0, 1)
	return errors.Join(err, c.Log.CatchUp(ctx), c.Certificate().Lapsed())
}

// Close closes the log and gives up its directory.
func (c *Core) Close() error {
	return c.Log.Close()
}
