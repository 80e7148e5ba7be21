package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// outputFlags are the flags that say how and where a maze is written.
type outputFlags struct {
	command      *cobra.Command
	style        *styleFlags
	format, path string
	solution     bool
	millimetres  float64
	// ownFont marks a command in which --font has no other use.
	ownFont bool
	options export.Options
}

func (a *app) addOutputFlags(command *cobra.Command) *outputFlags {
	f, flags := &outputFlags{command: command}, command.Flags()
	flags.StringVar(&f.format, "format", "", a.say("output `format`: ", "저장 `형식`: ")+i18n.List(export.Names(0))+a.say(" (default: by the extension of -o, or text)", " (기본값: -o의 확장자, 없으면 text)"))
	flags.StringVarP(&f.path, "output", "o", "", a.say("write to this `file`, not to standard output", "표준 출력 대신 이 `파일`에 저장합니다"))
	flags.BoolVar(&f.options.ASCII, "ascii", false, a.say("draw text with + - and |", "글자 그림을 + - |로 그립니다"))
	flags.IntVar(&f.options.CorridorWidth, "corridor-tiles", 1, a.say("corridor `width` in a tile format", "타일 형식의 복도 `너비`"))
	flags.IntVar(&f.options.WallWidth, "wall-tiles", 1, a.say("wall `width` in a tile format", "타일 형식의 벽 `두께`"))
	flags.BoolVar(&f.options.OpenBorder, "open-border", false, a.say("leave gaps in the outer wall at the ends, in text and tile formats", "글자 그림과 타일 형식에서 출발과 도착의 바깥 벽을 틔웁니다"))
	group(command, a.outputHeading())
	f.style = a.addStyleFlags(command)
	flags.StringVar(&f.options.Sheet.Paper, "paper", "", a.say("make a PDF a worksheet of this `size`: ", "PDF를 이 `크기`의 학습지로 만듭니다: ")+i18n.List(book.Papers()))
	flags.StringVar(&f.options.Sheet.Title, "title", "", a.say("make a PDF a worksheet with this `title`", "PDF를 이 `제목`의 학습지로 만듭니다"))
	flags.Float64Var(&f.millimetres, "width-mm", 0, a.say("an SVG's width from wall to wall, in `millimetres`", "SVG에서 양쪽 바깥 벽까지의 너비, `밀리미터`"))
	if flags.Lookup("font") == nil {
		flags.String("font", "", a.say("font `FILE` for a worksheet's words (default: built in, or a system font for Korean)", "학습지의 글자에 쓸 글꼴 `파일` (기본값: 내장 글꼴, 한글은 시스템 글꼴)"))
		f.ownFont = true
	}
	group(command, a.say("Print (pdf, svg)", "인쇄 (pdf, svg)"))
	complete(command, "paper", book.Papers())
	complete(command, "format", export.Names(0))
	return f
}

// addSolutionFlag is apart, since solve has no need of it.
func (f *outputFlags) addSolutionFlag(a *app) {
	f.command.Flags().BoolVar(&f.solution, "solution", false, a.say("mark the solution", "정답 길을 표시합니다"))
	group(f.command, a.outputHeading())
}

func (a *app) outputHeading() string { return a.say("Output", "출력") }

// A target is a format with its options, checked against each other.
type target struct {
	export.Format
	options export.Options
	path    string
	// implied marks text that nobody asked for by name.
	implied bool
	// guessed marks a format that was told from the extension.
	guessed bool
}

// target refuses a flag that the format would ignore.
func (f *outputFlags) target(a *app) (t target, err error) {
	if t.Format, err = f.chooseFormat(); err != nil {
		return t, err
	}
	t.options, t.path, t.implied = f.options, f.path, f.format == "" && isStdout(f.path)
	t.guessed = f.format == ""
	if t.options.Style, err = f.style.style(); err != nil {
		return t, err
	}
	needs := func(flag string, traits codec.Traits) {
		if err == nil && f.command.Flags().Changed(flag) {
			err = t.needs(flag, traits)
		}
	}
	if f.solution {
		needs("solution", codec.ShowsRoute)
	}
	if f.options.OpenBorder {
		needs("open-border", codec.Opens)
	}
	needs("paper", export.Printed)
	needs("title", export.Printed)
	needs("width-mm", export.Measured)
	needs("corridor-tiles", codec.Widens)
	needs("wall-tiles", codec.Widens)
	for _, flag := range f.style.given() {
		needs(flag, export.Styled)
	}
	switch narrowest := min(f.options.CorridorWidth, f.options.WallWidth); {
	case err != nil:
	case narrowest < 1:
		err = i18n.Errorf("a width of %d tiles is not allowed: give at least 1", "너비 %d: 타일 1개 이상이어야 합니다", narrowest)
	case f.command.Flags().Changed("width-mm") && !(f.millimetres > 0):
		err = i18n.Errorf("--width-mm %v is not allowed: give more than 0", "--width-mm %v: 0보다 커야 합니다", f.millimetres)
	case f.ownFont && f.command.Flags().Changed("font") && !f.options.Sheet.IsWorksheet():
		err = i18n.Errorf("--font is for a worksheet: add --paper or --title, or leave it out", "--font는 학습지에 씁니다. --paper나 --title을 함께 주거나 빼세요")
	case f.options.ASCII && !t.Has(codec.HasASCII):
		err = i18n.Errorf("--ascii is for the format %s, not %s", "--ascii는 %s 형식에만 씁니다 (지금은 %s)", i18n.List(export.Names(codec.HasASCII)), t.Name)
	case t.Has(codec.Binary) && isStdout(t.path) && isTerminal(a.stdout):
		err = i18n.Errorf("%s is not for a terminal: name a file, such as -o maze%s", "%s 형식은 터미널에 표시할 수 없습니다. -o maze%s처럼 파일 이름을 주세요", t.Name, t.Extension())
	case f.options.Sheet.IsWorksheet():
		t.options.Sheet.Lang = a.lang
		t.options.Sheet.Font, err = a.fontFor(t.options.Sheet.FallbackText(), f.command.Flags().Lookup("font").Value.String())
	}
	if err == nil && f.command.Flags().Changed("solution-color") && !f.drawsSolution(t) {
		a.tell(i18n.Textf("--solution-color has nothing to colour: add --solution.", "--solution-color로 칠할 정답 길이 없습니다. --solution을 더하세요."))
	}
	t.options.Style.Millimetres = f.millimetres
	return t, err
}

