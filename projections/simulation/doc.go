// Package simulation has tests alone. They run the whole server below HTTP, on real SQLite and a
// fake clock, through races, retries, failed writes and crashes that all follow from one seed.
//
// Every append is held at a gate. One thing happens at a time, and the next is chosen only once all
// goroutines are at rest, so the seed and not the Go scheduler decides each race.
//
//	go test ./projections/simulation -run Faults -seeds 1000 -timeout 0
//	go test ./projections/simulation -run Faults -seed 4711 -seeds 1 -v
package simulation
