package account_test

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"github.com/turnpost/turnpost/domain/account"
)

func TestAResetLinkDiesWithTheAddressThatItWasSentTo(t *testing.T) {
	setOld := account.SetEmail{Email: "old@example.org", PasswordHash: "hash", Link: "first"}
	s := given(t, anna, setOld, account.ConfirmEmail{Link: "first"},
		account.AskForReset{Link: "reset"})
	s.and(account.ResetPassword{Link: "reset"})
	s = s.and(account.SetEmail{Email: "new@example.org", PasswordHash: "hash", Link: "second"}, account.ConfirmEmail{Link: "second"})
	for _, link := range []string{"reset", "second", ""} {
		if err := s.when(account.ResetPassword{Link: link}).err; !errors.Is(err, account.ErrBadLink) {
			t.Errorf("the link %q gives %v", link, err)
		}
	}
}

func TestAWaitingMemberWhoHasUsedUpTheirLinksGetsAnotherTwoDaysLater(t *testing.T) {
	s := given(t, account.Import{ID: "p1", Username: "anna", Email: "anna@example.org", Link: "first", Mail: true})
	for i := range account.MaxLinks - 1 {
		s = s.and(account.AskForReset{Link: strconv.Itoa(i)})
	}
	for wait, want := range map[time.Duration]int{48*time.Hour - time.Second: 0, 48 * time.Hour: 1} {
		if got := len(s.later(wait).when(account.AskForReset{Link: "more"}).events); got != want {
			t.Errorf("%d links are sent after %s, want %d", got, wait, want)
		}
	}
}
