package status

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/trouble"
	"github.com/turnpost/turnpost/events/backup"
	"github.com/turnpost/turnpost/events/health"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/projections/delivery"
	"github.com/turnpost/turnpost/projections/words"
)

// wording makes findings in a director's language.
type wording struct{ locale words.Locale }

// finding has the texts with some ids, one after another.
func (w wording) finding(level, state string, ids ...string) oas.Finding {
	sentences := view.Each(ids, func(id string) string { return w.locale.Text(id) })
	return oas.Finding{Level: level, State: state, Text: strings.Join(sentences, " ")}
}

func (w wording) backup(schedule *backup.Schedule, sameDisk, downloadAllowed bool) oas.BackupStatus {
	status := schedule.Status()
	shown := oas.BackupStatus{
		MadeAt: view.OrNil(status.Newest.At), Bytes: view.OrNil(status.Newest.Bytes), DownloadAllowed: downloadAllowed,
	}
	switch {
	case schedule.Paused:
		shown.Finding = w.finding(warning, "off", "status.backup_off")
	case status.Failure != nil:
		shown.Finding = w.finding(problem, "failing", "status.backup_failing", adviceOnBackup(status.Failure))
		shown.Finding.Cause = new(status.Failure.Error())
	case status.Overdue:
		shown.Finding = w.finding(problem, "overdue", "status.backup_overdue")
	case shown.MadeAt == nil:
		shown.Finding = w.finding(warning, "none", "status.backup_none")
	case sameDisk:
		shown.Finding = w.finding(warning, "same_disk", "status.backup_same_disk")
	default:
		shown.Finding = w.finding(ok, "ok", "status.backup_ok")
	}
	return shown
}

func adviceOnBackup(failure error) string {
	if errors.Is(failure, backup.ErrNoRoom) {
		return "status.backup_no_room"
	}
	if _, ofAFile := errors.AsType[*fs.PathError](failure); ofAFile {
		return "status.backup_unwritable"
	}
	return "status.show_cause"
}

func (w wording) disk(d health.Disk) oas.DiskStatus {
	shown := oas.DiskStatus{HoldsData: d.HoldsData, HoldsBackups: d.HoldsBackups, WantedBytes: d.Wanted}
	switch {
	case d.Err != nil:
		shown.Finding = w.finding(warning, "unknown", "status.disk_unknown", "status.show_cause")
		shown.Finding.Cause = new(d.Err.Error())
		return shown
	case d.Low() && d.HoldsData:
		shown.Finding = w.finding(problem, "low", "status.disk_low")
	case d.Low():
		shown.Finding = w.finding(problem, "low", "status.disk_low_for_backups")
	default:
		shown.Finding = w.finding(ok, "ok", "status.disk_ok")
	}
	shown.FreeBytes, shown.TotalBytes = &d.Free, &d.Total
	return shown
}

func (w wording) deliveries(failures []delivery.Failures) oas.DeliveryStatus {
	shown := oas.DeliveryStatus{Finding: w.finding(ok, "ok", "status.deliveries_ok"), Failing: []oas.FailingChannel{}}
	ids := []string{"status.deliveries_failing"}
	for _, f := range failures {
		switch f.Channel {
		case outbox.Push:
			ids = append(ids, "status.deliveries_of_push")
		case outbox.Webhook:
			ids = append(ids, "status.deliveries_of_webhooks")
		default:
			ids = append(ids, "status.deliveries_of_mail")
		}
		shown.Finding = w.finding(warning, "failing", ids...)
		shown.Failing = append(shown.Failing, oas.FailingChannel{Channel: string(f.Channel), Recipients: f.Recipients, Since: f.Since})
	}
	return shown
}

var textsOfNodes = map[trouble.Kind]string{
	trouble.BackupFailing:       "status.node_backup",
	trouble.DiskLow:             "status.node_disk",
	trouble.CertificateExpiring: "status.node_certificate",
}

// otherNodes shows all that one node knows of the others' machines, which is what they have told the directors.
func (w wording) otherNodes(spells []trouble.Spell, thisNode string) []oas.NodeTrouble {
	shown := []oas.NodeTrouble{}
	for _, spell := range spells {
		if thisNode != "" && spell.Node != "" && spell.Node != thisNode {
			finding := w.finding(warning, string(spell.Kind), textsOfNodes[spell.Kind], "status.node_may_be_mended")
			shown = append(shown, oas.NodeTrouble{Finding: finding, Node: spell.Node, ReportedAt: spell.ReportedAt})
		}
	}
	return shown
}
