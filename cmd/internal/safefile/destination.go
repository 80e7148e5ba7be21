package safefile

import (
	"cmp"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"syscall"
)

// A destination is where a name leads, once its links are followed.
type destination struct {
	path     string
	existing fs.FileInfo // nil if there is nothing yet
	// descriptor is the number in a name such as /dev/fd/1, or "".
	descriptor string
}

// Such a name stands for a file that the shell has opened, perhaps to append to.
// Replacing what it links to would erase that file.
var descriptorPattern = regexp.MustCompile(`^/(?:dev|proc/` + strconv.Itoa(os.Getpid()) + `)/fd/(\d+)$`)

var errReadOnly = errors.New("read-only")

// resolve follows links one by one, since the last may lead to nothing yet.
func resolve(path string) (to destination, err error) {
	const mostLinks = 40
	for range mostLinks {
		// Cleaning the path first would misread ".." after a link.
		folder, name := filepath.Split(path)
		if folder, err = filepath.EvalSymlinks(cmp.Or(folder, ".")); err != nil {
			return to, err
		}
		to.path = filepath.Join(folder, name)
		to.existing, _ = os.Stat(to.path)
		if match := descriptorPattern.FindStringSubmatch(to.path); match != nil {
			to.descriptor = match[1]
			return to, nil
		}
		if path, err = os.Readlink(to.path); err != nil {
			return to, nil
		}
		if !filepath.IsAbs(path) {
			path = folder + string(filepath.Separator) + path
		}
	}
	return to, &fs.PathError{Op: "open", Path: path, Err: syscall.ELOOP}
}

// locate is resolve that refuses what must not be replaced.
func locate(path string) (destination, error) {
	to, err := resolve(path)
	switch {
	case err != nil || to.existing == nil || to.isStream():
		return to, err
	// Renaming asks only the folder, and the superuser may open anything.
	case to.existing.Mode().IsRegular() && to.existing.Mode().Perm()&0o222 == 0:
		return to, errReadOnly
	}
	file, err := os.OpenFile(to.path, os.O_WRONLY, 0)
	if err != nil {
		return to, err
	}
	return to, file.Close()
}

// isStream reports whether it can only be written to, and not replaced.
func (d destination) isStream() bool {
	return d.descriptor != "" || d.existing != nil && !d.existing.Mode().IsRegular() && !d.existing.IsDir()
}

// inherited returns the standard stream that it is, or nil. Opening that again
// would not move the shell's place in the file.
func (d destination) inherited() *os.File {
	return map[string]*os.File{"1": os.Stdout, "2": os.Stderr}[d.descriptor]
}

func (d destination) temporaryName() string {
	return filepath.Join(filepath.Dir(d.path), ".maze-"+strconv.FormatUint(rand.Uint64(), 36)+".tmp")
}

// Identity returns a text that is equal for all the names of one destination.
func Identity(path string) string {
	if to, err := resolve(path); err == nil {
		path = to.path
	}
	// Without a working folder, writing fails and says so.
	path, _ = filepath.Abs(path)
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		path = filepath.Join(folder, filepath.Base(path))
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.ToLower(path)
	}
	return path
}

// Is reports whether a name leads to a file that is open.
func Is(path string, file *os.File) bool {
	named, err := os.Stat(path)
	opened, openedErr := file.Stat()
	return err == nil && openedErr == nil && os.SameFile(named, opened)
}
