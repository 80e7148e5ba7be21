package safefile

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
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

func writeNew(t *testing.T, path string) error {
	return Write(t.Context(), path, func(w io.Writer) error { _, err := io.WriteString(w, "new"); return err })
}

func TestADanglingLinkIsWrittenThrough(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.MkdirAll("a/b", 0o700), os.Symlink("a/b", "b"), os.Symlink("../far", "a/b/near"), os.Symlink("b/near", "link")); err != nil {
		t.Fatal(err)
	}
	if Identity("link") != Identity("a/far") || Identity("link") == Identity("far") {
		t.Errorf("the link leads to %s", Identity("link"))
	}
	err := writeNew(t, "link")
	content, _ := os.ReadFile("a/far")
	if _, linkErr := os.Readlink("link"); err != nil || linkErr != nil || string(content) != "new" {
		t.Errorf("errors %v and %v, content %q", err, linkErr, content)
	}
}

func TestWhatCannotBeWrittenIsRefusedByCheckToo(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("kept", []byte("old"), 0o444), os.Symlink("loop", "loop"), os.Mkdir("folder", 0o700)); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{"kept": "read-only", "loop": "links", "folder": "directory", "absent/x": "no such", "absent/": "no such"} {
		for _, err := range []error{Check(path), writeNew(t, path)} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: error %v, want %q", path, err, want)
			}
		}
	}
	err := Check("fine")
	content, _ := os.ReadFile("kept")
	if files, _ := os.ReadDir("."); err != nil || string(content) != "old" || len(files) != 3 {
		t.Errorf("error %v, content %q, files %v", err, content, files)
	}
}

func TestFilesWrittenTogetherComeAllOrNone(t *testing.T) {
	for _, interrupted := range []bool{true, false} {
		folder := t.TempDir()
		ctx, interrupt := context.WithCancel(t.Context())
		err := Together(ctx, func(ctx context.Context) error {
			write := func(name string) error {
				return Write(ctx, filepath.Join(folder, name), func(w io.Writer) error { _, err := io.WriteString(w, name); return err })
			}
			first := write("train")
			if interrupted {
				interrupt()
			}
			return errors.Join(first, write("test"))
		})
		interrupt()
		names, _ := filepath.Glob(filepath.Join(folder, "*"))
		if (err != nil) != interrupted || interrupted && names != nil || !interrupted && !slices.Equal(names, []string{filepath.Join(folder, "test"), filepath.Join(folder, "train")}) {
			t.Errorf("interrupted %v: %v, %v", interrupted, err, names)
		}
	}
}
