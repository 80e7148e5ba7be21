package server

import (
	"bytes"
	"io"
	"net/http"
	"sync/atomic"

	"github.com/maze/maze/cmd/internal/api"
)

const (
	// smallBody holds any maze that the page can show, as JSON or as a drawing.
	smallBody = 1 << 20
	// mostUploaded is for all the small bodies in memory together.
	mostUploaded = 32 * smallBody
)

// uploads bounds the bodies in memory. Reading a file takes several times its
// size, so large ones wait unread, and are then in hand one at a time.
type uploads struct {
	large lane
	small atomic.Int64
}

// receive returns a request's body, which counts until release is called.
func (u *uploads) receive(w http.ResponseWriter, r *http.Request) (content []byte, release func(), err error) {
	body := http.MaxBytesReader(w, r.Body, api.MaxBody)
	switch declared := r.ContentLength; {
	case declared > api.MaxBody:
		return nil, func() {}, &http.MaxBytesError{Limit: api.MaxBody}
	case declared >= 0 && declared <= smallBody:
		counted := &upload{body: body, all: &u.small}
		content, err = io.ReadAll(counted)
		return content, counted.release, err
	case !u.large.enter(r.Context()):
		// A client that is still sending would see a broken connection, and not the answer.
		_, _ = io.Copy(io.Discard, body)
		return nil, func() {}, errBusy
	}
	buffer := bytes.NewBuffer(make([]byte, 0, r.ContentLength+bytes.MinRead))
	_, err = buffer.ReadFrom(body)
	return buffer.Bytes(), u.large.leave, err
}

// An upload counts the bytes of a small body as they come. It waits without a slot,
// so a stalled one holds up nobody, and the count bounds memory in the slot's place.
type upload struct {
	body io.Reader
	read int64
	all  *atomic.Int64
}

func (u *upload) Read(p []byte) (int, error) {
	n, err := u.body.Read(p)
	u.read += int64(n)
	total := u.all.Add(int64(n))
	if n > 0 && total > mostUploaded {
		return n, errBusy
	}
	return n, err
}

func (u *upload) release() { u.all.Add(-u.read) }
