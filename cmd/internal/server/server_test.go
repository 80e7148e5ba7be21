package server

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/page"
)

func start(t *testing.T, service *api.Service) (url string, stop func() error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- Serve(ctx, listener, Handler(page.Files(), service)) }()
	stop = sync.OnceValue(func() error { cancel(); return <-done })
	t.Cleanup(func() { stop() })
	return "http://" + listener.Addr().String(), stop
}

func get(ctx context.Context, url string) (status int, header http.Header, body string) {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, nil, err.Error()
	}
	defer response.Body.Close()
	beginning, _ := io.ReadAll(io.LimitReader(response.Body, 4096))
	io.Copy(io.Discard, response.Body)
	return response.StatusCode, response.Header, string(beginning)
}

func TestThePageComesWithItsPolicy(t *testing.T) {
	url, _ := start(t, api.Core())
	status, header, body := get(t.Context(), url+"/?seed=7&size=10&lang=ko")
	if status != 200 || !strings.Contains(body, "page.js") || !strings.HasPrefix(header.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("status %d, header %v", status, header)
	}
}

func TestOnlyAnEmbeddedViewMayBeFramed(t *testing.T) {
	url, _ := start(t, api.Core())
	for path, want := range map[string]bool{
		"/?embed=1&mode=play": true, "/": false, "/?embed=0&embed=1": false, "/page.js?embed=1": false, "/api/v1/catalog?embed=1": false,
	} {
		_, header, _ := get(t.Context(), url+path)
		if policy := header.Get("Content-Security-Policy"); strings.Contains(policy, "frame-ancestors 'none'") == want || !strings.Contains(policy, "script-src 'self'") {
			t.Errorf("%s has the policy %s", path, policy)
		}
	}
}

func TestBadInputIs400InBothLanguages(t *testing.T) {
	url, _ := start(t, api.Core())
	for query, want := range map[string]string{
		"size=0": `"0"`, "size=-1": `"-1"`, "size=ten": `"ten"`, "size=201": "4 to 200", "algo=nope": "dfs, kruskal",
		"code=m1-dfs-1x1-0-0000": "damaged", "code=m2-x": "newer", "start=10,0": "0 to 9",
	} {
		var reply struct{ Error api.Message }
		status, _, body := get(t.Context(), url+"/api/v1/maze?"+query)
		if err := json.Unmarshal([]byte(body), &reply); err != nil || status != 400 ||
			!strings.Contains(reply.Error.En, want) || reply.Error.Ko == reply.Error.En {
			t.Errorf("%s: %d %s", query, status, body)
		}
	}
}

// stuck is a service whose "level" holds its slot until its context ends.
func stuck() (service *api.Service, entered, left chan struct{}) {
	service, entered, left = api.Core(), make(chan struct{}, 100), make(chan struct{}, 100)
	service.Operations["level"] = func(ctx context.Context, _ api.Request) (*api.Reply, error) {
		entered <- struct{}{}
		<-ctx.Done()
		left <- struct{}{}
		return nil, ctx.Err()
	}
	return service, entered, left
}

func TestFullLanesRefuseLargeWorkAndNotSmall(t *testing.T) {
	service, entered, left := stuck()
	url, _ := start(t, service)
	clients, leave := context.WithCancel(t.Context())
	for range heavySlots() {
		go get(clients, url+"/api/v1/level")
		<-entered
	}
	if status, header, _ := get(t.Context(), url+"/api/v1/maze?size=200"); status != 503 || header.Get("Retry-After") == "" {
		t.Errorf("excess work got %d", status)
	}
	if status, _, _ := get(t.Context(), url+"/api/v1/maze?size=10"); status != 200 {
		t.Errorf("a small request got %d", status)
	}
	leave()
	for range heavySlots() {
		<-left
	}
	if status, _, _ := get(t.Context(), url+"/api/v1/maze?size=200"); status != 200 {
		t.Errorf("after the clients left, large work got %d", status)
	}
}

func TestShutdownEndsTheWorkInHand(t *testing.T) {
	service, entered, left := stuck()
	url, stop := start(t, service)
	go get(t.Context(), url+"/api/v1/level")
	<-entered
	if err := stop(); err != nil {
		t.Fatal(err)
	}
	<-left
	if status, _, _ := get(t.Context(), url); status != 0 {
		t.Errorf("the server still answers, with %d", status)
	}
}

