package cli

import (
	"cmp"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/output"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/tiled"
)

// outputFlags are the flags that say how and where a maze is written.
type outputFlags struct {
	command      *cobra.Command
	style        *styleFlags
	format, path string
	formats      []string
	solution     bool
	millimetres  float64
	// ownFont marks a command in which --font has no other use.
	ownFont bool
	options export.Options
}

// addOutputFlags offers the formats that have all the traits in with, and none of those in without.
func (a *app) addOutputFlags(command *cobra.Command, with, without codec.Traits) *outputFlags {
	f, flags := &outputFlags{command: command}, command.Flags()
	for _, format := range export.Formats() {
		if format.Has(with) && format.Traits&without == 0 {
			f.formats = append(f.formats, format.Name)
		}
	}
	flags.StringVar(&f.format, "format", "", a.Say("output `format`: ", "저장 `형식`: ")+i18n.List(f.formats)+a.Say(" (default: by the extension of -o, or text)", " (기본값: -o의 확장자, 없으면 text)"))
	flags.StringVarP(&f.path, "output", "o", "", a.Say("write to this `file`, not to standard output", "표준 출력 대신 이 `파일`에 저장합니다"))
	flags.BoolVar(&f.options.ASCII, "ascii", false, a.Say("draw text with + - and |", "글자 그림을 + - |로 그립니다"))
	flags.IntVar(&f.options.CorridorWidth, "corridor-tiles", 1, a.Say("corridor `width` in a tile format", "타일 형식의 복도 `너비`"))
	flags.IntVar(&f.options.WallWidth, "wall-tiles", 1, a.Say("wall `width` in a tile format", "타일 형식의 벽 `두께`"))
	flags.IntVar(&f.options.TileSize, "tile-size", tiled.UsualTileSize, a.Say("a tile's side in a Tiled map, in `pixels`", "Tiled 지도에서 타일 한 변의 길이, `픽셀`"))
	flags.BoolVar(&f.options.OpenBorder, "open-border", false, a.Say("leave gaps in the outer wall at the ends, in text and tile formats", "글자 그림과 타일 형식에서 출발과 도착의 바깥 벽을 틔웁니다"))
	flags.BoolVar(&f.options.ShowEnds, "show-ends", false, a.Say("in tile-png, paint the start green and the goal red", "tile-png에서 출발을 초록, 도착을 빨강으로 칠합니다"))
	group(command, a.outputHeading())
	f.style = a.addStyleFlags(command)
	flags.StringVar(&f.options.Sheet.Paper, "paper", "", a.Say("make a PDF a worksheet of this `size`: ", "PDF를 이 `크기`의 학습지로 만듭니다: ")+i18n.List(book.Papers()))
	flags.StringVar(&f.options.Sheet.Title, "title", "", a.Say("make a PDF a worksheet with this `title`", "PDF를 이 `제목`의 학습지로 만듭니다"))
	flags.Float64Var(&f.millimetres, "width-mm", 0, a.Say("an SVG's width from wall to wall, in `millimetres`", "SVG에서 양쪽 바깥 벽까지의 너비, `밀리미터`"))
	if flags.Lookup("font") == nil {
		flags.String("font", "", a.Say("font `FILE` for a worksheet's words (default: built in, or a system font for Korean)", "학습지의 글자에 쓸 글꼴 `파일` (기본값: 내장 글꼴, 한글은 시스템 글꼴)"))
		f.ownFont = true
	}
	group(command, a.Say("Print (pdf, svg)", "인쇄 (pdf, svg)"))
	complete(command, "paper", book.Papers())
	complete(command, "format", f.formats)
	return f
}

// addSolutionFlag is apart, since solve has no need of it.
func (f *outputFlags) addSolutionFlag(a *app) {
	f.command.Flags().BoolVar(&f.solution, "solution", false, a.Say("mark the solution", "정답 길을 표시합니다"))
	group(f.command, a.outputHeading())
}

func (a *app) outputHeading() string { return a.Say("Output", "출력") }

