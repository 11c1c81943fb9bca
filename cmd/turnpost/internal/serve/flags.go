package serve

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/turnpost/turnpost/cmd/turnpost/internal/flags"
	"github.com/turnpost/turnpost/events/heartbeat"
)

// clusterOutageAfter is the longest gap that clocks run through in a cluster, where a gap means that a quorum was lost.
const clusterOutageAfter = 3 * time.Second

// Command is turnpost serve.
type Command struct {
	flags.DataDir
	domainFlags
	Listen string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where the API listens (default: ${default}, or :443 with --domain)."`
	natsFlags
	MetricsListen string `placeholder:"HOST:PORT" help:"Serve Prometheus metrics and pprof here, with no login."`
	tlsFlags
	TrustedProxies []string `placeholder:"ADDRESS" help:"The addresses or networks of proxies whose X-Forwarded-For is believed."`
	channelFlags
	backupFlags
	flags.JetStream
	OutageAfter  time.Duration `default:"10m" placeholder:"DURATION" help:"The longest gap in service that clocks run through, if it costs no game (default: ${default})."`
	VacationDays int           `default:"30" placeholder:"DAYS" help:"The vacation that a player may take in a calendar year (default: ${default})."`
	NoPractice   bool          `help:"Run no bot named practice."`
	NoRateLimit  bool          `help:"Lift the rate limits, for tests and benchmarks."`
	LogLevel     slog.Level    `default:"info" placeholder:"LEVEL" help:"The least that is logged: debug, info, warn or error (default: ${default})."`
	LogFormat    string        `default:"text" enum:"text,json" placeholder:"FORMAT" help:"The form of log lines: text or json (default: ${default})."`
}

// Validate is called by the parser.
func (c *Command) Validate(parsed *kong.Context) error {
	if err := c.applyDomain(parsed); err != nil {
		return err
	}
	if c.OutageAfter < time.Second {
		return fmt.Errorf("--outage-after must be 1s or more, not %s", c.OutageAfter)
	}
	if c.VacationDays < 0 || c.VacationDays > 366 {
		return fmt.Errorf("--vacation-days must be from 0 to 366, not %d", c.VacationDays)
	}
	if c.Clustered() && len(c.NATSURL) > 0 {
		return errors.New("--nats-url cannot go with --cluster, where every node publishes each notification on a NATS of its own")
	}
	_, err := c.proxies()
	if c.MetricsListen != "" {
		err = errors.Join(err, flags.CheckAddress("--metrics-listen", c.MetricsListen))
	}
	return errors.Join(err, c.DataDir.Validate(), c.tlsFlags.check(), c.channelFlags.check(c.domainURL(c.Listen)), c.backupFlags.check(),
		flags.CheckAddress("--listen", c.Listen), c.natsFlags.check(), c.CheckCluster())
}

func (c *Command) gapLimits() heartbeat.Limits {
	if c.Clustered() {
		longest := min(c.OutageAfter, clusterOutageAfter)
		return heartbeat.Limits{Stall: longest, Outage: longest}
	}
	return heartbeat.Limits{Stall: time.Second, Outage: c.OutageAfter}
}

func (c *Command) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}

// proxies reads addresses and networks.
func (c *Command) proxies() ([]netip.Prefix, error) {
	var all []netip.Prefix
	for _, text := range c.TrustedProxies {
		text = strings.TrimSpace(text)
		prefix, err := parseNetwork(text)
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxies must be addresses or networks, such as 127.0.0.1 or 10.0.0.0/8, not %q", text)
		}
		all = append(all, prefix)
	}
	return all, nil
}

// parseNetwork takes an address for the network that holds it alone.
func parseNetwork(text string) (netip.Prefix, error) {
	address, err := netip.ParseAddr(text)
	if err != nil {
		return netip.ParsePrefix(text)
	}
	address = address.Unmap()
	return address.Prefix(address.BitLen())
}
