// Package projections puts the read models together. Each is a package below this one, which owns its tables and its queries.
//
// A record is projected in the transaction that stores it, so a read sees every write that has been answered.
// All read models follow from the log, and any can be rebuilt from it.
package projections

import (
	"github.com/turnpost/turnpost/events/store"
	"github.com/turnpost/turnpost/projections/access"
	"github.com/turnpost/turnpost/projections/acts"
	"github.com/turnpost/turnpost/projections/announcements"
	"github.com/turnpost/turnpost/projections/blocks"
	"github.com/turnpost/turnpost/projections/browsers"
	"github.com/turnpost/turnpost/projections/feed"
	"github.com/turnpost/turnpost/projections/games"
	"github.com/turnpost/turnpost/projections/grants"
	"github.com/turnpost/turnpost/projections/history"
	"github.com/turnpost/turnpost/projections/identity"
	"github.com/turnpost/turnpost/projections/inbox"
	"github.com/turnpost/turnpost/projections/jobs"
	"github.com/turnpost/turnpost/projections/links"
	"github.com/turnpost/turnpost/projections/messages"
	"github.com/turnpost/turnpost/projections/pauses"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/ratings"
	"github.com/turnpost/turnpost/projections/readmodel"
	"github.com/turnpost/turnpost/projections/reports"
	"github.com/turnpost/turnpost/projections/tokens"
	"github.com/turnpost/turnpost/projections/tournaments"
	"github.com/turnpost/turnpost/projections/unanswered"
	"github.com/turnpost/turnpost/projections/updates"
	"github.com/turnpost/turnpost/projections/webhooks"
)

// Reads has the queries of each read model.
type Reads struct {
	Players     *players.Reader
	Tokens      *tokens.Reader
	Grants      *grants.Reader
	Links       *links.Reader
	Blocks      *blocks.Reader
	Webhooks    *webhooks.Reader
	Browsers    *browsers.Reader
	Access      *access.Reader
	Pauses      *pauses.Reader
	Games       *games.Reader
	History     *history.Reader
	Ratings     *ratings.Reader
	Unanswered  *unanswered.Reader
	Tournaments *tournaments.Reader
	Acts        *acts.Reader
	Reports     *reports.Reader
	Inbox       *inbox.Reader
	Jobs        *jobs.Reader
	Messages    *messages.Reader
	Feed        *feed.Reader
	Updates     *updates.Reader

	Identity      *identity.Reader
	Announcements *announcements.Reader
}

// New returns the projector for one store.
func New() *Projector {
	playerModel, pauseModel := players.NewModel(), pauses.NewModel()
	tokenModel, blockModel, webhookModel := tokens.NewModel(playerModel), blocks.NewModel(playerModel), webhooks.NewModel(playerModel)
	gameModel := games.NewModel(pauseModel)
	tournamentModel := tournaments.NewModel(gameModel)
	inboxModel := inbox.NewModel(playerModel, gameModel, tournamentModel)
	feedModel, updateModel := feed.NewModel(gameModel, tournamentModel), updates.NewModel(gameModel)
	identityModel := identity.NewModel()
	// Each comes after its inputs.
	models := []readmodel.Model{
		playerModel,
		tokenModel,
		grants.NewModel(playerModel),
		links.NewModel(playerModel),
		blockModel,
		webhookModel,
		browsers.NewModel(playerModel),
		access.NewModel(playerModel),
		pauseModel,
		gameModel,
		history.NewModel(gameModel),
		ratings.NewModel(gameModel),
		unanswered.NewModel(gameModel),
		tournamentModel,
		acts.NewModel(gameModel, tournamentModel),
		identityModel,
		announcements.NewModel(playerModel),
		reports.NewModel(playerModel, tournamentModel),
		inboxModel,
		feedModel,
		updateModel,
		jobs.NewModel(playerModel, pauseModel, gameModel, tournamentModel, webhookModel),
	}
	reads := func(s *store.Store) *Reads {
		conn := s.DB().Readers
		playerReader := playerModel.Reader(conn)
		gameReader, inboxReader := gameModel.Reader(conn), inbox.NewReader(s, playerReader)
		return &Reads{
			Players:     playerReader,
			Tokens:      tokenModel.Reader(conn),
			Grants:      grants.NewReader(conn),
			Links:       links.NewReader(conn),
			Blocks:      blockModel.Reader(conn),
			Webhooks:    webhooks.NewReader(conn, s),
			Browsers:    browsers.NewReader(conn),
			Access:      access.NewReader(s),
			Pauses:      pauseModel.Reader(conn),
			Games:       gameReader,
			History:     history.NewReader(s),
			Ratings:     ratings.NewReader(conn),
			Unanswered:  unanswered.NewReader(conn),
			Tournaments: tournaments.NewReader(conn),
			Acts:        acts.NewReader(conn),
			Reports:     reports.NewReader(conn),
			Inbox:       inboxReader,
			Jobs:        jobs.NewReader(conn),
			Messages:    messages.NewReader(s),
			Feed:        feed.NewReader(s),
			Updates:     updates.NewReader(s, gameReader, inboxReader),

			Identity:      identityModel.Reader(conn),
			Announcements: announcements.NewReader(conn),
		}
	}
	return &Projector{models: models, reads: reads, inbox: inboxModel, games: gameModel, feed: feedModel, updates: updateModel}
}
