package serve

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/cmd/turnpost/internal/flags"
)

// A greeting tells whoever started the server where it is, and where to go next. Programs read its first lines.
type greeting struct {
	version       Version
	web, nats     string
	data, backups string
	// public is whether the server is meant to be reached from the internet, on a port that no one has tried yet.
	public bool
}

func (c *Command) greeting(version Version, apiAddress, natsURL string) greeting {
	web := "http://"
	if c.TLSCert != "" {
		web = "https://"
	}
	nats, natsAddress, _ := strings.Cut(natsURL, "://")
	return greeting{
		version: version, public: c.Domain != "",
		web: cmp.Or(c.domainURL(apiAddress), web+flags.Reachable(apiAddress)), nats: nats + "://" + flags.Reachable(natsAddress),
		data: flags.Absolute(c.Data), backups: flags.Absolute(string(c.BackupDirectory(c.Data))),
	}
}

func (g greeting) String() string {
	text := fmt.Sprintf(`turnpost %[1]s is ready.

  API    %[2]s
  Docs   %[2]s/docs
  NATS   %[3]s
  Data   %[4]s
  Backup %[5]s

Open %[2]s in a browser to play. Or, in another terminal:

  turnpost register anna --server %[2]s

`, g.version, g.web, g.nats, g.data, g.backups)
	if g.public { // the authority has only shown that port 80 is open
		text += "If the page does not load, open the HTTPS port (443 unless you have moved it) in the firewall or the router.\n\n"
	}
	return text
}
