//go:build unix

package cli

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestServePrintsItsAddressAndStopsCleanly(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		command := exec.CommandContext(t.Context(), "maze", "serve", "--addr", "127.0.0.1:0", "--no-open")
		stdout, _ := command.StdoutPipe()
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		url, _ := bufio.NewReader(stdout).ReadString('\n')
		response, err := http.Get(strings.TrimSpace(url) + "api/v1/catalog")
		if err != nil || response.StatusCode != http.StatusOK {
			t.Fatalf("%q: %v, %v", url, response, err)
		}
		response.Body.Close()
		command.Process.Signal(signal)
		if err := command.Wait(); err != nil {
			t.Errorf("after %v: %v", signal, err)
		}
	}
}

func TestABusyPortIsExplainedOrPassedOver(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	command := exec.Command("maze", "serve", "--addr", taken.Addr().String(), "--no-open", "--lang", "en")
	if said, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != 2 || !bytes.Contains(said, []byte("another --addr")) {
		t.Errorf("exit %d: %s", command.ProcessState.ExitCode(), said)
	}
	port := taken.Addr().(*net.TCPAddr).Port
	next, err := (&app{}).listenFrom(port)
	if err != nil {
		t.Fatal(err)
	}
	defer next.Close()
	if got := next.Addr().(*net.TCPAddr); got.Port == port || !got.IP.IsLoopback() {
		t.Errorf("listening on %v", got)
	}
}
