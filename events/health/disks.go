package health

import (
	"errors"
	"io/fs"
	"os"

	"github.com/turnpost/turnpost/events/backup/disk"
	"github.com/turnpost/turnpost/events/store"
)

// reserve is what a disk should have free beside twice the database. It is four times what a backup leaves,
// so the directors hear of a disk before old backups are deleted early, and long before a write fails.
const reserve = 512 << 20

// A Disk is one that the server writes to.
type Disk struct {
	disk.Space
	HoldsData, HoldsBackups bool
	// Wanted is how many bytes it should have free.
	Wanted int64
	// Err is why its space is not known.
	Err error
}

// Low reports whether the disk is known to have too little room.
func (d Disk) Low() bool {
	return d.Err == nil && d.Free < d.Wanted
}

// ample reports whether the disk has so much room that it will not be low again as soon as a backup is made.
func (d Disk) ample() bool {
	return d.Err == nil && d.Free >= d.Wanted+d.Wanted/2
}

// Disks returns that of the data, and then that of the backups if it is another, and any are made.
func (m Machine) Disks() []Disk {
	wanted := int64(reserve)
	if database, err := os.Stat(store.DatabasePath(m.Backups.Data)); err == nil {
		wanted += 2 * database.Size()
	}
	data, backups := Disk{HoldsData: true, Wanted: wanted}, Disk{HoldsBackups: true, Wanted: wanted}
	data.Space, data.Err = m.SpaceAt(m.Backups.Data)
	if m.Backups.Paused {
		return []Disk{data}
	}
	backups.Space, backups.Err = m.SpaceAt(string(m.Backups.Directory))
	switch {
	case errors.Is(backups.Err, fs.ErrNotExist): // the next backup makes it, or fails and says why
		return []Disk{data}
	case data.Err == nil && backups.Err == nil && data.Volume == backups.Volume:
		data.HoldsBackups = true
		return []Disk{data}
	}
	return []Disk{data, backups}
}
