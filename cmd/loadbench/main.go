// Command loadbench measures a turnpost binary under load, on loopback. It needs Linux.
//
//	go build ./cmd/turnpost && go run ./cmd/loadbench ./turnpost [SCENARIO]...
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"time"
)

// A scenario prints its figures. It is given the binary, and a directory of its own.
type scenario struct {
	name string
	run  func(binary, scratch string) error
}

var scenarios = []scenario{
	{"plies", plies}, {"scale", scale}, {"lists", lists}, {"exports", exports}, {"push", push}, {"deadlines", deadlines},
	{"announcements", announcements}, {"cluster", cluster},
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: loadbench BINARY [plies|scale|lists|exports|push|deadlines|announcements|cluster]...")
	}
	chosen := os.Args[2:]
	for _, name := range chosen {
		if !slices.ContainsFunc(scenarios, func(s scenario) bool { return s.name == name }) {
			log.Fatalf("there is no scenario %q", name)
		}
	}
	for _, s := range scenarios {
		if len(chosen) == 0 || slices.Contains(chosen, s.name) {
			fmt.Println("==", s.name)
			if err := s.runWith(os.Args[1]); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func (s scenario) runWith(binary string) error {
	scratch, err := os.MkdirTemp("", "loadbench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	return s.run(binary, scratch)
}

// percentile returns the time that some percent of the times are within.
func percentile(times []time.Duration, percent int) time.Duration {
	slices.Sort(times)
	return times[(len(times)-1)*percent/100].Round(10 * time.Microsecond)
}
