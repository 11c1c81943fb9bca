package events

import (
	"context"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/webhook"
)

const webhooksPrefix = "webhooks."

// Webhooks runs the commands of webhooks, by their players' ids.
type Webhooks = Runner[webhook.State, webhook.Command, webhook.Event]

// NewWebhooks returns the runner of the webhooks in a log. A log must have only one.
func NewWebhooks(log Log) *Webhooks {
	return newRunner(log, aggregate[webhook.State, webhook.Command, webhook.Event]{
		prefix: webhooksPrefix,
		evolve: webhook.Evolve,
		decide: func(_ context.Context, state webhook.State, command webhook.Command, _ string, _ time.Time) ([]webhook.Event, error) {
			return webhook.Decide(state, command)
		},
	})
}

// WebhooksOf returns the id of the player whose webhooks a record belongs to, if it belongs to anyone's.
func (r Record) WebhooksOf() (string, bool) {
	return strings.CutPrefix(r.Stream, webhooksPrefix)
}

// WebhookEvents returns the events of such a record.
func (r Record) WebhookEvents() ([]webhook.Event, error) {
	return eventsOf[webhook.Event](r)
}
