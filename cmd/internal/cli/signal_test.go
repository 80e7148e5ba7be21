//go:build unix

package cli

import (
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"testing"
	"time"
)

func TestASignalWhileWritingLeavesNothing(t *testing.T) {
	// Under nohup the command would inherit an ignored SIGHUP, and rightly keep it so.
	_, stop := signal.NotifyContext(t.Context(), syscall.SIGHUP)
	defer stop()
	for _, sent := range []syscall.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM} {
		command := exec.Command("maze", "new", "--size", "30", "--count", "1000000", "-o", "many.jsonl")
		command.Dir = t.TempDir()
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		files := func() []os.DirEntry {
			entries, _ := os.ReadDir(command.Dir)
			return entries
		}
		for deadline := time.Now().Add(time.Minute); len(files()) == 0; time.Sleep(5 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("nothing was written")
			}
		}
		if err := command.Process.Signal(sent); err != nil {
			t.Fatal(err)
		}
		if err := command.Wait(); err == nil || len(files()) > 0 {
			t.Errorf("%v: %v, and left %v", sent, err, files())
		}
	}
}
