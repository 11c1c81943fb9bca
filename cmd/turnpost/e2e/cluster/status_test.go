package cluster

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

func (c *club) namesItsNodesAndSharesALinkToABackup(t *testing.T) {
	for _, node := range c.nodes {
		rig.WantWords(t, c.anna.At(node).Get(t, "/v1/club/status"), ":"+node.Data+`"`)
	}
	password := fmt.Sprintf(`{"password": %q}`, rig.Password)
	link := rig.Decode[struct{ Secret string }](t, c.anna.At(c.nodes[0]).Must(t, http.MethodPost, "/v1/club/backup-links", password))
	rig.Player{Server: c.nodes[1]}.WantStatus(t, http.StatusOK, http.MethodGet, "/v1/backups/"+link.Secret, "")
	rig.Player{Server: c.nodes[2]}.WantStatus(t, http.StatusNotFound, http.MethodGet, "/v1/backups/"+link.Secret, "")
}

func (c *club) erasesAMemberWhoWaits(t *testing.T) {
	c.anna.At(c.nodes[0]).Must(t, http.MethodPost, "/v1/club/members?mail=false", "username,name\nmistake,Fejlagtigsen")
	id := rig.Decode[struct{ ID string }](t, c.anna.At(c.nodes[2]).Get(t, "/v1/players/mistake")).ID
	personal := slices.Concat([]string{"Fejlagtigsen"}, keysOf(t, c.NATSCluster, id))
	c.anna.At(c.nodes[1]).Must(t, http.MethodDelete, "/v1/club/members/mistake", "")
	rig.WantEqual(t, "the keys in the stream", keysOf(t, c.NATSCluster, id), nil)
	for _, node := range c.nodes {
		c.anna.At(node).WantStatus(t, http.StatusNotFound, http.MethodGet, "/v1/players/mistake", "")
		rig.WaitUntil(t, "nothing personal in "+node.Data, func() bool { return len(foundIn(t, node.Data, personal)) == 0 })
	}
}
