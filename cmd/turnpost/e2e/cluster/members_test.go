package cluster

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

type memberImport struct {
	Members []struct{ URL string }
}

// importsMembersOnce sends one list to two nodes at the same moment.
func (c *club) importsMembersOnce(t *testing.T) {
	const members = 300
	list := []byte("username,name,chess")
	for i := range members {
		list = fmt.Appendf(list, "\nmember%d,Member %[1]d,%d", i, 1000+i%2000)
	}
	first := postAsync(t, c.anna.At(c.nodes[0]), "/v1/club/members?mail=false", "first", bytes.NewReader(list))
	second := postAsync(t, c.anna.At(c.nodes[1]), "/v1/club/members?mail=false", "second", bytes.NewReader(list))
	both := rig.Receive(t, first, "an import").body + rig.Receive(t, second, "another").body
	rig.WantEqual(t, "those who were added, and those who were found waiting",
		[]int{strings.Count(both, `"added"`), strings.Count(both, `"waiting"`)}, []int{members, members})
	rig.WantWords(t, c.anna.At(c.nodes[2]).Get(t, "/v1/players/member299"), `"starting_rating":1299`)
}

// imported returns a member who is imported on one node, chooses a password on the next and logs in on the first.
func (c *club) imported(t *testing.T, username, name string) rig.Player {
	list := fmt.Sprintf("username,name,chess\n%s,%s,1850\nneighbour,,", username, name)
	done := rig.Decode[memberImport](t, c.anna.At(c.nodes[0]).Must(t, http.MethodPost, "/v1/club/members?mail=false", list))
	_, token, _ := strings.Cut(done.Members[0].URL, "token=")
	c.anna.At(c.nodes[1]).Must(t, http.MethodPost, "/v1/mail/reset", fmt.Sprintf(`{"token": %q, "password": %q}`, token, rig.Password))
	return rig.Player{Server: c.nodes[0], Name: username}.LogIn(t, "/v1/tokens", "")
}
