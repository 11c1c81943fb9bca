// Package keys holds the server's secrets, and derives ids, idempotency keys and the tokens of links from them.
package keys

import (
	"context"
	"crypto/ecdh"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/server"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
)

const keyLength = 32

// Keys are the server's secrets.
type Keys struct {
	made server.KeysMade
	// restoredAt cannot change while the keys are in use, since a restore makes a new data directory.
	restoredAt time.Time
}

// Load returns the keys in a log, after making them if the log is new.
func Load(ctx context.Context, runner *catalog.ServerRunner) (Keys, error) {
	fresh := server.MakeKeys{TokenKey: randomBytes(keyLength), HashKey: randomBytes(keyLength)}
	result, err := runner.Run(ctx, catalog.ServerID, fresh, events.Metadata{})
	if err != nil {
		return Keys{}, fmt.Errorf("load the server's keys: %w", err)
	}
	keys, err := From(result.State.Keys)
	keys.restoredAt = result.State.RestoredAt
	return keys, err
}

// From returns the keys of an event, unless they are damaged. The JWT library would sign with an empty key without a word.
func From(made server.KeysMade) (Keys, error) {
	if len(made.TokenKey) != keyLength || len(made.HashKey) != keyLength {
		return Keys{}, errors.New("the server's keys in the log are damaged")
	}
	return Keys{made: made}, nil
}

// TokenKey returns the key that signs tokens.
func (k Keys) TokenKey() []byte {
	return k.made.TokenKey
}

// PushKey returns the key by which push services know the server.
func (k Keys) PushKey() *ecdh.PrivateKey {
	for try := 0; ; try++ { // about one hash in four billion is too large to be a key
		if key, err := ecdh.P256().NewPrivateKey(k.hash("push key", strconv.Itoa(try))); err == nil {
			return key
		}
	}
}

// PushID returns an id that stands for something of a player's, such as a browser or a game, and tells a push service nothing.
func (k Keys) PushID(player, of string) string {
	return ids.EncodeToString(k.hash("push", player, of)[:10])
}

// PlayerID returns the id of whoever has, or will have, a username. The id names
// the account's stream, so two players can no more share a name than a stream
// can have two first records. Without the key, an id does not give the name away.
func (k Keys) PlayerID(username string) string {
	return ids.EncodeToString(k.hash("player", account.Username(username)))[:12]
}

// RematchID returns the id of the nth attempt at a rematch of a game, whichever player makes it.
func (k Keys) RematchID(gameID string, n int) string {
	return ids.EncodeToString(k.hash("rematch", gameID, strconv.Itoa(n))[:10])
}

// IdempotencyKey returns the hashes that recognise a request by the key that its client gave.
// That key counts for one player and one operation, such as a method and a path.
func (k Keys) IdempotencyKey(player, operation, key string, request []byte) events.IdempotencyKey {
	if key == "" {
		return events.IdempotencyKey{}
	}
	return events.IdempotencyKey{
		Key:     [12]byte(k.hash("key", player, operation, key)),
		Request: [8]byte(k.hash("request", key, string(request))),
	}
}

// NewID returns an unguessable id of 80 bits.
func NewID() string {
	return ids.EncodeToString(randomBytes(10))
}

// CreatedID returns the id of what a request creates. For a request with an idempotency
// key it follows from that key, so that a retry finds the stream of the first attempt.
func CreatedID(key events.IdempotencyKey) string {
	if key == (events.IdempotencyKey{}) {
		return NewID()
	}
	return ids.EncodeToString(key.Key[:10])
}

// ids have no i, l, o or u, which are easily misread.
var ids = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)

// hash gives each part its length, so that no two lists of parts hash alike.
func (k Keys) hash(parts ...string) []byte {
	var message []byte
	for _, part := range parts {
		message = append(binary.AppendUvarint(message, uint64(len(part))), part...)
	}
	mac := hmac.New(sha256.New, k.made.HashKey)
	mac.Write(message)
	return mac.Sum(nil)
}

func randomBytes(n int) []byte {
	random := make([]byte, n)
	rand.Read(random)
	return random
}