// drawsSolution holds for solve, which has no --solution, and for an animation, which ends on it.
func (f *outputFlags) drawsSolution(t target) bool {
	flags := f.command.Flags()
	return f.solution || flags.Lookup("solution") == nil || flags.Changed("solution-file") || t.Has(export.NeedsRecipe)
}

func (f *outputFlags) chooseFormat() (export.Format, error) {
	if f.format != "" || isStdout(f.path) || filepath.Ext(f.path) == "" {
		return export.Named(cmp.Or(f.format, "text"))
	}
	if format, ok := export.ForFile(f.path); ok {
		return format, nil
	}
	return export.Format{}, i18n.Errorf("the extension of %s names no format: add --format, with one of %s",
		"%s: 확장자로는 형식을 알 수 없습니다. --format으로 %s 중에서 고르세요", i18n.Quote(f.path), i18n.List(export.Names(0)))
}

func (t target) needs(flag string, traits codec.Traits) error {
	if t.Has(traits) {
		return nil
	}
	return i18n.Errorf("--%s does nothing in the format %s: leave it out, or choose one of %s",
		"--%s 옵션은 %s 형식에서는 쓸 수 없습니다. 옵션을 빼거나 %s 중에서 고르세요", flag, t.Name, i18n.List(export.Names(traits)))
}

// checkShape shows the way out to someone who has not met formats yet.
func (t target) checkShape(shape maze.Shape) error {
	err := t.CheckFeatures(maze.Spec{Shape: shape})
	if err != nil && t.implied && slices.Contains(maze.Shapes(), shape) {
		return i18n.Errorf("a %s maze cannot be printed as text: add -o maze.svg or -o maze.png, or --format json",
			"%s 미로는 글자로 그릴 수 없습니다. -o maze.svg나 -o maze.png, 또는 --format json을 더하세요", shape)
	}
	return err
}

// checkRecipe refuses a maze that the format cannot hold, before it is carved.
func (t target) checkRecipe(spec maze.Spec) error {
	return cmp.Or(t.checkShape(spec.Shape), t.CheckRecipe(spec, t.options))
}

func (t target) write(ctx context.Context, w io.Writer, m *maze.Maze, route []int) error {
	t.options.Route = route
	return t.Write(ctx, w, m, t.options)
}

// save writes one maze, and what must stand beside it.
func (a *app) save(ctx context.Context, t target, m *maze.Maze, route []int) error {
	if err := t.checkShape(m.Shape()); err != nil {
		return err
	}
	if err := a.output(ctx, t.path, func(w io.Writer) error { return t.write(ctx, w, m, route) }); err != nil {
		return err
	}
	a.tellFormat(t, m)
	for _, role := range t.shutEnds(m) {
		a.tell(i18n.Textf("The %v does not lie by the outer wall, so it got no gap.", "%v 지점이 바깥 벽에 닿아 있지 않아 틈을 내지 않았습니다.", role))
	}
	return a.saveCompanions(ctx, t, t.path)
}

// shutEnds lists the ends of a written maze that --open-border could not serve.
func (t target) shutEnds(m *maze.Maze) (roles []i18n.Text) {
	if tiles, err := (*grid.Sealed)(m).Board().TileMap(); err == nil && t.options.OpenBorder {
		_, roles = tiles.Opened()
	}
	return roles
}

// tellFormat says what a file of one maze does not.
func (a *app) tellFormat(t target, m *maze.Maze) {
	if ends, needed := t.EndsApart(m, t.options); needed {
		a.tell(ends)
	}
	if t.Legend != nil && isStdout(t.path) && isTerminal(a.stdout) {
		for _, line := range t.Legend((*grid.Sealed)(m).Board()) {
			a.tell(line)
		}
	}
	a.tellExtension(t)
}

// tellExtension is for an extension that several formats share.
func (a *app) tellExtension(t target) {
	for _, note := range t.ExtensionNotes {
		if t.guessed {
			a.tell(note)
		}
	}
}

// saveCompanions leaves a file that exists alone, since its owner may have repainted it.
func (a *app) saveCompanions(ctx context.Context, t target, beside string) error {
	for _, companion := range t.Companions {
		path := filepath.Join(filepath.Dir(beside), companion.Name)
		if info, err := os.Stat(beside); isStdout(beside) || err != nil || !info.Mode().IsRegular() {
			a.tell(i18n.Textf("The map needs %s beside it, which -o FILE writes too.", "지도 옆에 %s 파일이 있어야 합니다. -o FILE을 쓰면 함께 저장됩니다.", companion.Name))
		} else if _, err := os.Lstat(path); err != nil {
			if err := a.output(ctx, path, companion.Write); err != nil {
				return err
			}
			a.tell(i18n.Textf("Also wrote %s, which the map needs beside it.", "지도에 필요한 %s 파일도 함께 저장했습니다.", path))
		}
	}
	return nil
}
