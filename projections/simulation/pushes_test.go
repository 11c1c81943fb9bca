package simulation

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"testing/synctest"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/projections/delivery"
	"github.com/turnpost/turnpost/projections/delivery/deliverytest"
	"github.com/turnpost/turnpost/projections/delivery/push"
	"github.com/turnpost/turnpost/projections/inbox"
)

// A pushService is sometimes down. It records the ids of the notifications that it has taken, for each subscription.
type pushService struct {
	network deliverytest.Network
	browser deliverytest.Browser

	mu sync.Mutex
	// failing is how many of the next messages it refuses.
	failing int
	taken   map[string][]string
}

func (sim *simulator) startPushService() {
	const address = "93.184.215.14" // it is only ever dialled in memory
	p := &sim.pushService
	p.browser, p.taken = deliverytest.NewBrowser(), map[string][]string{}
	p.network.Name("push.example", address)
	web := &http.Server{Handler: p}
	listener := p.network.Listen(address + ":80")
	go func() { _ = web.Serve(listener) }()
	sim.t.Cleanup(func() { web.Close() })
}

func (p *pushService) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	body, _ := io.ReadAll(request.Body)
	text, _ := p.browser.Decrypt(body)
	var message struct{ ID string }
	p.mu.Lock()
	defer p.mu.Unlock()
	if json.Unmarshal(text, &message) != nil || p.failing > 0 {
		p.failing--
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	p.taken[request.URL.Path] = append(p.taken[request.URL.Path], message.ID)
}

func (p *pushService) fail(messages int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.failing = messages
}

func (sim *simulator) push(ctx context.Context, s *server) {
	push.New(push.Config{
		Outbox: delivery.NewOutbox(s.Log, s.Store.DB(), s.Changes, config.Logger), Reads: s.Reads, Runner: s.Accounts, Keys: s.Keys,
		Logger: config.Logger, Network: &sim.pushService.network,
	}).Run(ctx)
}

// subscription returns something that a player does about their browsers or their calendar.
func (sim *simulator) subscription(player string) command {
	id := fmt.Sprint("browser", len(sim.requests))
	subscribed, err := sim.Reads.Browsers.Of(sim.t.Context(), player, time.Now())
	sim.must(err)
	switch n := sim.random.IntN(8); {
	case n < 1:
		return toAccount(player, account.IssueCalendar{ID: id})
	case n < 2:
		return unkeyed(toAccount(player, account.RevokeCalendar{}))
	case len(subscribed) > 0:
		return toAccount(player, account.UnsubscribeFromPush{ID: subscribed[0].ID})
	}
	key, secret := sim.pushService.browser.Keys()
	return toAccount(player, account.SubscribeToPush{
		ID: id, Token: fmt.Sprint("first", slices.Index(sim.players, player)),
		Endpoint: "http://push.example/" + id, PublicKey: key, AuthSecret: secret,
	})
}

// checkPushes lets time pass for the retries, so it comes after the other checks.
func (sim *simulator) checkPushes() (pushes int) {
	sim.pushService.fail(0)
	for _, player := range sim.present {
		subscribed, err := sim.Reads.Browsers.Of(sim.t.Context(), player, time.Now())
		sim.must(err)
		for _, browser := range subscribed {
			owed, err := sim.Reads.Inbox.After(sim.t.Context(), player, browser.Since, 1e6)
			sim.must(err)
			for waited := time.Duration(0); sim.missingPush(browser.ID, owed) != nil && waited < 2*time.Hour; waited += time.Minute {
				time.Sleep(time.Minute)
				synctest.Wait()
			}
			if err := sim.missingPush(browser.ID, owed); err != nil {
				sim.t.Error(err)
			}
			pushes += len(sim.pushService.took(browser.ID))
		}
	}
	return pushes
}

// took returns the ids that a browser has been sent, in the order in which each first came.
func (p *pushService) took(browser string) (ids []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, id := range p.taken["/"+browser] {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// missingPush checks that a browser has been sent only what it is owed, and in order. It must have had a push for
// each command that told of a result, a burst of messages or an announcement that is still there,
// and for each turn that an opponent has given it and that still waits.
func (sim *simulator) missingPush(browser string, owed []inbox.Notification) error {
	pushed := map[int64]bool{}
	last := 0
	for _, id := range sim.pushService.took(browser) {
		i := slices.IndexFunc(owed, func(n inbox.Notification) bool { return n.ID == id })
		if i < 0 || owed[i].Cursor.Record < owed[last].Cursor.Record {
			return fmt.Errorf("%s was pushed %s, which it was not owed or is out of order", browser, id)
		}
		last, pushed[owed[i].Cursor.Record] = i, true
	}
	for _, n := range owed {
		due := n.Kind == notification.GameFinished || n.Kind == notification.Message && !sim.continuesBurst(n)
		if n.Kind == notification.Announcement {
			_, err := sim.Reads.Announcements.Get(sim.t.Context(), n.Data.Announcement)
			due = err == nil
		}
		if n.Kind == notification.YourTurn && n.Actor.ID != n.Recipient.ID {
			g, err := sim.Reads.Games.Get(sim.t.Context(), n.Game.ID)
			sim.must(err)
			due = g.ToMove() == n.Recipient.ID && g.Version == n.Game.Version
		}
		if due && !pushed[n.Cursor.Record] {
			return fmt.Errorf("%s was not pushed %s in %s", browser, n.Kind, n.Game.ID)
		}
	}
	return nil
}

// continuesBurst reports whether a message came within half an hour of another in its game, whose push then stands for both.
func (sim *simulator) continuesBurst(message inbox.Notification) bool {
	all, err := sim.Reads.Inbox.After(sim.t.Context(), message.Recipient.ID, notification.Cursor{}, 1e6)
	sim.must(err)
	return slices.ContainsFunc(all, func(n inbox.Notification) bool {
		return n.Kind == notification.Message && n.Game.ID == message.Game.ID &&
			n.Cursor.Record < message.Cursor.Record && message.At.Sub(n.At) <= 30*time.Minute
	})
}
