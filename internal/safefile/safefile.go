// Package safefile writes files whole or not at all.
package safefile

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"sync"

	"github.com/maze/maze/internal/i18n"
)

// unfinished holds the names of the temporary files now being written.
var unfinished sync.Map

// Write gives write a temporary file beside path, and renames it on success. On
// failure, or once ctx is done, whatever was at path stays as it was.
func Write(ctx context.Context, path string, write func(io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	existing, statErr := os.Stat(target)
	if statErr == nil && !existing.Mode().IsRegular() {
		// A device or a pipe cannot be replaced, only written to.
		file, err := os.OpenFile(target, os.O_WRONLY, 0)
		if err != nil {
			return explain(path, err)
		}
		return explain(path, fill(ctx, file, write))
	}
	temporary := filepath.Join(filepath.Dir(target), ".maze-"+strconv.FormatUint(rand.Uint64(), 36)+".tmp")
	unfinished.Store(temporary, nil)
	defer unfinished.Delete(temporary)
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return explain(path, err)
	}
	if err = fill(ctx, file, write); err == nil && statErr == nil {
		err = os.Chmod(temporary, existing.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(temporary, target)
	}
	if err != nil {
		os.Remove(temporary)
	}
	return explain(path, err)
}

// Abandon removes the temporary files, for a program that is about to exit.
func Abandon() {
	for name := range unfinished.Range {
		os.Remove(name.(string))
	}
}

func fill(ctx context.Context, file *os.File, write func(io.Writer) error) error {
	err := Buffered(ctx, file, write)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

// Buffered gives write a buffer in front of w, which fails once ctx is done.
func Buffered(ctx context.Context, w io.Writer, write func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(cancellable{ctx, w}, 64<<10)
	if err := write(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

type cancellable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellable) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(p)
}

// explain names the user's path, not the temporary one.
func explain(path string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		err = failure.Err
	} else {
		return err
	}
	return i18n.Errorf("cannot write %q: %v; check the folder, or choose another name",
		"%q 파일을 쓸 수 없습니다: %v. 폴더를 확인하거나 다른 이름을 쓰세요", path, err)
}
