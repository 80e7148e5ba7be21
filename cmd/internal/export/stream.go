package export

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"os"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/npz"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

// WriteItem is Write for one maze of a Stream.
func (f Format) WriteItem(ctx context.Context, w io.Writer, m *maze.Maze, options Options) error {
	if pages, isPDF := w.(*pageStream); isPDF {
		return pages.add(m, options)
	} else if !f.Has(Arrays) {
		return f.Write(ctx, w, m, options)
	}
	if err := f.CheckMaze(m); err != nil {
		return err
	}
	return npz.Record(w, m)
}

// Stream makes one file of the items that fill writes. Arrays wait in a temporary file until then.
func (f Format) Stream(ctx context.Context, w io.Writer, options Options, set npz.Set, fill func(io.Writer) error) error {
	if f.Has(Printed) {
		pages := &pageStream{document: print.NewDocument(w, options.Sheet.Fallback)}
		if err := fill(pages); err != nil {
			return err
		}
		return pages.document.Close()
	} else if !f.Has(Arrays) {
		return fill(w)
	}
	noRoom := func(err error) error {
		return i18n.Errorf("npz needs a temporary file (%v): set TMPDIR to a folder with room", "npz에는 임시 파일이 필요합니다 (%v). TMPDIR을 여유가 있는 폴더로 정하세요", err.Error())
	}
	records, err := os.CreateTemp("", "maze-records-")
	if err != nil {
		return noRoom(err)
	}
	// Where an open file can be removed, even a killed run leaves nothing.
	if os.Remove(records.Name()) != nil {
		defer os.Remove(records.Name())
	}
	defer records.Close()
	buffer := bufio.NewWriterSize(records, 64<<10)
	err = fill(buffer)
	size, seekErr := int64(0), buffer.Flush()
	if seekErr == nil {
		size, seekErr = records.Seek(0, io.SeekCurrent)
	}
	if seekErr != nil {
		return noRoom(seekErr)
	} else if err != nil {
		return err
	}
	return npz.Pack(ctx, w, io.NewSectionReader(records, 0, size), set)
}

func writeArrays(ctx context.Context, w io.Writer, m *maze.Maze, _ Options) error {
	var record bytes.Buffer
	origin, err := json.Marshal(map[string]any{"code": m.Code(), "count": 1})
	if err := cmp.Or(err, npz.Record(&record, m)); err != nil {
		return err
	}
	return npz.Pack(ctx, w, io.NewSectionReader(bytes.NewReader(record.Bytes()), 0, int64(record.Len())), npz.Set{Origin: string(origin)})
}
