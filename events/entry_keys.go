package events

import (
	"context"
	"crypto/aes"
	"crypto/cipher"

	"github.com/turnpost/turnpost/events/sqlite"
)

// An entryKey seals a player's entries. The zero value is none.
type entryKey struct {
	entry uint64
	key   []byte
}

func (k entryKey) cipher() (cipher.AEAD, error) {
	block, err := aes.NewCipher(k.key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

func (e entry) sealed(key entryKey) (entry, error) {
	gcm, err := key.cipher()
	if err == nil {
		e.Key, e.content = key.entry, gcm.Seal(nil, nil, e.content, nil)
	}
	return e, err
}

// opened has no content if its key is destroyed.
func (e entry) opened(ctx context.Context, conn *sqlite.Conn) (entry, error) {
	if e.Key == 0 {
		return e, nil
	}
	key, err := sqlite.One(ctx, conn, scanEntryKey, `SELECT entry, key FROM entry_keys WHERE entry = ?`, e.Key)
	if err != nil || key.entry == 0 {
		e.content = nil
		return e, err
	}
	gcm, err := key.cipher()
	if err == nil {
		e.content, err = gcm.Open(nil, nil, e.content, nil)
	}
	return e, err
}

func scanEntryKey(from sqlite.Row) (k entryKey, err error) {
	err = from.Scan(&k.entry, &k.key)
	return k, err
}

// entryKeysOf has more than one if nodes have made a player's first at the same time.
func entryKeysOf(ctx context.Context, conn *sqlite.Conn, player string) ([]entryKey, error) {
	return sqlite.All(ctx, conn, scanEntryKey, `SELECT entry, key FROM entry_keys WHERE player = ?`, player)
}

func storeEntryKey(ctx context.Context, tx *sqlite.Conn, player string, k entryKey) error {
	_, err := tx.Exec(ctx, `INSERT INTO entry_keys VALUES (?, ?, ?)`, k.entry, player, k.key)
	return err
}

func dropEntryKeys(ctx context.Context, tx *sqlite.Conn, player string) error {
	if _, err := tx.Exec(ctx, `DELETE FROM entry_keys WHERE player = ?`, player); err != nil {
		return err
	}
	return tx.WriteAnew(ctx, "entry_keys")
}
