package account_test

import (
	"reflect"
	"testing"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/refusal"
)

var erase = account.Erase{PasswordHash: "hash"}

func TestErasureNamesTheTokensThatWorkAndLeavesNothingButItsMark(t *testing.T) {
	s := given(t, anna, logIn("brief", time.Hour), logIn("second", 0), account.Block{Player: "p2"},
		account.SetEmail{Email: "anna@example.org", PasswordHash: "hash", Link: "l2"}).
		later(time.Hour).when(erase).then(account.Erased{Tokens: []string{"first", "second"}})
	if !reflect.DeepEqual(s.State, account.State{Erased: true}) {
		t.Errorf("it leaves %+v", s.State)
	}
}

func TestErasureNeedsThePassword(t *testing.T) {
	given(t, anna).when(account.Erase{PasswordHash: "an older hash"}).thenRefused(refusal.Unauthorized, "wrong_login")
	given(t).when(account.Erase{}).thenRefused(refusal.Unauthorized, "wrong_login")
}

func TestNothingBringsBackAnErasedAccountOrItsName(t *testing.T) {
	s := given(t, anna, grant, erase)
	s.when(anna).thenRefused(refusal.UsernameTaken, "username_taken")
	s.when(account.RunOwnBot{ID: "p2", Username: "anna", Token: "t1"}).thenRefused(refusal.UsernameTaken, "username_taken")
	s.when(reset).thenRefused(refusal.Invalid, "bad_link")
	s.when(grant).thenRefused(refusal.NotPossible, "no_password")
	s.when(account.ChangeSettings{Bio: new("back")}).thenRefused(refusal.Unauthorized, "no_account")
	for _, command := range []account.Command{logIn("t2", 0), account.LogIn{}, account.ChangePassword{}, account.Erase{}} {
		s.when(command).thenRefused(refusal.Unauthorized, "wrong_login")
	}
}
