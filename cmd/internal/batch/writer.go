package batch

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/npz"
	"github.com/maze/maze/cmd/internal/output"
	"github.com/maze/maze/cmd/internal/safefile"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
)

// A Writer takes many mazes: a file for each, or one for each part of a split.
type Writer struct {
	*console.Console
	Target output.Target
	names  Names
	split  Split

	streams []io.Writer
	counts  [3]int
	folders map[string]string // a file in each folder written to
	taken   map[string]bool   // the files written so far
	// ends are those that files of walls alone lack. They wait for the progress bar to go.
	ends []i18n.Text
}

func (s *Writer) numbered() bool { return s.names.Numbered(s.Target.Path) }

func (s *Writer) total() int { return s.counts[0] + s.counts[1] + s.counts[2] }

func (s *Writer) name(pattern string, part, n int, seed uint64) string {
	if s.split != nil {
		pattern = strings.ReplaceAll(pattern, SplitPlaceholder, s.split.Parts()[part])
	}
	return s.names.Fill(pattern, n, seed)
}

func (s *Writer) checkHoldsMany() error {
	if t := s.Target; !s.numbered() && !t.Has(codec.Streams) {
		return i18n.Errorf("a file of %s holds one maze: number the files, as in -o 'maze-{n}%s', or choose one of %s",
			"%s 파일 하나에는 미로가 하나만 들어갑니다. -o 'maze-{n}%s'처럼 번호를 붙이거나 %s 중에서 고르세요",
			t.Name, cmp.Or(filepath.Ext(t.Path), t.Extension()), i18n.List(export.Names(codec.Streams)))
	}
	return nil
}

// open keeps the parts' files open while fill puts mazes in.
func (s *Writer) open(ctx context.Context, set func(part string) npz.Set, fill func() error) error {
	part := len(s.streams)
	if s.taken == nil {
		s.taken, s.folders = map[string]bool{}, map[string]string{}
	}
	if s.numbered() || part == len(s.split.Parts()) {
		return fill()
	}
	return s.toFile(ctx, s.name(s.Target.Path, part, 0, 0), func(w io.Writer) error {
		return s.Target.Stream(ctx, w, s.Target.Options, set(s.split.Parts()[part]), func(stream io.Writer) error {
			s.streams = append(s.streams, stream)
			return s.open(ctx, set, fill)
		})
	})
}

func (s *Writer) toFile(ctx context.Context, path string, write func(io.Writer) error) error {
	identity := safefile.Identity(path)
	if s.taken[identity] {
		return i18n.Errorf("an earlier file of this run is also named %s: put {n} in -o, and give --solution-file, if any, names of its own",
			"이번에 만든 다른 파일도 이름이 %s입니다. -o에 {n}을 넣고, --solution-file이 있다면 다른 이름을 주세요", i18n.Quote(path))
	}
	s.taken[identity] = true
	if s.Target.Companion != nil {
		s.folders[filepath.Dir(path)] = path
	}
	return s.Output(ctx, path, write)
}

// encode writes a maze as put wants it. It is safe to call from many goroutines.
func (s *Writer) encode(ctx context.Context, w io.Writer, m *maze.Maze, route []int, alone bool) error {
	if alone {
		return s.Target.WriteMaze(ctx, w, m, route)
	}
	options := s.Target.Options
	options.Route = route
	return s.Target.WriteItem(ctx, w, m, options)
}

// put adds the next maze.
func (s *Writer) put(ctx context.Context, part int, m *maze.Maze, write func(io.Writer) error) error {
	s.counts[part]++
	// Most mazes of a stream need no name, which is slow to fill in.
	path := func() string {
		spec, _ := m.Spec()
		return s.name(s.Target.Path, part, s.total(), spec.Seed)
	}
	if ends, needed := s.Target.EndsApart(m, s.Target.Options); needed {
		s.ends = append(s.ends, i18n.Textf("%s: %v", "%s: %v", cmp.Or(path(), "-"), ends))
	}
	if s.streams == nil {
		return s.toFile(ctx, path(), write)
	}
	if s.counts[part] > 1 {
		if _, err := io.WriteString(s.streams[part], s.Target.Separator); err != nil {
			return err
		}
	}
	return write(s.streams[part])
}

func (s *Writer) tellEnds() {
	for _, ends := range s.ends {
		s.Tell(ends)
	}
}

// finish follows a run whose files are whole.
func (s *Writer) finish(ctx context.Context) error {
	s.tellEnds()
	s.Target.TellExtension()
	for _, path := range s.folders {
		if err := s.Target.SaveCompanions(ctx, path); err != nil {
			return err
		}
	}
	return nil
}
