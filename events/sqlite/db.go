// Package sqlite opens the database as the log needs it: synced to disk on every
// commit, with one writer that commits concurrent work as a group, and a pool
// of readers. It serves the server alone.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

const (
	// secure_delete overwrites what is deleted, so that erased personal data leaves the file too.
	writerSettings = "_journal_mode=WAL&_synchronous=FULL&_pragma=secure_delete(1)&_pragma=cache_size(-16384)" +
		"&_pragma=wal_autocheckpoint(8000)&_pragma=journal_size_limit(67108864)"
	readerSettings = "mode=ro" + longWaits
	longWaits      = "&_busy_timeout=5000"
	// briefWaits is for checkpoints, since one that empties the WAL holds up the writer while it waits.
	briefWaits = "&_busy_timeout=250"
)

// checkedAtStart is the largest file whose pages are all checked when it is opened, which takes under a second.
const checkedAtStart = 64 << 20

// A DB is an open database.
type DB struct {
	// Readers see every write that has been acknowledged.
	Readers *Conn

	writer          *writer
	pools           []*sql.DB
	checkpointer    *sql.DB
	stopCheckpoints func()
}

// Open opens the database at path, making it if need be, and applies the migrations that it lacks.
func Open(ctx context.Context, path string, migrations fs.FS) (_ *DB, err error) {
	// SQLite gives its WAL the permissions of this file, which holds the server's keys.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	db := &DB{}
	defer func() {
		if err != nil {
			err = errors.Join(explain(err), db.Close())
		}
	}()
	writers, err := db.pool(path, writerSettings+longWaits, 1)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.Size() <= checkedAtStart {
		if err := checkPages(ctx, writers, "quick_check"); err != nil {
			return nil, err
		}
	}
	if err := migrate(ctx, writers, migrations); err != nil {
		return nil, err
	}
	conn, err := writers.Conn(ctx)
	if err != nil {
		return nil, err
	}
	db.writer = startWriter(conn)
	if db.checkpointer, err = db.pool(path, writerSettings+briefWaits, 1); err != nil {
		return nil, err
	}
	db.stopCheckpoints = db.checkpoints()
	return db, db.openReaders(path)
}

// OpenReadOnly opens a database that a server may be writing to. It has no writer.
func OpenReadOnly(path string) (*DB, error) {
	db := &DB{}
	return db, db.openReaders(path)
}

func (db *DB) openReaders(path string) error {
	readers, err := db.pool(path, readerSettings, max(4, runtime.GOMAXPROCS(0)))
	db.Readers = &Conn{source: readers}
	return err
}

func checkPages(ctx context.Context, pool *sql.DB, pragma string) error {
	var verdict string
	if err := pool.QueryRowContext(ctx, "PRAGMA "+pragma+"(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w (%s)", ErrDamaged, strings.Join(strings.Fields(verdict), " "))
	}
	return nil
}

func (db *DB) pool(path, settings string, size int) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: settings}
	pool, err := sql.Open("sqlite", name.String())
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	db.pools = append(db.pools, pool)
	return pool, nil
}

func migrate(ctx context.Context, pool *sql.DB, migrations fs.FS) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, pool, migrations, goose.WithTableName("migrations"))
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return fmt.Errorf("it has format %d and this turnpost knows formats up to %d; run the newer turnpost that wrote it", stored, known)
	}
	_, err = provider.Up(ctx)
	return err
}

// Close commits the work that is waiting, and closes the database.
func (db *DB) Close() error {
	var err error
	if db.stopCheckpoints != nil {
		db.stopCheckpoints()
	}
	if db.Readers != nil {
		err = db.Readers.close()
	}
	if db.writer != nil {
		err = errors.Join(err, db.writer.stop())
	}
	// The writer's pool closes last, since only it can fold the WAL into the file.
	for _, pool := range slices.Backward(db.pools) {
		err = errors.Join(err, pool.Close())
	}
	return err
}

// Snapshot checks the pages and indexes of the database at path, and copies it
// to a new file as it stands at one moment. A server may be writing to it meanwhile.
func Snapshot(ctx context.Context, path, target string) (err error) {
	db := &DB{}
	defer func() { err = errors.Join(err, db.Close()) }()
	pool, err := db.pool(path, readerSettings, 1)
	if err != nil {
		return err
	}
	if err := checkPages(ctx, pool, "integrity_check"); err != nil {
		return explain(err)
	}
	_, err = pool.ExecContext(ctx, "VACUUM INTO ?", target)
	return err
}
