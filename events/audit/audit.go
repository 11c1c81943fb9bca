// Package audit checks that a log is whole, and that every game in it keeps to the rules.
package audit

import (
	"context"
	"errors"
	"fmt"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/server"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
)

// A Tally counts what a log holds.
type Tally struct {
	Records, Players, Games, Moves int
}

// Check reads the whole log, and reports the first fault that it finds: a record
// that cannot be read, a gap in a stream, or an event that breaks the rules of its game.
func Check(ctx context.Context, log events.Reader) (Tally, error) {
	a := auditor{log: log, sequences: map[string]int{}, redacted: map[string]events.Record{}, erased: map[string]bool{}}
	if err := events.Scan(ctx, log, 0, func(record events.Record) error { return a.check(ctx, record) }); err != nil {
		return a.tally, err
	}
	if a.sequences[catalog.Server.Stream(catalog.ServerID)] == 0 {
		return a.tally, errors.New("the log lacks the server's keys")
	}
	for player, record := range a.redacted {
		if !a.erased[player] {
			return a.tally, events.RecordError{Record: record, Cause: errors.New("it is blank, and its player is not erased")}
		}
	}
	return a.tally, nil
}

type auditor struct {
	log       events.Reader
	tally     Tally
	sequences map[string]int
	// redacted has a tombstone of each player who has one.
	redacted map[string]events.Record
	erased   map[string]bool
}

var errUnknownStream = errors.New("its stream is of no kind that this turnpost knows")

func (a *auditor) check(ctx context.Context, record events.Record) error {
	a.tally.Records++
	a.sequences[record.Stream]++
	if next := a.sequences[record.Stream]; record.Sequence != next {
		return fmt.Errorf("it is number %d of its stream, and number %d is missing", record.Sequence, next)
	}
	if len(record.Events) == 0 {
		return errors.New("it has no events")
	}
	aggregate, known := catalog.Of(record.Stream)
	if !known {
		return errUnknownStream
	}
	if _, isGame := catalog.Games.ID(record.Stream); isGame {
		return a.checkGame(ctx, record)
	}
	if id, isServer := catalog.Server.ID(record.Stream); isServer {
		return checkServer(id, record)
	}
	a.countPlayer(record)
	return aggregate.Check(record)
}

// checkServer holds each of the server's events to its own place.
func checkServer(id string, record events.Record) error {
	if id != catalog.ServerID && id != catalog.OutagesID {
		return errUnknownStream
	}
	if id == catalog.ServerID && record.Sequence == 1 {
		made, _ := record.Events[0].(server.KeysMade)
		_, err := keys.From(made)
		return err
	}
	for _, event := range record.Events {
		_, isOutage := event.(server.Outage)
		_, isRestore := event.(server.Restored)
		if id == catalog.OutagesID && !isOutage || id == catalog.ServerID && !isRestore {
			return fmt.Errorf("%s has no place in the stream %s", catalog.Name(event), record.Stream)
		}
	}
	return nil
}

func (a *auditor) countPlayer(record events.Record) {
	if player, personal := catalog.Owner(record.Stream); personal && catalog.IsTombstone(record) {
		a.redacted[player] = record
	}
	player, isAccount := catalog.Accounts.ID(record.Stream)
	if isAccount && record.Sequence == 1 {
		a.tally.Players++
	}
	if isAccount && catalog.IsErasure(record) {
		a.tally.Players--
		a.erased[player] = true
	}
}

// checkGame audits a whole game when it meets its first record, and so holds one game at a time.
func (a *auditor) checkGame(ctx context.Context, first events.Record) error {
	if first.Sequence > 1 {
		return nil
	}
	records, err := a.log.Stream(ctx, first.Stream, 0)
	if err != nil {
		return err
	}
	var state game.State
	for i, record := range records {
		if record.Sequence != i+1 {
			return nil // which check reports when it gets there
		}
		state, err = a.replay(state, record)
		if err != nil {
			return events.RecordError{Record: record, Cause: err}
		}
	}
	return nil
}

func (a *auditor) replay(state game.State, record events.Record) (game.State, error) {
	stored, err := catalog.Games.Events(record)
	if err != nil {
		return state, err
	}
	for _, event := range stored {
		if err := game.Audit(state, event, record.At); err != nil {
			return state, fmt.Errorf("%s: %w", catalog.Name(event), err)
		}
		state = game.Evolve(state, event, record.At)
		if _, isChallenge := event.(game.Challenged); isChallenge {
			a.tally.Games++
		}
		if _, isMove := event.(game.Moved); isMove {
			a.tally.Moves++
		}
	}
	return state, nil
}
