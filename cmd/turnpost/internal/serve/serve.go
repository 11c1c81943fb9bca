// Package serve is the command that runs the server: its flags, its listeners, and the order in which its parts start and stop.
package serve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/turnpost/turnpost/api"
	"github.com/turnpost/turnpost/clients/web"
	"github.com/turnpost/turnpost/cmd/turnpost/app"
	"github.com/turnpost/turnpost/cmd/turnpost/internal/certificate"
	"github.com/turnpost/turnpost/cmd/turnpost/internal/flags"
	"github.com/turnpost/turnpost/events/backup"
	"github.com/turnpost/turnpost/events/backup/disk"
	"github.com/turnpost/turnpost/events/health"
	"github.com/turnpost/turnpost/events/store"
)

// Version is that of the program.
type Version string

// Run serves until the context ends, which is no failure even if the server has not started by then.
func (c *Command) Run(ctx context.Context, out io.Writer, version Version) error {
	signal.Ignore(syscall.SIGPIPE) // whatever read the greeting may be gone when a later link is printed
	if err := c.serve(ctx, out, version); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// serve stops its parts in the reverse of their order here, so each outlives all that use it.
func (c *Command) serve(ctx context.Context, out io.Writer, version Version) (err error) {
	tuneMemory()
	log := c.logger()
	proxies, proxiesErr := c.proxies()
	source, tlsErr := c.certificateSource(log)
	if err := errors.Join(proxiesErr, tlsErr); err != nil {
		return err
	}
	secure := certificate.TLSConfig(source)

	core, err := c.openCore(ctx, source, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, core.Close()) }()

	accountList := &backup.AccountList{Directory: c.BackupDirectory(c.Data), ChangesAfter: core.Reads.Access.After, Log: log}
	machine := health.Machine{Node: c.nodeName(), Backups: c.schedule(c.Data, log), SpaceAt: disk.SpaceAt}
	stopUpkeep, err := c.startUpkeep(ctx, core, accountList, machine.Backups)
	if err != nil {
		return err
	}
	defer stopUpkeep()

	listener, err := listen(c.Listen, proxies, secure)
	if err != nil {
		return err
	}
	defer listener.Close()
	publicURL, relay, err := c.channels(c.domainURL(listener.Addr().String()))
	if err != nil {
		return err
	}

	nats, stopNATS, err := c.startNATS(ctx, core, secure, log)
	if err != nil {
		return err
	}
	defer stopNATS()

	if acme, automatic := source.(*certificate.ACME); automatic {
		stopDomain, err := c.startDomain(ctx, acme, publicURL, proxies, log)
		if err != nil {
			return err
		}
		defer stopDomain()
	}

	options := api.Options{
		Version: string(version), PublicURL: publicURL, NATSURLs: nats.urls, NATSWebSocket: nats.webSocket,
		Web:         web.Routes(core.Reads.Identity.Name),
		NoRateLimit: c.NoRateLimit, Proxies: proxies, ListAccessChanges: accountList.Update, AllowBackupDownload: c.AllowBackupDownload,
		Ready: func(ctx context.Context) error { return errors.Join(core.Ready(ctx), nats.Ready()) },
	}
	server, err := app.NewServer(core, app.ServerConfig{
		Relay: relay, WebhooksAllowPrivate: c.WebhooksAllowPrivate, Machine: machine, Options: options,
	})
	if err != nil {
		return err
	}
	var bots []app.Task
	if !c.NoPractice {
		bots = append(bots, practice(ctx, server.Handler, core, log))
	}
	defer server.Start(ctx, bots...)()

	greeting := c.greeting(version, listener.Addr().String(), nats.urls[0])
	notice := &directorNotice{links: core.DirectorLinks(), baseURL: cmp.Or(publicURL, greeting.web), log: log}
	fmt.Fprint(out, greeting.String()+notice.next(ctx))
	defer app.Start(notice.printTo(out))()

	log.Info("serving", "version", version, "address", listener.Addr().String())
	return serveHTTP(ctx, listener, server.Handler, log)
}

func (c *Command) openCore(ctx context.Context, source certificate.Source, log *slog.Logger) (*app.Core, error) {
	if !c.Clustered() { // a node gets its data back from the cluster
		if err := c.RequireData(c.Data); err != nil {
			return nil, err
		}
		if !store.Exists(c.Data) {
			log.Info("there is no data, so a new club begins", "data", flags.Absolute(c.Data))
		}
	}
	if err := c.BackUpBeforeMigration(ctx, c.Data, log); err != nil {
		return nil, err
	}
	cluster, err := c.ClusterConfig(log)
	if err != nil {
		return nil, err
	}
	allowance := time.Duration(c.VacationDays) * 24 * time.Hour
	config := app.Config{Cluster: cluster, Outages: c.gapLimits(), VacationAllowance: allowance, Logger: log}
	if source != nil {
		config.Certificate = source.State
	}
	return app.Open(ctx, c.Data, config)
}

// nodeName tells the nodes of a cluster apart, and is the same after a restart. It is empty on a single machine.
func (c *Command) nodeName() string {
	if !c.Clustered() {
		return ""
	}
	host, _ := os.Hostname() // the directory is then all that there is to go by
	return host + ":" + flags.Absolute(c.Data)
}

// startUpkeep starts what runs beside the games: backups and metrics.
func (c *Command) startUpkeep(
	ctx context.Context, core *app.Core, list *backup.AccountList, schedule *backup.Schedule,
) (stop func(), err error) {
	tasks, err := c.backupTasks(ctx, core.Store.DB(), list, schedule)
	if err != nil {
		return nil, err
	}
	if c.MetricsListen != "" {
		task, err := listenForMetrics(c.MetricsListen, list.Log)
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, task)
	}
	return app.Start(tasks...), nil
}
