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

// A linkState is what a link does with its connections.
type linkState int

const (
	carrying linkState = iota
	// swallowing passes nothing on and tells nobody. What was sent arrives once the link is mended, as TCP would have it.
	swallowing
	resetting
)

// A link is a TCP proxy from one process to another, which can be cut.
type link struct {
	net.Listener
	target *address

	mu      sync.Mutex
	changed sync.Cond
	state   linkState
	open    map[*net.TCPConn]bool
}

func newLink(t *testing.T, target *address) *link {
	l := &link{Listener: loopback(t), target: target, open: map[*net.TCPConn]bool{}}
	l.changed.L = &l.mu
	var running sync.WaitGroup
	running.Go(func() {
		for from, err := l.Accept(); err == nil; from, err = l.Accept() {
			running.Go(func() { l.connect(from) })
		}
	})
	t.Cleanup(func() {
		l.Close()
		l.set(resetting)
		running.Wait()
	})
	return l
}

func (l *link) set(state linkState) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.state = state; state == resetting {
		for connection := range l.open {
			reset(connection)
		}
	}
	l.changed.Broadcast()
}

func reset(connection *net.TCPConn) {
	_ = connection.SetLinger(0) // fails if it is closed already
	connection.Close()
}

// carries waits for as long as the link swallows.
func (l *link) carries() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	for l.state == swallowing {
		l.changed.Wait()
	}
	return l.state == carrying
}

// hold makes a connection one that a reset ends, until it is released.
func (l *link) hold(c net.Conn) (release func()) {
	connection := c.(*net.TCPConn)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.open[connection] = true; l.state == resetting {
		reset(connection)
	}
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		delete(l.open, connection)
		connection.Close()
	}
}

func (l *link) connect(from net.Conn) {
	defer l.hold(from)()
	if !l.carries() {
		return
	}
	target := l.target.get()
	if target == "" {
		return
	}
	to, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer l.hold(to)()
	var both sync.WaitGroup
	both.Go(func() { l.pass(to, from) })
	l.pass(from, to)
	both.Wait()
}

func (l *link) pass(to, from net.Conn) {
	defer to.Close()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		if !l.carries() || err != nil {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}
