package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os/exec"
	"sync"
	"time"
)

// announcements has a director write to 10,000 members while games go on. Their inboxes are full enough to lie on pages of their own.
func announcements(binary, scratch string) error {
	short, err := scripts("chess", 100, 70)
	if err != nil {
		return err
	}
	c := newClub(10_000)
	going := c.add(10_000, short, 50)[:1000]
	if err := c.store(scratch); err != nil {
		return err
	}
	director := c.players[0]
	if err := exec.CommandContext(context.Background(), binary, "director", director.name, "--data", scratch).Run(); err != nil {
		return err
	}
	s, err := start(binary, scratch)
	if err != nil {
		return err
	}
	defer s.stop()
	if err := s.logIn(c); err != nil {
		return err
	}
	for round := range 6 {
		var times []time.Duration
		var playErr error
		var playing sync.WaitGroup
		playing.Go(func() { times, playErr = s.playSteadily(going, 1500) })
		what := "with no announcement"
		if round%2 == 1 {
			time.Sleep(time.Second)
			began := time.Now()
			err = s.call(http.MethodPost, "/v1/club/announcements", director, "", `{"text": "The meeting is on Friday."}`, nil)
			what = fmt.Sprint("with one that took ", time.Since(began).Round(time.Millisecond))
		}
		playing.Wait()
		if err := errors.Join(err, playErr); err != nil {
			return err
		}
		fmt.Printf("moves %s: median %s, longest %s\n", what, percentile(times, 50), percentile(times, 100))
	}
	return nil
}
