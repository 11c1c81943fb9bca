package mail

import (
	"context"
	"sync"
	"time"

	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/projections/delivery/mail/internal/email"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/words"
)

// Someone waits for a check and for a test, so both get less time than other mail.
const (
	checkWithin = 8 * time.Second
	testWithin  = 15 * time.Second
	// checkHolds is how long the outcome of a check is given again, so that reloading a page does not pester the SMTP server.
	checkHolds = time.Minute
)

// A Fault is why mail does not leave.
type Fault = email.Fault

// The faults.
const (
	NoConnection  = email.NoConnection
	LoginRefused  = email.LoginRefused
	SenderRefused = email.SenderRefused
	NotTaken      = email.NotTaken
)

// An Outcome is how a check or a test has gone.
type Outcome struct {
	// Fault is empty if all went well.
	Fault Fault
	// Said has the words of the SMTP server or the system, and never the password.
	Said string
}

// latestCheck is locked while a check is made, so that those who ask at once share it.
type latestCheck struct {
	sync.Mutex
	outcome Outcome
	at      time.Time
}

// Check connects to the SMTP server, logs in and names the sender, unless that has just been done.
func (c *Channel) Check(ctx context.Context) Outcome {
	c.checked.Lock()
	defer c.checked.Unlock()
	if time.Since(c.checked.at) >= checkHolds {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), checkWithin)
		defer cancel()
		c.checked.outcome, c.checked.at = c.outcomeOf(ctx, "", c.config.Relay.Check(ctx)), time.Now()
	}
	return c.checked.outcome
}

// Test sends one mail to a player's address, which the caller has seen to be confirmed.
func (c *Channel) Test(ctx context.Context, to players.Player) Outcome {
	ctx, cancel := context.WithTimeout(ctx, testWithin)
	defer cancel()
	locale := words.For(to)
	section := email.Section{
		Heading: locale.Text("mail.test"), Lines: []string{locale.Text("mail.test_why", words.Values{"server": c.config.PublicURL})},
	}
	reply, err := c.config.Relay.SendForReply(ctx, email.Message{
		To: to.Email, Subject: section.Heading, Locale: locale, ID: keys.NewID(), Sections: []email.Section{section},
	})
	c.checked.Lock()
	defer c.checked.Unlock()
	c.checked.at = time.Time{} // the test may have shown that it no longer holds
	return c.outcomeOf(ctx, reply, err)
}

func (c *Channel) outcomeOf(ctx context.Context, reply string, err error) Outcome {
	switch {
	case err == nil:
		return Outcome{Said: c.config.Relay.Showable(reply)}
	case ctx.Err() != nil:
		return Outcome{Fault: NoConnection, Said: "the mail server has not answered in time; check the SMTP URL's scheme, host and port"}
	}
	return Outcome{Fault: email.FaultOf(err), Said: c.config.Relay.Showable(err.Error())}
}
