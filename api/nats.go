package api

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/turnpost/turnpost/domain/refusal"
)

// natsPath is where the API's port speaks NATS, over WebSocket.
const natsPath = "/nats"

// natsURLs returns where a caller reaches NATS, by its own protocol and over WebSocket.
func (h *handlers) natsURLs(c call) (plain, webSockets []string) {
	plain, webSockets = []string{}, []string{}
	for _, given := range h.NATSURLs {
		scheme, address, _ := strings.Cut(given, "://")
		if scheme == "ws" || scheme == "wss" {
			webSockets = append(webSockets, given)
		} else {
			plain = append(plain, scheme+"://"+natsHost(address, c.host))
		}
	}
	if h.NATSWebSocket != nil {
		webSockets = append(webSockets, "ws"+strings.TrimPrefix(h.baseURL(c), "http")+natsPath)
	}
	return plain, webSockets
}

// baseURL is the address of this server as a caller knows it.
func (h *handlers) baseURL(c call) string {
	return cmp.Or(h.PublicURL, c.scheme+"://"+c.host)
}

// natsHost names a NATS server that listens on all interfaces by the host that the client already reaches.
func natsHost(address, apiHost string) string {
	if listening, err := netip.ParseAddrPort(address); err == nil && listening.Addr().IsUnspecified() {
		address = net.JoinHostPort((&url.URL{Host: apiHost}).Hostname(), fmt.Sprint(listening.Port()))
	}
	return address
}

func (h *handlers) natsOverWebSocket(c echo.Context) error {
	if h.NATSWebSocket == nil {
		return refusal.New(refusal.NotFound, "route", "NATS runs apart from this server; GET /v1/server says where")
	}
	if !c.IsWebSocket() {
		return refusal.New(refusal.Invalid, "not_websocket", "this address is for a NATS client, over WebSocket")
	}
	if err := h.rates.anonymous.Take(customer(c.RealIP())); err != nil {
		return err
	}
	c.Response().Status = http.StatusSwitchingProtocols // for the log, since the handler writes past Echo
	h.NATSWebSocket.ServeHTTP(c.Response().Writer, c.Request())
	return nil
}
