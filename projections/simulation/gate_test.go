package simulation

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/turnpost/turnpost/events"
)

// A fate is what becomes of an append.
type fate int

const (
	stored fate = iota
	// lost fails before the write, and unanswered after it.
	lost
	unanswered
	// untraceable is unanswered, and the read that would settle it fails too.
	untraceable
	// grouped is stored, and then waits its turn to be answered.
	grouped
)

var errInjected = errors.New("an injected fault")

// A gate is a log whose appends wait to be given their fate.
type gate struct {
	events.Log

	mu      sync.Mutex
	waiting []*held
	blind   map[string]bool
	crashed bool
	// answers let the grouped appends return.
	answers []chan fate
	// keys has the key of each record that has come, which the log forgets when it blanks one.
	keys map[events.RecordID]events.Retry
}

type held struct {
	stream string
	retry  events.Retry
	fate   chan fate
}

func (g *gate) Append(ctx context.Context, record events.Record) error {
	h := &held{record.Stream, record.Retry, make(chan fate, 1)}
	g.mu.Lock()
	g.keys[record.ID] = record.Retry
	if g.crashed {
		h.fate <- lost
	} else {
		g.waiting = append(g.waiting, h)
	}
	g.mu.Unlock()
	f := <-h.fate
	if f == lost {
		return errInjected
	}
	err := g.Log.Append(context.WithoutCancel(ctx), record)
	if f == grouped {
		f = <-h.fate
	}
	if err != nil || f == stored {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.blind[record.Stream] = f == untraceable
	return errInjected
}

func (g *gate) Stream(ctx context.Context, stream string) ([]events.Record, error) {
	g.mu.Lock()
	blind := g.blind[stream]
	delete(g.blind, stream)
	g.mu.Unlock()
	if blind {
		return nil, errInjected
	}
	return g.Log.Stream(ctx, stream)
}

// release lets one append go, chosen among them in an order that does not depend on when they came.
func (g *gate) release(choose func(n int) int, f fate) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.waiting) == 0 {
		return false
	}
	slices.SortFunc(g.waiting, func(a, b *held) int { return strings.Compare(a.stream, b.stream) })
	i := choose(len(g.waiting))
	if g.waiting[i].fate <- f; f == grouped {
		g.answers = append(g.answers, g.waiting[i].fate)
	}
	g.waiting = slices.Delete(g.waiting, i, i+1)
	return true
}

// crash fails every append from now on.
func (g *gate) crash() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.crashed = true
}

// holds reports whether a request's append is waiting.
func (g *gate) holds(retry events.Retry) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.ContainsFunc(g.waiting, func(h *held) bool { return h.retry == retry })
}
