package club

import "time"

// BackupDownloaded records that a director was sent a backup, which holds every secret of the server.
type BackupDownloaded struct {
	Act
}

func (BackupDownloaded) apply(s State, _ time.Time) State { return s }

// DownloadBackup records a download. It runs before the file is sent, so every download is on record.
type DownloadBackup BackupDownloaded

func (c DownloadBackup) decide(State, time.Time) ([]Event, error) {
	return []Event{BackupDownloaded(c)}, nil
}
