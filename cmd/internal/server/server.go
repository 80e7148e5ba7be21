// Package server offers package api over HTTP, with the page beside it.
package server

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"runtime"
	"strconv"
	"time"

	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/internal/i18n"
)

const (
	workTimeout   = 60 * time.Second
	contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; " +
		"connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'"
)

// A lane admits a few requests at once. Others wait briefly, then are refused.
type lane struct {
	slots    chan struct{}
	patience time.Duration
}

func (l lane) enter(ctx context.Context) bool {
	select {
	case l.slots <- struct{}{}:
		return true
	case <-time.After(l.patience):
	case <-ctx.Done():
	}
	return false
}

func (l lane) leave() { <-l.slots }

type apiHandler struct {
	service *api.Service
	// Small requests have a lane of their own, which large ones cannot block.
	light, heavy lane
	uploads      uploads
}

// heavySlots has room for the page's three boards, and stays small on many
// cores because each slot may hold a hundred megabytes.
func heavySlots() int { return min(max(runtime.GOMAXPROCS(0), 3), 6) }

// Handler serves the files of page at /, and the service under /api/v1/.
func Handler(page fs.FS, service *api.Service) http.Handler {
	h := &apiHandler{
		service: service,
		light:   lane{make(chan struct{}, 8*runtime.GOMAXPROCS(0)), 5 * time.Second},
		heavy:   lane{make(chan struct{}, heavySlots()), 300 * time.Millisecond},
		uploads: uploads{large: lane{make(chan struct{}, 1), 5 * time.Second}},
	}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.HandleFunc("GET /api/v1/{operation}", h.answer)
	mux.HandleFunc("POST /api/v1/{operation}", h.answer)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		policy := contentPolicy
		// An embedded view has no navigation, and keeps away from the saved games.
		if r.URL.Path != "/" || r.URL.Query().Get("embed") != "1" {
			policy += "; frame-ancestors 'none'"
		}
		// The sandbox for pupils' code states a stricter policy of its own, under which its script runs.
		if r.URL.Path != "/sandbox.html" {
			w.Header().Set("Content-Security-Policy", policy)
		}
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-cache")
		if err := checkSender(r); err != nil {
			refuse(w, http.StatusForbidden, err)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

var errBusy = i18n.Errorf("the server is busy: try again in a moment", "서버가 바쁩니다. 잠시 뒤에 다시 해 보세요")

func (h *apiHandler) answer(w http.ResponseWriter, r *http.Request) {
	content, release, err := h.uploads.receive(w, r)
	defer release()
	if errors.Is(err, errBusy) {
		refuseAsBusy(w)
		return
	} else if err != nil {
		refuse(w, http.StatusRequestEntityTooLarge, i18n.Errorf("the file is too large, or did not arrive whole: the page takes files of up to %d MiB",
			"파일이 너무 크거나 끝까지 오지 않았습니다. 페이지에서는 %d MiB까지 열 수 있습니다", api.MaxBody>>20))
		return
	}
	operation, request := r.PathValue("operation"), api.Request{Params: r.URL.Query(), Body: content}
	lane := h.heavy
	if api.Light(operation, request) {
		lane = h.light
	}
	// The slot is held until the reply is written, which is what bounds memory.
	if !lane.enter(r.Context()) {
		refuseAsBusy(w)
		return
	}
	defer lane.leave()

	ctx, cancel := context.WithTimeout(r.Context(), workTimeout)
	defer cancel()
	parts, length, err := h.service.Answer(ctx, operation, request)
	if errors.Is(err, context.DeadlineExceeded) {
		err = i18n.Errorf("this took more than %.0f seconds: ask for less, or use the command line",
			"%.0f초 안에 끝나지 않았습니다. 양을 줄이거나 명령줄을 쓰세요", workTimeout.Seconds())
	}
	if err != nil {
		refuse(w, http.StatusBadRequest, err)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Length", strconv.Itoa(length))
	// A client that does not read must not keep its slot for long. If it has
	// left, there is nobody to tell.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(15 * time.Second))
	_, _ = (*net.Buffers)(&parts).WriteTo(w)
}

func refuseAsBusy(w http.ResponseWriter) {
	w.Header().Set("Retry-After", "1")
	refuse(w, http.StatusServiceUnavailable, errBusy)
}

func refuse(w http.ResponseWriter, status int, err error) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]api.Message{"error": api.Explain(err)})
}

// Serve answers until ctx is done, then ends the work in hand and returns nil.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      workTimeout + 30*time.Second,
		IdleTimeout:       60 * time.Second,
		MaxHeaderBytes:    320 << 10, // the longest maze code fits
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// Browsers open connections ahead of need, which Shutdown would wait for.
	grace, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}
