//go:build unix

package main

import (
	"os"
	"testing"
)

// A fault is a kind of harm to a rig.
type fault struct {
	name   string
	strike func(*blow)
	// noQuorum is set if no node can write while it lasts.
	noQuorum bool
}

// usualFaults is how many of the kinds a plain go test tries, from the first.
const usualFaults = 5

var faultKinds = []fault{
	{name: "kill the leader and a node", strike: func(b *blow) { b.killNATS(b.leader); b.killNode() }},
	{name: "pause a node", strike: func(b *blow) { b.pauseNode() }},
	{name: "black-hole the leader's routes", strike: func(b *blow) { b.cutRoutes(swallowing, b.leader, b.follower, b.third) }},
	{name: "pause two servers", noQuorum: true, strike: func(b *blow) { b.pauseNATS(b.follower); b.pauseNATS(b.third) }},
	{name: "empty a node, and reset a follower's routes", strike: func(b *blow) { b.emptyNode(); b.cutRoutes(resetting, b.follower, b.leader, b.third) }},

	{name: "kill a node", strike: func(b *blow) { b.killNode() }},
	{name: "black-hole a node", strike: func(b *blow) { b.cutNode(swallowing) }},
	{name: "reset a node's links", strike: func(b *blow) { b.cutNode(resetting) }},
	{name: "kill the leader", strike: func(b *blow) { b.killNATS(b.leader) }},
	{name: "pause the leader", strike: func(b *blow) { b.pauseNATS(b.leader) }},
	{name: "reset the leader's routes", strike: func(b *blow) { b.cutRoutes(resetting, b.leader, b.follower, b.third) }},
	{name: "black-hole the nodes' links to the leader", strike: func(b *blow) {
		b.cut(swallowing, b.rig.uplinks[0][b.leader], b.rig.uplinks[1][b.leader], b.rig.uplinks[2][b.leader])
	}},
	{name: "black-hole one route of the leader's", strike: func(b *blow) { b.cutRoutes(swallowing, b.leader, b.follower) }},
	{name: "kill a follower", strike: func(b *blow) { b.killNATS(b.follower) }},
	{name: "pause a follower", strike: func(b *blow) { b.pauseNATS(b.follower) }},
	{name: "black-hole a follower's routes", strike: func(b *blow) { b.cutRoutes(swallowing, b.follower, b.leader, b.third) }},
	{name: "kill two servers", noQuorum: true, strike: func(b *blow) { b.killNATS(b.leader); b.killNATS(b.follower) }},
	{name: "kill all servers", noQuorum: true, strike: func(b *blow) { b.killNATS(b.leader); b.killNATS(b.follower); b.killNATS(b.third) }},
	{name: "black-hole all routes", noQuorum: true, strike: func(b *blow) {
		b.cutRoutes(swallowing, b.leader, b.follower, b.third)
		b.cutRoutes(swallowing, b.follower, b.third)
	}},
	{name: "kill the leader, and pause a follower", noQuorum: true, strike: func(b *blow) { b.killNATS(b.leader); b.pauseNATS(b.follower) }},
}

// A blow is one fault, with the servers and the node that it may strike.
type blow struct {
	t                             *testing.T
	rig                           *rig
	leader, follower, third, node int

	// nodeIsOut is set if the node cannot be expected to answer.
	nodeIsOut bool
	cures     []func()
}

func (b *blow) heal() {
	for _, cure := range b.cures {
		cure()
	}
	b.nodeIsOut = false
}

func (b *blow) killNATS(server int) {
	b.rig.killNATS(b.t, server)
	b.cures = append(b.cures, func() { b.rig.startNATS(b.t, server) })
}

func (b *blow) pauseNATS(server int) {
	b.cures = append(b.cures, b.rig.servers[server].freeze(b.t))
}

func (b *blow) killNode() {
	b.rig.killNode(b.t, b.node)
	b.nodeIsOut, b.cures = true, append(b.cures, func() { b.rig.awaitNode(b.t, b.node, b.rig.launchNode(b.t, b.node)) })
}

func (b *blow) emptyNode() {
	b.killNode()
	check(b.t, os.RemoveAll(b.rig.nodes[b.node].directory))
}

func (b *blow) pauseNode() {
	b.nodeIsOut, b.cures = true, append(b.cures, b.rig.nodes[b.node].freeze(b.t))
}

func (b *blow) cutNode(how proxyState) {
	b.cut(how, b.rig.uplinks[b.node][:]...)
	b.nodeIsOut = true
}

// cutRoutes parts a server from some others. The nodes still reach it.
func (b *blow) cutRoutes(how proxyState, server int, others ...int) {
	for _, other := range others {
		b.cut(how, b.rig.routes[server][other], b.rig.routes[other][server])
	}
}

func (b *blow) cut(how proxyState, links ...*proxy) {
	for _, l := range links {
		l.set(how)
		b.cures = append(b.cures, func() { l.set(carrying) })
	}
}
