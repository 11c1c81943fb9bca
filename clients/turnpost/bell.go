package turnpost

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
)

// A bell rings whenever a player's inbox may have more: on each message from NATS, and when NATS comes or goes.
type bell struct {
	rung chan struct{}
	// connection is nil if there is no NATS to be had.
	connection *nats.Conn
}

// hangBell prefers WebSocket, which is on the port that is known to be open.
func (c *Client) hangBell(ctx context.Context) (*bell, error) {
	b := &bell{rung: make(chan struct{}, 1)}
	if c.NoNATS {
		return b, nil
	}
	me, err := c.GetMe(ctx)
	if err != nil {
		return nil, err
	}
	server, err := c.GetServer(ctx)
	if err != nil {
		return nil, err
	}
	urls := server.NatsWebsocketUrls
	if len(urls) == 0 {
		urls = server.NatsUrls
	}
	if len(urls) == 0 {
		return b, nil
	}
	ring := func(*nats.Conn) { b.ring() }
	options := []nats.Option{
		nats.Token(strings.TrimSpace(c.Token)), nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(),
		nats.PingInterval(20 * time.Second), nats.ConnectHandler(ring), nats.ReconnectHandler(ring),
		nats.DisconnectErrHandler(func(*nats.Conn, error) { b.ring() }), nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) { b.ring() }),
	}
	if c.HTTP != nil && (strings.HasPrefix(urls[0], "wss:") || strings.HasPrefix(urls[0], "tls:")) {
		if transport, ok := c.HTTP.Transport.(*http.Transport); ok && transport.TLSClientConfig != nil {
			secure := transport.TLSClientConfig.Clone() // whose CAs are those that NATS needs too
			secure.NextProtos = nil
			options = append(options, nats.Secure(secure))
		}
	}
	if connection, err := nats.Connect(strings.Join(urls, ","), options...); err == nil {
		b.connection = connection
		if _, err := connection.Subscribe("turnpost.players."+me.Username+".>", func(*nats.Msg) { b.ring() }); err != nil {
			connection.Close()
		}
	}
	return b, nil
}

func (b *bell) ring() {
	select {
	case b.rung <- struct{}{}:
	default:
	}
}

// live reports whether NATS has the subscription, so that all which is stored from now on will ring.
func (b *bell) live() bool {
	return b.connection != nil && b.connection.IsConnected() && b.connection.FlushTimeout(5*time.Second) == nil
}

func (b *bell) close() {
	if b.connection != nil {
		b.connection.Close()
	}
}
