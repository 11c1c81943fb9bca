//go:build unix

package disk

import (
	"cmp"
	"io/fs"

	"golang.org/x/sys/unix"
)

// SpaceAt returns that of the disk that a directory is on.
//
//nolint:unconvert // the types differ between systems
func SpaceAt(directory string) (Space, error) {
	var (
		disk unix.Statfs_t
		file unix.Stat_t
	)
	if err := cmp.Or(unix.Statfs(directory, &disk), unix.Stat(directory, &file)); err != nil {
		return Space{}, &fs.PathError{Op: "measure", Path: directory, Err: err}
	}
	block := int64(disk.Bsize)
	return Space{Volume: uint64(file.Dev), Free: int64(disk.Bavail) * block, Total: int64(disk.Blocks) * block}, nil
}
