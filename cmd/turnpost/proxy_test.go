//go:build unix

package main

import (
	"net"
	"sync"
	"sync/atomic"
	"testing"
)

// An address is where a process listens for now. It is empty while there is none, so that a port that has been given up is never called.
type address struct{ atomic.Value }

func (a *address) get() string {
	text, _ := a.Load().(string)
	return text
}

// A proxyState is what a proxy does with its connections.
type proxyState int

const (
	carrying proxyState = iota
	// swallowing passes nothing on and tells nobody. What was sent arrives once the proxy is mended, as TCP would have it.
	swallowing
	resetting
)

// A proxy carries TCP from one process to another, and can be cut.
type proxy struct {
	net.Listener
	target *address

	mu      sync.Mutex
	changed sync.Cond
	state   proxyState
	open    map[*net.TCPConn]bool
}

func newProxy(t *testing.T, target *address) *proxy {
	p := &proxy{Listener: loopback(t), target: target, open: map[*net.TCPConn]bool{}}
	p.changed.L = &p.mu
	var running sync.WaitGroup
	running.Go(func() {
		for from, err := p.Accept(); err == nil; from, err = p.Accept() {
			running.Go(func() { p.connect(from) })
		}
	})
	t.Cleanup(func() {
		p.Close()
		p.set(resetting)
		running.Wait()
	})
	return p
}

func (p *proxy) set(state proxyState) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.state = state; state == resetting {
		for connection := range p.open {
			reset(connection)
		}
	}
	p.changed.Broadcast()
}

func reset(connection *net.TCPConn) {
	_ = connection.SetLinger(0) // fails if it is closed already
	connection.Close()
}

// carries waits for as long as the proxy swallows.
func (p *proxy) carries() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.state == swallowing {
		p.changed.Wait()
	}
	return p.state == carrying
}

// hold makes a connection one that a reset ends, until it is released.
func (p *proxy) hold(c net.Conn) (release func()) {
	connection := c.(*net.TCPConn)
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.open[connection] = true; p.state == resetting {
		reset(connection)
	}
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		delete(p.open, connection)
		connection.Close()
	}
}

func (p *proxy) connect(from net.Conn) {
	defer p.hold(from)()
	if !p.carries() {
		return
	}
	target := p.target.get()
	if target == "" {
		return
	}
	to, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer p.hold(to)()
	var both sync.WaitGroup
	both.Go(func() { p.pass(to, from) })
	p.pass(from, to)
	both.Wait()
}

func (p *proxy) pass(to, from net.Conn) {
	defer to.Close()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		if !p.carries() || err != nil {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}
