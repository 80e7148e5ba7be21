// Package safefile writes files whole or not at all.
package safefile

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"sync"

	"github.com/maze/maze/internal/i18n"
)

// unfinished holds the names of the temporary files now being written.
var unfinished sync.Map

// Write gives write a temporary file beside path, and renames it on success. On
// failure, or once ctx is done, whatever was at path stays as it was. A link is
// written through, and a device, a pipe or an open descriptor is written to.
func Write(ctx context.Context, path string, write func(io.Writer) error) error {
	to, err := locate(path)
	switch {
	case err != nil:
		return explain(path, err)
	case to.inherited() != nil:
		return explain(path, Buffered(ctx, to.inherited(), write))
	case to.isStream():
		file, err := os.OpenFile(to.path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return explain(path, err)
		}
		return explain(path, fill(ctx, file, write))
	}
	temporary := to.temporaryName()
	unfinished.Store(temporary, nil)
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		unfinished.Delete(temporary)
		return explain(path, err)
	}
	err = fill(ctx, file, write)
	if err == nil && to.existing != nil {
		err = os.Chmod(temporary, to.existing.Mode().Perm())
	}
	done := written{temporary, to.path}
	if waiting, ok := ctx.Value(waitingKey{}).(*[]written); ok && err == nil {
		*waiting = append(*waiting, done)
		return nil
	}
	return explain(path, done.settle(err))
}

// A written file is whole, under its temporary name.
type written struct{ temporary, path string }

// settle gives the file its name, or after an error removes it.
func (w written) settle(err error) error {
	defer unfinished.Delete(w.temporary)
	if err == nil {
		err = os.Rename(w.temporary, w.path)
	}
	if err != nil {
		os.Remove(w.temporary)
	}
	return err
}

type waitingKey struct{}

// Together holds back the files that one goroutine writes under work's context, until all are whole.
func Together(ctx context.Context, work func(context.Context) error) error {
	var waiting []written
	err := work(context.WithValue(ctx, waitingKey{}, &waiting))
	for _, file := range waiting {
		if failure := file.settle(err); err == nil {
			err = explain(file.path, failure)
		}
	}
	return err
}

// Check returns the error that Write would begin with, so that a bad name is
// refused before any work is done.
func Check(path string) error {
	to, err := locate(path)
	if err != nil || to.isStream() {
		return explain(path, err)
	}
	trial := errors.New("only a trial")
	if err := Write(context.Background(), path, func(io.Writer) error { return trial }); err != trial {
		return err
	}
	return nil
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
	if err == errReadOnly {
		return i18n.Errorf("%q is read-only: make it writable, or choose another name",
			"%q 파일은 읽기 전용입니다. 쓰기를 허용하거나 다른 이름을 쓰세요", path)
	}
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
