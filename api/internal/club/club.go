// Package club has the handlers for what directors do to the club:
// its identity, its members and their roles.
package club

import (
	"github.com/turnpost/turnpost/api/internal/query"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/projections/acts"
	"github.com/turnpost/turnpost/projections/identity"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/ratings"
)

// Handlers serve the operations on the club.
type Handlers struct {
	Query         *query.Queries
	ClubRunner    *catalog.ClubRunner
	AccountRunner *catalog.AccountRunner
	Acts          *acts.Reader
	Keys          keys.Keys
	Jobs          request.Jobs

	Players   *players.Reader
	Ratings   *ratings.Reader
	SendsMail bool

	IdentityRunner *catalog.IdentityRunner
	Identity       *identity.Reader
}
