package cluster

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

// sharesTheDirectorsLink has a newcomer use the link on each node, all at once.
func (c *club) sharesTheDirectorsLink(t *testing.T) {
	token := c.nodes[0].DirectorToken(t)
	for _, node := range c.nodes {
		rig.WantEqual(t, "a node's link", node.DirectorToken(t), token)
	}
	var racing sync.WaitGroup
	for i, node := range c.nodes {
		body := fmt.Sprintf(`{"username": "racer%d", "password": %q, "director_token": %q}`, i, rig.Password, token)
		racing.Go(func() { rig.Player{Server: node}.Send(t, http.MethodPost, "/v1/players", body) })
	}
	racing.Wait()
	for _, node := range c.nodes {
		racers := c.anna.At(node).Get(t, "/v1/players?search=racer")
		rig.WantEqual(t, "the newcomers", strings.Count(racers, `"username"`), 1)
		rig.WantWords(t, racers, `"director":true`)
	}
}
