// Package output saves a maze where the command line's user asked, and says what the file leaves out.
package output

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A Target is a format with its options and a path, checked against each other.
type Target struct {
	export.Format
	Console *console.Console
	Options export.Options
	Path    string
	// Implied marks text that nobody asked for by name.
	Implied bool
	// Guessed marks a format that was told from the extension.
	Guessed bool
}

// Needs refuses a flag that the format would ignore.
func (t Target) Needs(flag string, traits codec.Traits) error {
	if t.Has(traits) {
		return nil
	}
	return i18n.Errorf("--%s does nothing in the format %s: leave it out, or choose one of %s",
		"--%s 옵션은 %s 형식에서는 쓸 수 없습니다. 옵션을 빼거나 %s 중에서 고르세요", flag, t.Name, i18n.List(export.Names(traits)))
}

// CheckShape shows the way out to someone who has not met formats yet.
func (t Target) CheckShape(shape maze.Shape) error {
	err := t.CheckFeatures(maze.Spec{Shape: shape})
	if err != nil && t.Implied && slices.Contains(maze.Shapes(), shape) {
		return i18n.Errorf("a %s maze cannot be printed as text: add -o maze.svg or -o maze.png, or --format json",
			"%s 미로는 글자로 그릴 수 없습니다. -o maze.svg나 -o maze.png, 또는 --format json을 더하세요", shape)
	}
	return err
}

// CheckSpec refuses a maze that the format cannot hold, before it is carved.
func (t Target) CheckSpec(spec maze.Spec) error {
	return cmp.Or(t.CheckShape(spec.Shape), t.CheckRecipe(spec, t.Options))
}

// WriteMaze writes a maze with a route, which may be nil.
func (t Target) WriteMaze(ctx context.Context, w io.Writer, m *maze.Maze, route []int) error {
	t.Options.Route = route
	return t.Write(ctx, w, m, t.Options)
}

// Save writes one maze, and what must stand beside it.
func (t Target) Save(ctx context.Context, m *maze.Maze, route []int) error {
	if err := t.CheckShape(m.Shape()); err != nil {
		return err
	}
	if err := t.Console.Output(ctx, t.Path, func(w io.Writer) error { return t.WriteMaze(ctx, w, m, route) }); err != nil {
		return err
	}
	t.TellFormat(m)
	for _, role := range t.ShutEnds(m) {
		t.Console.Tell(i18n.Textf("The %v does not lie by the outer wall, so it got no gap.", "%v 지점이 바깥 벽에 닿아 있지 않아 틈을 내지 않았습니다.", role))
	}
	return t.SaveCompanions(ctx, t.Path)
}

// ShutEnds lists the ends of a written maze that --open-border could not serve.
func (t Target) ShutEnds(m *maze.Maze) (roles []i18n.Text) {
	if tiles, err := (*grid.Sealed)(m).Board().TileMap(); err == nil && t.Options.OpenBorder {
		_, roles = tiles.Opened()
	}
	return roles
}

// TellFormat says what a file of one maze does not.
func (t Target) TellFormat(m *maze.Maze) {
	if ends, needed := t.EndsApart(m, t.Options); needed {
		t.Console.Tell(ends)
	}
	if t.Legend != nil && console.IsStdout(t.Path) && console.IsTerminal(t.Console.Stdout) {
		for _, line := range t.Legend((*grid.Sealed)(m).Board()) {
			t.Console.Tell(line)
		}
	}
	t.TellExtension()
}

// TellExtension is for an extension that several formats share.
func (t Target) TellExtension() {
	for _, note := range t.ExtensionNotes {
		if t.Guessed {
			t.Console.Tell(note)
		}
	}
}

// SaveCompanions leaves a file that exists alone, since its owner may have repainted it.
func (t Target) SaveCompanions(ctx context.Context, beside string) error {
	if t.Companion == nil {
		return nil
	}
	name, write := t.Companion(t.Options.WriteOptions)
	path := filepath.Join(filepath.Dir(beside), name)
	if info, err := os.Stat(beside); console.IsStdout(beside) || err != nil || !info.Mode().IsRegular() {
		t.Console.Tell(i18n.Textf("The map needs %s beside it, which -o FILE writes too.", "지도 옆에 %s 파일이 있어야 합니다. -o FILE을 쓰면 함께 저장됩니다.", name))
	} else if _, err := os.Lstat(path); err != nil {
		if err := t.Console.Output(ctx, path, write); err != nil {
			return err
		}
		t.Console.Tell(i18n.Textf("Also wrote %s, which the map needs beside it.", "지도에 필요한 %s 파일도 함께 저장했습니다.", path))
	}
	return nil
}