// target refuses a flag that the format would ignore.
func (f *outputFlags) target(a *app) (t output.Target, err error) {
	t.Console = &a.Console
	if t.Format, err = f.chooseFormat(); err != nil {
		return t, err
	}
	t.Options, t.Path, t.Implied = f.options, f.path, f.format == "" && console.IsStdout(f.path)
	t.Guessed, t.Options.Korean = f.format == "", a.Lang == i18n.Korean
	if t.Options.Style, err = f.style.style(); err != nil {
		return t, err
	}
	needs := func(flag string, traits codec.Traits) {
		if err == nil && f.command.Flags().Changed(flag) {
			err = t.Needs(flag, traits)
		}
	}
	if f.solution {
		needs("solution", codec.ShowsRoute)
	}
	if f.options.OpenBorder {
		needs("open-border", codec.Opens)
	}
	needs("show-ends", codec.CanShowEnds)
	needs("tile-size", codec.SizesTiles)
	needs("paper", export.Printed)
	needs("title", export.Printed)
	needs("width-mm", export.Measured)
	needs("corridor-tiles", codec.Widens)
	needs("wall-tiles", codec.Widens)
	for _, flag := range f.style.given() {
		needs(flag, export.Styled)
	}
	switch narrowest, tileErr := min(f.options.CorridorWidth, f.options.WallWidth), tiled.CheckTileSize(f.options.TileSize); {
	case err != nil:
	case narrowest < 1:
		err = i18n.Errorf("a width of %d tiles is not allowed: give at least 1", "너비 %d: 타일 1개 이상이어야 합니다", narrowest)
	case tileErr != nil:
		err = tileErr
	case f.command.Flags().Changed("width-mm") && !(f.millimetres > 0):
		err = i18n.Errorf("--width-mm %v is not allowed: give more than 0", "--width-mm %v: 0보다 커야 합니다", f.millimetres)
	case f.ownFont && f.command.Flags().Changed("font") && !f.options.Sheet.IsWorksheet():
		err = i18n.Errorf("--font is for a worksheet: add --paper or --title, or leave it out", "--font는 학습지에 씁니다. --paper나 --title을 함께 주거나 빼세요")
	case f.options.ASCII && !t.Has(codec.HasASCII):
		err = i18n.Errorf("--ascii is for the format %s, not %s", "--ascii는 %s 형식에만 씁니다 (지금은 %s)", i18n.List(export.Names(codec.HasASCII)), t.Name)
	case t.Has(codec.Binary) && console.IsStdout(t.Path) && console.IsTerminal(a.Stdout):
		err = i18n.Errorf("%s is not for a terminal: name a file, such as -o maze%s", "%s 형식은 터미널에 표시할 수 없습니다. -o maze%s처럼 파일 이름을 주세요", t.Name, t.Extension())
	case f.options.Sheet.IsWorksheet():
		sheet, font := &t.Options.Sheet, f.command.Flags().Lookup("font")
		if sheet.Lang = a.Lang; font.Changed {
			sheet.Font, err = a.LoadFont(font.Value.String())
			a.TellEmbedding(sheet.Font)
		}
		if err == nil {
			sheet.Fallback, err = a.FallbackFont(sheet.FallbackText())
		}
	}
	if err == nil && f.command.Flags().Changed("solution-color") && !f.drawsSolution(t) {
		a.Tell(i18n.Textf("--solution-color has nothing to colour: add --solution.", "--solution-color로 칠할 정답 길이 없습니다. --solution을 더하세요."))
	}
	t.Options.Style.Millimetres = f.millimetres
	return t, err
}

// routeTarget is target for a command that prints a result, and draws a route if it is asked to.
func (f *outputFlags) routeTarget(a *app, asJSON bool) (t output.Target, asked bool, err error) {
	t, err = f.target(a)
	switch asked = f.format != "" || f.path != ""; {
	case err != nil:
	case !t.Has(codec.ShowsRoute):
		err = i18n.Errorf("the format %s cannot show a route: choose one of %s", "%s 형식에는 길을 표시할 수 없습니다. %s 중에서 고르세요",
			t.Name, i18n.List(f.formats))
	case asked && asJSON && console.IsStdout(t.Path):
		err = i18n.Errorf("--json and --format both print to standard output: add -o FILE, or leave one out",
			"--json과 --format은 둘 다 표준 출력에 씁니다. -o FILE을 더하거나 하나를 빼세요")
	}
	return t, asked, err
}

// drawsSolution holds for solve, which has no --solution, and for an animation, which ends on it.
func (f *outputFlags) drawsSolution(t output.Target) bool {
	flags := f.command.Flags()
	return f.solution || flags.Lookup("solution") == nil || flags.Changed("solution-file") || t.Has(codec.AlwaysSolved)
}

func (f *outputFlags) chooseFormat() (export.Format, error) {
	if f.format != "" || console.IsStdout(f.path) || filepath.Ext(f.path) == "" {
		return export.Named(cmp.Or(f.format, "text"))
	}
	if format, ok := export.ForFile(f.path); ok {
		return format, nil
	}
	return export.Format{}, i18n.Errorf("the extension of %s names no format: add --format, with one of %s",
		"%s: 확장자로는 형식을 알 수 없습니다. --format으로 %s 중에서 고르세요", i18n.Quote(f.path), i18n.List(f.formats))
}
