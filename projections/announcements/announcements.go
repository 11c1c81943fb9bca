// Package announcements is the read model of what has been announced to the club and to tournaments.
package announcements

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/announcement"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/readmodel"
)

// No row is deleted, so that a rebuild gives each the same serial.
var table = readmodel.Table{Name: "announcements", Personal: true, Schema: `
CREATE TABLE announcements (
	serial     INTEGER PRIMARY KEY,
	id         TEXT NOT NULL,
	author     TEXT NOT NULL,
	tournament TEXT NOT NULL, -- empty for the whole club
	at         INTEGER NOT NULL,
	text       TEXT NOT NULL  -- empty once it is removed or erased
) STRICT;
CREATE INDEX announcements_by_id ON announcements (id);
CREATE INDEX announcements_by_tournament ON announcements (tournament)`}

// An Announcement is one that can be read.
type Announcement struct {
	serial     int64
	ID, Author string
	// Tournament is empty in one to the whole club.
	Tournament string
	At         time.Time
	Text       string
}

// Model is the [readmodel.Model] of the announcements.
type Model struct {
	players *players.Model
}

// NewModel returns one for a single database.
func NewModel(input *players.Model) *Model {
	return &Model{players: input}
}

// Definition implements [readmodel.Model].
func (m *Model) Definition() readmodel.Definition {
	return readmodel.Definition{Name: "announcements", Version: 1, Tables: []readmodel.Table{table}, Inputs: []readmodel.Model{m.players}}
}

// Apply implements [readmodel.Model].
func (m *Model) Apply(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	if removed, ok := record.Events[0].(club.AnnouncementRemoved); ok {
		return tx.Run(ctx, `UPDATE announcements SET text = '' WHERE id = ?`, removed.Announcement)
	}
	envelope := catalog.EnvelopeOf(record)
	if envelope == nil {
		return nil
	}
	change, text := m.players.Change(), ""
	if announced, ok := record.Events[0].(announcement.Announced); ok && !change.AfterErasure {
		text = announced.Text
	}
	return tx.Run(ctx, `INSERT INTO announcements (id, author, tournament, at, text) VALUES (?, ?, ?, ?, ?)`,
		envelope.ID, change.Owner, envelope.Tournament, sqlite.Millis(record.At), text)
}

// Erase implements [readmodel.Model].
func (*Model) Erase(ctx context.Context, tx *sqlite.Conn, player string) error {
	return tx.Run(ctx, `UPDATE announcements SET text = '' WHERE author = ?`, player)
}

// A Reader answers queries about announcements.
type Reader struct {
	conn *sqlite.Conn
}

// NewReader returns the queries on a database.
func NewReader(conn *sqlite.Conn) *Reader {
	return &Reader{conn: conn}
}

const selectReadable = `SELECT serial, id, author, tournament, at, text FROM announcements WHERE text != '' `

func scan(row sqlite.Row) (Announcement, error) {
	var a Announcement
	err := row.Scan(&a.serial, &a.ID, &a.Author, &a.Tournament, sqlite.Time(&a.At), &a.Text)
	return a, err
}

// Get returns the announcement with an id, or [announcement.ErrNotFound].
func (r *Reader) Get(ctx context.Context, id string) (Announcement, error) {
	a, found, err := sqlite.Find(ctx, r.conn, scan, selectReadable+`AND id = ?`, id)
	if err == nil && !found {
		return Announcement{}, announcement.ErrNotFound
	}
	return a, err
}

// MadeSince reports whether a tournament has one by an author that is later than a time.
func (r *Reader) MadeSince(ctx context.Context, tournament, author string, since time.Time) (bool, error) {
	_, found, err := sqlite.Find(ctx, r.conn, scan,
		selectReadable+`AND tournament = ? AND author = ? AND at > ? LIMIT 1`, tournament, author, sqlite.Millis(since))
	return found, err
}

// List returns up to limit of a tournament's that follow a cursor, the newest first, and the cursor of the next page if there is one.
// With no tournament it returns those to the whole club.
func (r *Reader) List(ctx context.Context, tournament, cursor string, limit int) ([]Announcement, string, error) {
	read := func(before int64, limit int) ([]Announcement, error) {
		return sqlite.All(ctx, r.conn, scan, selectReadable+`AND tournament = ? AND serial < ? ORDER BY serial DESC LIMIT ?`,
			tournament, before, limit)
	}
	return readmodel.NewestFirst(cursor, limit, func(a Announcement) int64 { return a.serial }, read)
}
