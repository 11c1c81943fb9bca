package projections_test

import (
	"testing"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/projections"
)

func TestAPlayerIsFoundByIDAndByNameInAnyCase(t *testing.T) {
	inClub(t, 1, func(t *testing.T, c *club) {
		c.account("p4", account.Register{ID: "p4", Username: "Dora", DisplayName: "Dora Š.", Email: "dora@example.org", Token: account.Token{ID: "t"}})
		dora := projections.Player{ID: "p4", Username: "dora", DisplayName: "Dora Š.", Email: "dora@example.org", CreatedAt: time.Now()}
		dora.Mail = projections.MailSettings{Mode: account.MailAtOnce, TimeZone: "UTC", DigestHour: 7}
		for name, want := range map[string]projections.Player{"dora": dora, "DORA": dora, "dor": {}, "dor%": {}, "p4": {}, "": {}} {
			got, err := c.PlayerNamed(t.Context(), name)
			must(t, err)
			equal(t, "the player named "+name, got, want)
		}
		got, err := c.Players(t.Context(), "p4", "unknown", "", "p4")
		must(t, err)
		equal(t, "the players", got, map[string]projections.Player{"p4": dora})
	})
}

func TestATokenHasItsScopeForItsPlayerUntilItIsRevoked(t *testing.T) {
	inClub(t, 1, func(t *testing.T, c *club) {
		wantScope := func(player, token string, want account.Scope) {
			t.Helper()
			got, err := c.TokenScope(t.Context(), player, token)
			must(t, err)
			equal(t, "the scope of "+token+" for "+player, got, want)
		}
		c.account("anna", account.LogIn{Token: account.Token{ID: "bot", Scope: account.ScopePlay}})
		wantScope("anna", "bot", account.ScopePlay)
		wantScope("ben", "bot", "")
		wantScope("anna", "unknown", "")

		c.account("anna", account.Revoke{Token: "bot"})
		wantScope("anna", "bot", "")
		wantScope("anna", "anna_token", account.ScopeAll)
	})
}

func TestRevocationsComeInTheOrderOfTheLog(t *testing.T) {
	inClub(t, 1, func(t *testing.T, c *club) {
		c.account("cleo", account.Revoke{Token: "cleo_token"})
		c.account("anna", account.Revoke{Token: "anna_token"})
		all := []projections.Revocation{{Token: "cleo_token", Position: 4}, {Token: "anna_token", Position: 5}}
		for position, want := range map[int64][]projections.Revocation{0: all, 4: all[1:], 5: nil} {
			got, err := c.RevokedAfter(t.Context(), position)
			must(t, err)
			equal(t, "the revocations", got, want)
		}
	})
}
