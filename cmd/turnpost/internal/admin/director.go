package admin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"github.com/turnpost/turnpost/cmd/turnpost/app"
	"github.com/turnpost/turnpost/cmd/turnpost/internal/flags"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/events/store"
)

// Director is turnpost director.
type Director struct {
	flags.DataDir
	flags.Backups
	flags.JetStream
	New           bool   `env:"-" xor:"link" help:"Register the player too, and print a link with which they choose a password."`
	ResetPassword bool   `env:"-" xor:"link" help:"Print such a link for a player who has lost their password."`
	PublicURL     string `name:"public-url" default:"http://127.0.0.1:8080" placeholder:"URL" help:"Where players reach the server, for that link (default: ${default})."`
	Username      string `arg:"" help:"The player's username."`
}

// Validate is called by the parser.
func (c *Director) Validate() error {
	return errors.Join(c.DataDir.Validate(), c.CheckCluster())
}

// prepareData makes a new database only where the operator has asked for one, since the default depends on the working directory.
func (c *Director) prepareData(ctx context.Context, parsed *kong.Context) error {
	if !store.Exists(c.Data) && (!c.New || !flags.Given(parsed, "data")) {
		return fmt.Errorf("%s holds no turnpost data; name the server's data directory with --data", flags.Absolute(c.Data))
	}
	if err := c.RequireData(c.Data); err != nil {
		return err
	}
	return c.BackUpBeforeMigration(ctx, c.Data, warnings())
}

// Run runs the command.
func (c *Director) Run(ctx context.Context, parsed *kong.Context, out io.Writer) (err error) {
	publicURL, err := flags.PublicURL(c.PublicURL)
	if err != nil {
		return err
	}
	cluster, err := c.ClusterConfig(warnings())
	if err != nil {
		return err
	}
	directory, where, invite := c.Data, flags.Absolute(c.Data), "Start the server, and have"
	if c.Clustered() { // it is a node for a moment, and leaves no copy that an erasure would miss
		directory, err = os.MkdirTemp("", "turnpost-director-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(directory)
		where, invite = "the cluster", "Have"
	} else if err := c.prepareData(ctx, parsed); err != nil {
		return err
	}
	core, err := app.Open(ctx, directory, app.Config{Cluster: cluster, Logger: warnings()})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, core.Close()) }()
	player := core.Keys.PlayerID(c.Username)
	if err := c.findOrRegister(ctx, core.Accounts, player, where); err != nil {
		return err
	}
	if err := appoint(ctx, core, player); err != nil {
		return err
	}
	report := fmt.Sprintf("%s is a director in %s.\n", account.Username(c.Username), where)
	if c.New || c.ResetPassword {
		link, err := grantReset(ctx, core, player)
		if err != nil {
			return err
		}
		report += fmt.Sprintf("%s them choose a password here. The link works once, within %.0f hours.\n%s\n",
			invite, account.GrantedResetLifetime.Hours(), publicURL+core.Keys.Path(link))
	}
	_, err = io.WriteString(out, report)
	return err
}

func appoint(ctx context.Context, core *app.Core, player string) error {
	known, err := core.Reads.Players.Get(ctx, player)
	if err != nil || known.Director {
		return err
	}
	_, err = core.Club.Run(ctx, catalog.ClubID, club.Appoint{Player: player}, events.Metadata{})
	return err
}

func grantReset(ctx context.Context, core *app.Core, player string) (keys.Link, error) {
	if _, err := core.Club.Run(ctx, catalog.ClubID, club.GrantReset{Player: player}, events.Metadata{}); err != nil {
		return keys.Link{}, err
	}
	link := keys.Link{Purpose: account.ResetsPassword, Player: player, ID: keys.NewID()}
	_, err := core.Accounts.Run(ctx, player, account.GrantReset{Link: link.ID}, events.Metadata{})
	return link, err
}

// findOrRegister registers only if asked to. So a misspelt name makes no director of a new player,
// and a name that a stranger took first makes none of the stranger.
func (c *Director) findOrRegister(ctx context.Context, accounts *catalog.AccountRunner, player, where string) error {
	if c.New {
		_, err := accounts.Run(ctx, player, account.Register{ID: player, Username: c.Username}, events.Metadata{})
		return err
	}
	state, err := accounts.State(ctx, player)
	if err != nil {
		return err
	}
	if !state.Exists() {
		return fmt.Errorf("no player in %s is called %q; add --new to register them", where, c.Username)
	}
	// A bot that the server runs is refused this, and is no fit director either.
	_, err = account.Decide(state, account.GrantReset{}, account.Facts{})
	return err
}
