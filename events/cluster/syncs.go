package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/synadia-io/orbit.go/natsext"
)

// userInURL must go, since that user is not the system's.
var userInURL = regexp.MustCompile(`//.*@`)

// requireSyncs refuses a cluster in which a server is seen to acknowledge what is not on its disk. Only a system user can see that.
func (config Config) requireSyncs(ctx context.Context) error {
	if config.System == nil {
		config.Log.Warn(`without --cluster-system-creds, turnpost cannot check that every NATS server has "sync_interval: always"; if one lacks it, a power cut can lose moves`)
		return nil
	}
	var urls []string
	for _, url := range config.URLs {
		urls = append(urls, userInURL.ReplaceAllString(url, "//"))
	}
	system, err := config.dial(urls, config.System)
	if err != nil {
		return fmt.Errorf("connect with --cluster-system-creds: %w", err)
	}
	defer system.Close()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	replies, err := natsext.RequestMany(ctx, system, "$SYS.REQ.SERVER.PING.JSZ", nil, natsext.RequestManyStall(300*time.Millisecond))
	if err != nil {
		return err
	}
	var seen []string
	for reply, err := range replies {
		var state struct {
			Server struct{ Name string }
			Data   struct {
				Disabled bool
				Config   struct {
					SyncAlways bool `json:"sync_always"`
				}
			}
		}
		if err != nil || json.Unmarshal(reply.Data, &state) != nil || state.Data.Disabled {
			continue
		}
		if !state.Data.Config.SyncAlways {
			return fmt.Errorf(`the NATS server %s acknowledges writes that are not on disk; add "sync_interval: always" to its jetstream block`, state.Server.Name)
		}
		seen = append(seen, state.Server.Name)
	}
	if len(seen) == 0 {
		return errors.New("no server with JetStream has answered the user of --cluster-system-creds, which must be in the system account")
	}
	config.Log.Info("these NATS servers sync every write", "servers", seen)
	return nil
}
