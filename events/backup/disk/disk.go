// Package disk asks the operating system about the disk that a directory is on.
package disk

// Space is the room on a disk.
type Space struct {
	// Volume is the same for two directories on one file system. Two partitions of one drive have different ones.
	Volume uint64
	// Free is how many bytes the server may still use.
	Free, Total int64
}
