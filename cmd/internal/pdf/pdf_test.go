package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"testing"

	"github.com/maze/maze/cmd/internal/fonts"
)

func TestTheTableFindsEveryObject(t *testing.T) {
	var file bytes.Buffer
	d := New(&file, 100, 100)
	used, unused := d.AddFont(fonts.Regular()), d.AddFont(fonts.Bold())
	glyph, _ := used.Glyph('a')
	if _, ok := unused.Glyph('가'); ok {
		t.Error("Go Bold has no Hangul")
	}
	if err := errors.Join(d.AddPage(func(p *Page) { p.Text(used, []Glyph{glyph}, 1, 1, 9, false) }), d.Close()); err != nil {
		t.Fatal(err)
	}
	// Three fixed objects, two for the page and five for the font that is used.
	rows := regexp.MustCompile(`(\d{10}) 00000 n `).FindAllStringSubmatch(file.String(), -1)
	if len(rows) != 10 {
		t.Errorf("%d objects, want 10", len(rows))
	}
	for i, row := range rows {
		if offset, _ := strconv.Atoi(row[1]); !bytes.HasPrefix(file.Bytes()[offset:], fmt.Appendf(nil, "%d 0 obj", i+1)) {
			t.Errorf("object %d is not at %d", i+1, offset)
		}
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	d := New(writer, 100, 100)
	if page, end := d.AddPage(func(*Page) {}), d.Close(); page != io.ErrClosedPipe || end != io.ErrClosedPipe {
		t.Errorf("got %v and %v", page, end)
	}
}
