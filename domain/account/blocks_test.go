package account_test

import (
	"strconv"
	"testing"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/refusal"
)

func TestBlockingAndUnblockingMayBeRepeated(t *testing.T) {
	block, unblock := account.Block{Player: "p2"}, account.Unblock{Player: "p2"}
	given(t, anna, block).when(block).then(account.Blocked{Player: "p2"}).and(unblock).when(unblock).then(account.Unblocked{Player: "p2"})
}

func TestBlockingNeedsAnAccountAndAnotherPlayer(t *testing.T) {
	given(t).when(account.Block{Player: "p2"}).thenRefused(refusal.Unauthorized, "no_account")
	given(t).when(account.Unblock{Player: "p2"}).thenRefused(refusal.Unauthorized, "no_account")
	given(t, anna).when(account.Block{Player: anna.ID}).thenRefused(refusal.Invalid, "yourself")
}

func TestAPlayerBlocksSoManyOthersAndEachCountsOnce(t *testing.T) {
	again, more := account.Block{Player: "0"}, account.Block{Player: "more"}
	full := given(t, anna, again)
	for i := range account.MaxBlocks {
		full = full.and(account.Block{Player: strconv.Itoa(i)})
	}
	full.when(again).then(account.Blocked(again))
	full.and(account.Unblock(again)).when(more).then(account.Blocked(more))
	full.when(more).thenRefused(refusal.NotPossible, "too_many_blocks")
}
