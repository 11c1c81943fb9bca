// Package identity is the read model of the club's name, logo and pages.
package identity

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/turnpost/turnpost/domain/identity"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/readmodel"
)

// It has one row, from the first change on.
var table = readmodel.Table{Name: "identity", Schema: `
CREATE TABLE identity (
	one     INTEGER PRIMARY KEY,
	name    TEXT NOT NULL,
	about   TEXT NOT NULL,
	privacy TEXT NOT NULL,
	logo    BLOB
) STRICT`}

// An Identity is the club's, as it stands.
type Identity struct {
	identity.State
	// LogoVersion tells one logo from another. It is empty if there is none.
	LogoVersion string
}

// Model is the [readmodel.Model] of the identity.
type Model struct {
	cache *readmodel.Cache[Identity]
}

// NewModel returns one for a single database.
func NewModel() *Model {
	return &Model{cache: readmodel.NewCache[Identity]()}
}

// Definition implements [readmodel.Model].
func (*Model) Definition() readmodel.Definition {
	return readmodel.Definition{Name: "identity", Version: 1, Tables: []readmodel.Table{table}}
}

// Apply implements [readmodel.Model].
func (m *Model) Apply(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	if record.Stream != catalog.Identity.Stream(catalog.ClubID) {
		return nil
	}
	changes, err := catalog.Identity.Events(record)
	if err != nil {
		return err
	}
	s, err := read(ctx, tx)
	if err != nil {
		return err
	}
	for _, change := range changes {
		s = identity.Evolve(s, change, record.At)
	}
	m.cache.InvalidateAll(tx)
	return tx.Run(ctx, `INSERT OR REPLACE INTO identity (one, name, about, privacy, logo) VALUES (1, ?, ?, ?, nullif(?, x''))`,
		s.Name, s.About, s.Privacy, s.Logo)
}

// Erase implements [readmodel.Model]. The identity is the club's, whoever wrote it.
func (*Model) Erase(context.Context, *sqlite.Conn, string) error { return nil }

func read(ctx context.Context, conn *sqlite.Conn) (identity.State, error) {
	scan := func(row sqlite.Row) (identity.State, error) {
		var s identity.State
		err := row.Scan(&s.Name, &s.About, &s.Privacy, &s.Logo)
		return s, err
	}
	s, _, err := sqlite.Find(ctx, conn, scan, `SELECT name, about, privacy, logo FROM identity`)
	return s, err
}

// A Reader answers queries about the identity.
type Reader struct {
	conn  *sqlite.Conn
	cache *readmodel.Cache[Identity]
}

// Reader returns the queries on the model's database.
func (m *Model) Reader(conn *sqlite.Conn) *Reader {
	return &Reader{conn: conn, cache: m.cache}
}

// Get returns the identity.
func (r *Reader) Get(ctx context.Context) (Identity, error) {
	return r.cache.Get(catalog.ClubID, func() (Identity, error) {
		s, err := read(ctx, r.conn)
		if len(s.Logo) == 0 {
			return Identity{State: s}, err
		}
		return Identity{s, fmt.Sprintf("%.6x", sha256.Sum256(s.Logo))}, err
	})
}

// Name returns the club's name, which is empty if it has none.
func (r *Reader) Name(ctx context.Context) (string, error) {
	club, err := r.Get(ctx)
	return club.Name, err
}
