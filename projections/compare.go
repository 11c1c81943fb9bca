package projections

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/sqlite"
)

// ErrDiffer means that the read models are not what the log gives.
var ErrDiffer = errors.New("the read models differ from the log")

// ErrOtherForm means that the read models cannot be compared, and that the next start will rebuild them.
var ErrOtherForm = errors.New("the read models are missing, or of another version of turnpost")

// errLostRecords means that the read models were made from records that the log no longer has. A rebuild would hide that.
var errLostRecords = errors.New("the log is not whole: records are missing that the read models point at")

// RebuildAndCompare rebuilds the read models of a store that nothing else is
// writing to, and reports [ErrDiffer] unless they came out as they were.
func RebuildAndCompare(ctx context.Context, store *events.Store) error {
	if fits, err := new(Projector).Fits(ctx, store.DB().Readers); err != nil || !fits {
		return cmp.Or(err, ErrOtherForm)
	}
	lost, err := sqlite.One(ctx, store.DB().Readers, sqlite.Column[bool], `SELECT EXISTS (SELECT 1 FROM
		(SELECT board AS at FROM games UNION ALL SELECT record FROM inbox) WHERE at NOT IN (SELECT position FROM records))`)
	if err != nil || lost {
		return cmp.Or(err, errLostRecords)
	}
	err = store.DB().Write(func(ctx context.Context, tx *sqlite.Conn) error {
		for _, t := range tables {
			if err := tx.Script(ctx, fmt.Sprintf(`CREATE TEMP TABLE old_%[1]s AS SELECT * FROM %[1]s`, t.name)); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if _, err := store.Rebuild(ctx); err != nil {
		return err
	}
	var differences []error
	err = store.DB().Write(func(ctx context.Context, tx *sqlite.Conn) error {
		for _, t := range tables {
			const count = `SELECT count(*) FROM (SELECT * FROM %s EXCEPT SELECT * FROM %s)`
			wrong, err := sqlite.One(ctx, tx, sqlite.Column[int], fmt.Sprintf(count, "old_"+t.name, t.name))
			if err != nil {
				return err
			}
			missing, err := sqlite.One(ctx, tx, sqlite.Column[int], fmt.Sprintf(count, t.name, "old_"+t.name))
			if err != nil {
				return err
			}
			if wrong+missing > 0 {
				differences = append(differences, fmt.Errorf("%w: %s has %d rows that it should not, and lacks %d", ErrDiffer, t.name, wrong, missing))
			}
			if err := tx.Script(ctx, "DROP TABLE old_"+t.name); err != nil {
				return err
			}
		}
		return nil
	})
	return errors.Join(append(differences, err)...)
}
