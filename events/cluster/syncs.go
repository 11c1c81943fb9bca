package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/synadia-io/orbit.go/natsext"

	"github.com/turnpost/turnpost/events/retry"
)

// requireSyncs refuses a cluster in which a server is seen to acknowledge what is not on its disk. Only a system user can see that.
func (config Config) requireSyncs(ctx context.Context, addresses []string) error {
	const unchecked = `has "sync_interval: always"; if one lacks it, a power cut can lose moves`
	if config.System == nil {
		config.Log.Warn("without --cluster-system-creds, turnpost cannot check that every NATS server " + unchecked)
		return nil
	}
	syncs, expected := map[string]bool{}, max(replicas, len(addresses))
	var reached bool
	for _, url := range addresses { // one is not enough while they have not found each other
		err := config.askAboutSyncs(ctx, url, syncs)
		if retry.IsFutile(err) {
			return fmt.Errorf("connect with --cluster-system-creds: %w", err)
		}
		if reached = reached || err == nil; len(syncs) >= expected {
			break
		}
	}
	seen := slices.Sorted(maps.Keys(syncs))
	for _, name := range seen {
		if !syncs[name] {
			return fmt.Errorf(`the NATS server %s acknowledges writes that are not on disk; add "sync_interval: always" to its jetstream block`, name)
		}
	}
	switch {
	case reached && len(seen) == 0:
		return errors.New("no server with JetStream has answered the user of --cluster-system-creds, which must be in the system account")
	case len(seen) < expected:
		config.Log.Warn("a NATS server does not answer, so turnpost cannot check that each "+unchecked, "checked", seen)
	default:
		config.Log.Info("these NATS servers sync every write", "servers", seen)
	}
	return nil
}

// askAboutSyncs notes by name whether a server syncs, and each that it is in touch with.
func (config Config) askAboutSyncs(ctx context.Context, url string, syncs map[string]bool) error {
	system, err := config.dial([]string{url}, config.System)
	if err != nil {
		return err
	}
	defer system.Close()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	replies, err := natsext.RequestMany(ctx, system, "$SYS.REQ.SERVER.PING.JSZ", nil, natsext.RequestManyStall(300*time.Millisecond))
	if err != nil {
		return err
	}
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
		if err == nil && json.Unmarshal(reply.Data, &state) == nil && !state.Data.Disabled {
			syncs[state.Server.Name] = state.Data.Config.SyncAlways
		}
	}
	return nil
}
