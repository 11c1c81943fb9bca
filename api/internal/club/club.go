// Package club has the handlers for what directors do to the club: its identity, roles, suspensions, password resets and invitations.
package club

import (
	"github.com/turnpost/turnpost/api/internal/query"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/projections/acts"
	"github.com/turnpost/turnpost/projections/identity"
)

// Handlers serve the operations on the club.
type Handlers struct {
	Query         *query.Queries
	ClubRunner    *catalog.ClubRunner
	AccountRunner *catalog.AccountRunner
	Acts          *acts.Reader
	Keys          keys.Keys

	IdentityRunner *catalog.IdentityRunner
	Identity       *identity.Reader
}
