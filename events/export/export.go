// Package export shows the log's events to the operator and to their own player, each with what they may not see left out.
package export

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/store"
)

// A Line is one event of an export.
type Line struct {
	Position int64     `json:"position,omitempty"`
	Stream   string    `json:"stream"`
	At       time.Time `json:"at"`
	Actor    string    `json:"actor,omitempty"`
	Type     string    `json:"type"`
	// Data is left out where all of it is secret.
	Data any `json:"data,omitempty"`
}

// ForOperator hands over the events that follow a position.
func ForOperator(ctx context.Context, log events.Reader, position int64, take func(Line) error) error {
	texts, err := newClearer(ctx, log)
	if err != nil {
		return err
	}
	return events.Scan(ctx, log, position, func(record events.Record) error {
		for _, event := range record.Events {
			event, err := texts.clear(ctx, record, event)
			if err != nil {
				return err
			}
			data, listed := catalog.ForOperator(event)
			if !listed {
				continue
			}
			if err := take(Line{record.Position, record.Stream, record.At, record.Actor, catalog.Name(event), data}); err != nil {
				return err
			}
		}
		return nil
	})
}

// ForPlayer hands over the events of a player's own streams, stream by stream.
// It gives no positions, since those would count the secret records of others.
func ForPlayer(ctx context.Context, s *store.Store, player string, take func(Line) error) error {
	streams, err := store.StreamsOf(ctx, s.DB().Readers, player, catalog.OfPlayer)
	if err != nil {
		return err
	}
	texts, err := newClearer(ctx, s)
	if err != nil {
		return err
	}
	for _, stream := range streams {
		records, err := s.Stream(ctx, stream, 0)
		if err != nil {
			return err
		}
		for _, record := range records {
			for _, event := range record.Events {
				event, err := texts.clear(ctx, record, event)
				if err != nil {
					return err
				}
				line := Line{Stream: stream, At: record.At, Actor: record.Actor, Type: catalog.Name(event), Data: catalog.ForOwner(event)}
				if err := take(line); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
