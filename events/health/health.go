// Package health judges the machine that the server runs on: its certificate, its backups and its disks.
// A [Machine] says how they stand, and a [Monitor] has the directors told when one needs them.
package health

import (
	"github.com/turnpost/turnpost/events/backup"
	"github.com/turnpost/turnpost/events/backup/disk"
)

// A Machine is what one server process can see. In a cluster, it knows nothing of the other nodes.
type Machine struct {
	// Node names it in a cluster, and is otherwise empty.
	Node        string
	Certificate func() Certificate
	// Backups has the directories of the data and of the backups too.
	Backups *backup.Schedule
	SpaceAt func(directory string) (disk.Space, error)
}
