package backup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// ErrNone means that a directory has no scheduled backup.
var ErrNone = errors.New("there is no backup")

// lateAfter is how long after it is due a backup may still be under way.
const lateAfter = time.Hour

// Status is how a schedule stands.
type Status struct {
	// Newest is zero if there is no backup.
	Newest Made
	// Failure is why the latest attempt failed, or why the directory cannot be read.
	Failure error
	// Overdue is set if a backup should have been made by now.
	Overdue bool
}

// Made describes a backup.
type Made struct {
	Name  string
	At    time.Time
	Bytes int64
}

// Status may be called while the schedule runs.
func (s *Schedule) Status() Status {
	opened, newest, err := s.Directory.OpenNewest()
	status := Status{Newest: newest}
	if err == nil {
		_ = opened.Close() // it has not been read
		status.Overdue = !s.Paused && time.Since(newest.At) > s.Every+lateAfter
	} else if !errors.Is(err, ErrNone) {
		status.Failure = err
	}
	if failure := s.failure.Load(); failure != nil && *failure != nil {
		status.Failure = *failure
	}
	return status
}

// OpenNewest opens the newest scheduled backup, or returns [ErrNone]. It can be read to its end even if it is deleted meanwhile.
func (d Directory) OpenNewest() (fs.File, Made, error) {
	made, err := d.scheduled(time.Now())
	if err != nil {
		return nil, Made{}, err
	}
	if len(made) == 0 {
		return nil, Made{}, ErrNone
	}
	newest := made[len(made)-1]
	// Unlike os.Open, this lets Windows delete the file while it is open, and follows no link out of the directory.
	opened, err := os.OpenInRoot(string(d), filepath.Base(newest.path))
	if err != nil {
		return nil, Made{}, err
	}
	info, err := opened.Stat()
	if err != nil {
		return nil, Made{}, errors.Join(err, opened.Close())
	}
	return opened, Made{Name: info.Name(), At: newest.at, Bytes: info.Size()}, nil
}

// scheduled returns the backups, oldest first, but for those from before a migration and those that a wrong clock has dated ahead.
func (d Directory) scheduled(now time.Time) ([]file, error) {
	made, _, err := d.list()
	return slices.DeleteFunc(made, func(f file) bool { return f.format != "" || f.at.After(now) }), err
}