// 200 clients: half ask for the largest board, and half of those leave early.
func TestUnderLoad(t *testing.T) {
	service := api.Core()
	describe := service.Operations["maze"]
	var working, mostWorking, refused, served atomic.Int32
	service.Operations["maze"] = func(ctx context.Context, request api.Request) (*api.Reply, error) {
		if request.Params.Get("size") == "200" {
			defer working.Add(-1)
			if now := working.Add(1); now > mostWorking.Load() {
				mostWorking.Store(now)
			}
		}
		return describe(ctx, request)
	}
	url, _ := start(t, service)
	var clients sync.WaitGroup
	for client := range 200 {
		clients.Go(func() {
			for range 3 {
				ctx, query := t.Context(), "size=10"
				if client%2 == 0 {
					query = "size=200"
				}
				if client%4 == 0 {
					var cancel context.CancelFunc
					ctx, cancel = context.WithTimeout(ctx, time.Duration(client)*time.Millisecond)
					defer cancel()
				}
				switch status, _, body := get(ctx, url+"/api/v1/maze?steps=1&"+query); {
				case status == 200 && query == "size=200":
					served.Add(1)
				case status == 503 && query == "size=200":
					refused.Add(1)
				case status != 200 && ctx.Err() == nil:
					t.Errorf("%s got %d %s", query, status, body)
				}
			}
		})
	}
	clients.Wait()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	t.Logf("largest board: %d served, %d refused, at most %d at once; heap grew to %d MB", served.Load(), refused.Load(), mostWorking.Load(), memory.HeapSys>>20)
	if refused.Load() == 0 || int(mostWorking.Load()) > heavySlots() {
		t.Error("the largest board is not rationed")
	}
}

func TestStalledUploadsTakeNoSlot(t *testing.T) {
	url, _ := start(t, api.Core())
	for range heavySlots() + 1 {
		connection, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
		if err != nil {
			t.Fatal(err)
		}
		defer connection.Close()
		io.WriteString(connection, "POST /api/v1/maze HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n")
		// The server says this once it has begun to read the body.
		if line, _ := bufio.NewReader(connection).ReadString('\n'); !strings.Contains(line, "100 Continue") {
			t.Fatalf("got %q", line)
		}
	}
	if status, _, body := get(t.Context(), url+"/api/v1/maze?size=200"); status != 200 {
		t.Errorf("large work got %d %s", status, body)
	}
}

func TestUploadsShareABoundOnMemory(t *testing.T) {
	var all atomic.Int64
	all.Store(mostUploaded - 5)
	for text, want := range map[string]error{"": nil, "fits": nil, "too much": errBusy} {
		body := &upload{body: strings.NewReader(text), all: &all}
		_, err := io.ReadAll(body)
		body.release()
		if err != want || all.Load() != mostUploaded-5 {
			t.Errorf("%q: error %v, and %d bytes are held", text, err, all.Load())
		}
	}
}

func TestOtherSitesCanLinkToThePageAndNoMore(t *testing.T) {
	url, _ := start(t, api.Core())
	for _, c := range []struct {
		path, host, header, value string
		want                      int
	}{
		{"/", "other.example", "", "", 403},
		{"/api/v1/catalog", "localhost.other.example:8080", "", "", 403},
		{"/api/v1/catalog", "LocalHost:1", "", "", 200},
		{"/api/v1/catalog", "[::1]:8080", "", "", 200},
		{"/api/v1/catalog", "", "Sec-Fetch-Site", "cross-site", 403},
		{"/api/v1/catalog", "", "Sec-Fetch-Site", "same-site", 403},
		{"/api/v1/catalog", "", "Origin", "http://other.example", 403},
		{"/api/v1/catalog", "", "Sec-Fetch-Site", "same-origin", 200},
		{"/api/v1/catalog", "", "Sec-Fetch-Site", "none", 200},
		{"/?seed=7", "", "Sec-Fetch-Site", "cross-site", 200},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url+c.path, nil)
		request.Host = c.host
		if c.header != "" {
			request.Header.Set(c.header, c.value)
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if response.StatusCode != c.want {
			t.Errorf("%v: got %d", c, response.StatusCode)
		}
	}
}
