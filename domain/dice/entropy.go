package dice

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
)

var wordless = regexp.MustCompile(`^([0-9a-f]{32})?$`)

// Wordless returns an entropy that is as hard to foresee as the given one, and holds no words. One that is
// empty or 32 hex digits stays as it is, so that its sender finds it in the game. Any other becomes its SHA-256.
func Wordless(entropy string) string {
	if wordless.MatchString(entropy) {
		return entropy
	}
	sum := sha256.Sum256([]byte(entropy))
	return hex.EncodeToString(sum[:])
}
