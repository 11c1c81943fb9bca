package club

import "time"

// AnnouncementRemoved takes an announcement out of sight. It is the club's event, so that it stays on record when the author is erased.
type AnnouncementRemoved struct {
	Act
	Announcement string `json:"announcement"`
	Author       string `json:"author"`
	Tournament   string `json:"tournament,omitempty"`
}

func (AnnouncementRemoved) apply(s State, _ time.Time) State {
	return s
}

// RemoveAnnouncement has the same fields as the event that it causes.
type RemoveAnnouncement AnnouncementRemoved

func (c RemoveAnnouncement) decide(State, time.Time) ([]Event, error) {
	return []Event{AnnouncementRemoved(c)}, nil
}
