package batch

import (
	"cmp"
	"context"
	"encoding/json"
	"image"
	"io"
	"path/filepath"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/npz"
	"github.com/maze/maze/cmd/internal/output"
	"github.com/maze/maze/cmd/internal/safefile"
	"github.com/maze/maze/internal/i18n"
)

// Convert writes the mazes of a set, which each reads from the file at path. Mark sets what is drawn on one, such as its route.
// It writes nothing unless every one can be converted.
func Convert(ctx context.Context, path string, each func(context.Context, func(*maze.Maze) error) error, t output.Target, mark func(*maze.Maze, *export.Options) error) error {
	// The number of lines is not known yet, so {n} gets six digits.
	s := &Writer{Console: t.Console, Target: t, names: Names{Count: 999_999, Counted: true}}
	s.Target.Options.Sheet.Numbered = !s.numbered()
	if err := cmp.Or(s.checkHoldsMany(), s.CheckWritable(s.name(t.Path, 0, 1, 0))); err != nil {
		return err
	}
	if strings.Contains(t.Path, SplitPlaceholder) {
		return i18n.Errorf("{split} is for maze new --split: take it out of -o", "{split}은 maze new --split에만 씁니다. -o에서 빼세요")
	}
	origin, _ := json.Marshal(map[string]string{"file": filepath.Base(path)}) // strings cannot fail
	var first *maze.Maze
	convert := func(ctx context.Context, m *maze.Maze) error {
		if err := mark(m, &s.Target.Options); err != nil {
			return err
		}
		first = cmp.Or(first, m)
		if t.Has(export.Arrays) && s.streams != nil && image.Pt(m.Size()) != image.Pt(first.Size()) {
			return npz.ErrSizes
		}
		if err := t.CheckShape(m.Shape()); err != nil {
			return err
		}
		return s.put(ctx, 0, m, func(w io.Writer) error { return s.encode(ctx, w, m, s.Target.Options.Route, s.streams == nil) })
	}
	earlier := s.earlierFiles(Seeds{}, t.Path)
	err := safefile.Together(ctx, func(ctx context.Context) error {
		return s.open(ctx, func(string) npz.Set { return npz.Set{Origin: string(origin)} }, func() error {
			if err := each(ctx, func(m *maze.Maze) error { return convert(ctx, m) }); err != nil {
				return err
			}
			return s.checkReplaced(earlier)
		})
	})
	if err != nil {
		return err
	}
	return s.finish(ctx)
}
