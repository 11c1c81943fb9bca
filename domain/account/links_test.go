package account_test

import (
	"errors"
	"testing"
	"time"

	"github.com/turnpost/turnpost/domain/account"
)

func TestAResetLinkDiesWithTheAddressThatItWasSentTo(t *testing.T) {
	var s account.State
	facts := account.Facts{Now: time.Date(2027, 1, 4, 10, 0, 0, 0, time.UTC)}
	for _, command := range []account.Command{
		account.Register{ID: "p", Username: "anna", Email: "old@example.org", Link: "first"}, account.ConfirmEmail{Link: "first"},
		account.AskForReset{Link: "reset"},
		account.SetEmail{Email: "new@example.org", Link: "second"}, account.ConfirmEmail{Link: "second"},
	} {
		events, err := account.Decide(s, command, facts)
		if err != nil || len(events) == 0 {
			t.Fatalf("%+v gives %v, %v", command, events, err)
		}
		for _, event := range events {
			s = account.Evolve(s, event, facts.Now)
		}
	}
	for _, link := range []string{"reset", "second", ""} {
		if _, err := account.Decide(s, account.ResetPassword{Link: link}, facts); !errors.Is(err, account.ErrBadLink) {
			t.Errorf("the link %q gives %v", link, err)
		}
	}
}
