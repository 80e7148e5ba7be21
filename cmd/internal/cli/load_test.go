//go:build linux

package cli

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// Twenty clients send one file at once. The server is a process of its own, so that the peak is its own.
func TestUploadsUnderLoadStayWithinMemory(t *testing.T) {
	const clients, size, mostMegabytes = 20, 30_000_000, 400
	filled := func(head, item, tail string) func() string {
		return func() string { return head + strings.Repeat(item, size/len(item)) + tail }
	}
	chunks := func(far int) func() string {
		const chunk = `<chunk x="%[1]d" y="%[1]d" width="1" height="1">1</chunk>`
		return func() string {
			return `<map><layer name="walls"><data encoding="csv">` + fmt.Sprintf(chunk, 0) + fmt.Sprintf(chunk, far) + `</data></layer></map>`
		}
	}
	for name, file := range map[string]func() string{
		"far chunks": chunks(11000), "chunks just within the limit": chunks(2040),
		"30 MB of tiles": filled("", strings.Repeat("#.", 2500)+"\r\n", ""),
		"30 MB of JSON":  filled(`{"version":1,"width":5000,"height":3000,"cells":[`, "0,", "0]}"),
		"30 MB of lists": filled(`{"version":1,"width":1,"height":1,"cells":[0],"rooms":[`, "[0],", "[0]]}"),
		"30 MB of XML":   filled("<map>", "<a/>", "</map>"),
	} {
		t.Run(name, func(t *testing.T) {
			server := exec.CommandContext(t.Context(), "maze", "serve", "--addr", "127.0.0.1:0", "--no-open")
			stdout, _ := server.StdoutPipe()
			if err := server.Start(); err != nil {
				t.Fatal(err)
			}
			defer server.Wait()
			defer server.Process.Kill()
			url, _ := bufio.NewReader(stdout).ReadString('\n')
			body, statuses := []byte(file()), make([]int, clients)
			var sending sync.WaitGroup
			for client := range clients {
				sending.Go(func() {
					response, err := http.Post(strings.TrimSpace(url)+"api/v1/maze", "", bytes.NewReader(body))
					if err != nil {
						t.Error(err)
						return
					}
					defer response.Body.Close()
					io.Copy(io.Discard, response.Body)
					statuses[client] = response.StatusCode
				})
			}
			sending.Wait()
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process.Pid))
			kilobytes, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
			read, busy := strings.Count(fmt.Sprint(statuses), "400"), strings.Count(fmt.Sprint(statuses), "503")
			t.Logf("peak %d MB; %d were read and refused, and %d told to wait", kilobytes*1024/1e6, read, busy)
			if kilobytes*1024/1e6 >= mostMegabytes || read == 0 || read+busy != clients {
				t.Errorf("the peak must be under %d MB, and each client answered: %v", mostMegabytes, statuses)
			}
		})
	}
}
