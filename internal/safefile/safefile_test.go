package safefile

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	for name, interrupt := range map[string]func(cancel func()) error{
		"error":     func(func()) error { return errors.New("broken") },
		"cancelled": func(cancel func()) error { cancel(); return nil },
		"abandoned": func(func()) error { Abandon(); return nil },
	} {
		path := filepath.Join(t.TempDir(), "maze.txt")
		os.WriteFile(path, []byte("old"), 0o600)
		ctx, cancel := context.WithCancel(t.Context())
		err := Write(ctx, path, func(w io.Writer) error {
			io.WriteString(w, strings.Repeat("new", 50_000)+"er")
			io.WriteString(w, "still")
			return interrupt(cancel)
		})
		content, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(filepath.Dir(path)); err == nil || string(content) != "old" || len(files) != 1 {
			t.Errorf("%s: error %v, %d bytes, %d files", name, err, len(content), len(files))
		}
		cancel()
	}
}

func TestAWriteGoesThroughALinkAndKeepsPermissions(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	os.WriteFile(target, []byte("old"), 0o600)
	before, _ := os.Stat(target)
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
	err := Write(t.Context(), link, func(w io.Writer) error { _, err := io.WriteString(w, "new"); return err })
	content, _ := os.ReadFile(target)
	if after, _ := os.Stat(target); err != nil || string(content) != "new" || after.Mode() != before.Mode() {
		t.Errorf("error %v, content %q, mode %v", err, content, after.Mode())
	}
}

func TestErrorsNameTheUsersPath(t *testing.T) {
	for _, path := range []string{filepath.Join(t.TempDir(), "absent", "maze.txt"), t.TempDir()} {
		err := Write(t.Context(), path, func(io.Writer) error { return nil })
		if err == nil || !strings.Contains(err.Error(), filepath.Base(path)) || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("%s: %v", path, err)
		}
	}
}
