package api

import (
	"io"
	"mime"
	"net/http"
	"time"
)

// A download is an answer that is a file, and is written as it is made.
type download struct {
	name, mediaType string
	write           func(io.Writer) error
}

func (d download) VisitExportGameResponse(w http.ResponseWriter) error        { return d.send(w) }
func (d download) VisitExportPlayerGamesResponse(w http.ResponseWriter) error { return d.send(w) }
func (d download) VisitExportTournamentResponse(w http.ResponseWriter) error  { return d.send(w) }
func (d download) VisitExportMeResponse(w http.ResponseWriter) error          { return d.send(w) }

func (d download) send(w http.ResponseWriter) error {
	w.Header().Set("Content-Type", d.mediaType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": d.name}))
	w.WriteHeader(http.StatusOK)
	return d.write(patientWriter{w})
}

// writeWithin is how long a client may take over one piece of a download.
const writeWithin = time.Minute

// A patientWriter lets an answer take any time for as long as its client keeps reading.
type patientWriter struct{ http.ResponseWriter }

func (w patientWriter) Write(piece []byte) (int, error) {
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(writeWithin)) // not every writer has deadlines
	return w.ResponseWriter.Write(piece)
}
