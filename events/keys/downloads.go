package keys

import (
	"crypto/subtle"
	"strconv"
	"strings"
	"time"
)

// A Download is what the link to a backup stands for. Nothing is stored for it, so any node can read it.
type Download struct {
	// Player has asked for it with the token that has the id Token.
	Player, Token string
	// ID sets it apart from their other links.
	ID        string
	ExpiresAt time.Time
}

// DownloadSecret returns the secret that stands for a download.
func (k Keys) DownloadSecret(d Download) string {
	text := strings.Join([]string{d.Player, d.Token, d.ID, strconv.FormatInt(d.ExpiresAt.Unix(), 10)}, "-")
	return text + "-" + ids.EncodeToString(k.hash("download", text)[:20])
}

// ReadDownloadSecret returns the download that a secret stands for, if this server made it.
func (k Keys) ReadDownloadSecret(secret string) (Download, bool) {
	parts := strings.Split(secret, "-")
	if len(parts) != 5 {
		return Download{}, false
	}
	seconds, _ := strconv.ParseInt(parts[3], 10, 64) // what is no number fails the comparison
	d := Download{Player: parts[0], Token: parts[1], ID: parts[2], ExpiresAt: time.Unix(seconds, 0)}
	return d, subtle.ConstantTimeCompare([]byte(secret), []byte(k.DownloadSecret(d))) == 1
}
