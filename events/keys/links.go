package keys

import (
	"crypto/subtle"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/domain/account"
)

// A Link is what a link in a mail stands for.
type Link struct {
	Purpose account.Purpose
	Player  string
	// ID is that of an [account.LinkRequested], or in a link that unsubscribes stands for the address.
	ID string
}

// UnsubscribeLink returns the link that ends a player's mail for as long as they have an address.
func (k Keys) UnsubscribeLink(player, email string) Link {
	address := k.hash("address", player, strings.ToLower(email))
	return Link{Purpose: account.Unsubscribes, Player: player, ID: ids.EncodeToString(address[:5])}
}

// Path returns where on the server a link leads.
func (k Keys) Path(link Link) string {
	return "/mail/" + string(link.Purpose) + "?token=" + k.LinkToken(link)
}

// LinkToken returns the secret that stands for a link. It has only letters, digits and hyphens, which mail programs leave whole.
func (k Keys) LinkToken(link Link) string {
	signature := k.hash("link", string(link.Purpose), link.Player, link.ID)
	return link.Player + "-" + link.ID + "-" + ids.EncodeToString(signature[:20])
}

// DirectorToken returns the secret of the link that makes a director, for a club that has had some number of appointments.
// A restore can set that number back, so the secret depends on the time of the latest restore too.
func (k Keys) DirectorToken(appointments int) string {
	return ids.EncodeToString(k.hash("director", strconv.Itoa(appointments), strconv.FormatInt(k.restoredAt.UnixMilli(), 10))[:20])
}

// ReadLinkToken returns the link that a token stands for, if this server made it for a purpose.
func (k Keys) ReadLinkToken(purpose account.Purpose, token string) (Link, error) {
	token = strings.ToLower(strings.TrimSpace(token))
	player, rest, _ := strings.Cut(token, "-")
	id, _, _ := strings.Cut(rest, "-")
	link := Link{Purpose: purpose, Player: player, ID: id}
	if subtle.ConstantTimeCompare([]byte(token), []byte(k.LinkToken(link))) != 1 {
		return Link{}, account.ErrBadLink
	}
	return link, nil
}
