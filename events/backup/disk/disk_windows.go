package disk

import (
	"cmp"
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

// SpaceAt returns that of the disk that a directory is on.
func SpaceAt(directory string) (Space, error) {
	opened, err := os.Open(directory)
	if err != nil {
		return Space{}, err
	}
	defer opened.Close()
	name, err := windows.UTF16PtrFromString(directory + `\`) // a network share's name must end so
	if err != nil {
		return Space{}, err
	}
	var (
		free, total uint64
		file        windows.ByHandleFileInformation
	)
	handle := windows.Handle(opened.Fd())
	err = cmp.Or(windows.GetDiskFreeSpaceEx(name, &free, &total, nil), windows.GetFileInformationByHandle(handle, &file))
	if err != nil {
		return Space{}, &fs.PathError{Op: "measure", Path: directory, Err: err}
	}
	return Space{Volume: uint64(file.VolumeSerialNumber), Free: int64(free), Total: int64(total)}, nil
}
