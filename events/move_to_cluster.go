package events

import (
	"context"
	"errors"

	"github.com/turnpost/turnpost/events/cluster"
	"github.com/turnpost/turnpost/events/sqlite"
)

// errStopped ends a walk through the log whose consumer has had enough.
var errStopped = errors.New("stopped")

// MoveToCluster gives a cluster that has no log all that the store holds, and makes the store one of its nodes.
// It returns the number of records. Nothing may append meanwhile.
func (s *Store) MoveToCluster(ctx context.Context, config cluster.Config) (records int, err error) {
	connection, err := cluster.Connect(ctx, config)
	if err != nil {
		return 0, err
	}
	defer connection.Close()
	m := &move{Store: s, keys: map[string]entryKey{}}
	err = connection.Fill(ctx, func(yield func(cluster.Entry, error) bool) {
		m.yield = yield
		if err := m.all(ctx); err != nil && !errors.Is(err, errStopped) {
			yield(cluster.Entry{}, err)
		}
	}, m.enrol)
	return m.records, err
}

// A move turns a store into the entries from which a node would come out the same.
type move struct {
	*Store
	yield   func(cluster.Entry, error) bool
	entries uint64
	records int
	keys    map[string]entryKey
}

func (m *move) add(e entry, err error) error {
	if m.entries++; err == nil && !m.yield(e.encode(), nil) {
		return errStopped
	}
	return err
}

func (m *move) keyOf(player string) (entryKey, error) {
	if key, made := m.keys[player]; made {
		return key, nil
	}
	key := entryKey{m.entries + 1, randomBytes(keyLength)}
	m.keys[player] = key
	return key, m.add(entry{Kind: keyEntry, Player: player, content: key.key}, nil)
}

func (m *move) all(ctx context.Context) error {
	err := eachRecord(ctx, m.After, func(record Record) error {
		m.records++
		return m.add(entryOf(record, m.keyOf))
	})
	if err != nil {
		return err
	}
	notes, err := m.projector.Notes(ctx, m.db.Readers)
	for i := 0; err == nil && i < len(notes); i++ {
		if key, kept := m.keys[notes[i].Player]; kept {
			err = m.add(entry{Kind: noteEntry, Player: notes[i].Player, content: notes[i].Body}.sealed(key))
		}
	}
	if err != nil {
		return err
	}
	// The time since the last heartbeat is then an outage, on whichever node starts first.
	at, err := sqlite.One(ctx, m.db.Readers, sqlite.Column[int64], `SELECT at FROM heartbeat`)
	if at == 0 {
		return err
	}
	return m.add(entry{Kind: beatEntry, At: at}, nil)
}

func (m *move) enrol(id string, end cluster.Mark) error {
	return m.db.Write(func(ctx context.Context, tx *sqlite.Conn) error {
		if err := leaveCluster(ctx, tx); err != nil {
			return err
		}
		for player, key := range m.keys {
			if err := storeEntryKey(ctx, tx, player, key); err != nil {
				return err
			}
		}
		if _, err := tx.Exec(ctx, `INSERT INTO cluster (one, id, joined) VALUES (1, ?, 0)`, id); err != nil {
			return err
		}
		return storeMark(ctx, tx, end)
	})
}

// leaveCluster makes a store that of a single machine.
func leaveCluster(ctx context.Context, tx *sqlite.Conn) error {
	return tx.Script(ctx, `DELETE FROM cluster; DELETE FROM entry_keys`)
}
