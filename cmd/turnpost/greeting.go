package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
)

// greet tells whoever started the server where it is, and where to go next.
func greet(out io.Writer, data, apiAddress, natsURL string, secure bool) {
	web := "http://"
	if secure {
		web = "https://"
	}
	nats, natsAddress, _ := strings.Cut(natsURL, "://")
	if absolute, err := filepath.Abs(data); err == nil {
		data = absolute
	}
	fmt.Fprintf(out, `turnpost %[1]s is ready.

  API    %[2]s
  Docs   %[2]s/docs
  NATS   %[3]s
  Data   %[4]s

Open %[2]s in a browser to play. Or, in another terminal:

  turnpost register anna --server %[2]s

`, version(), web+reachable(apiAddress), nats+"://"+reachable(natsAddress), data)
}
