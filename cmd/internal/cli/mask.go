package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	_ "golang.org/x/image/bmp" // more formats for mask.Read
	_ "golang.org/x/image/webp"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/lettering"
	"github.com/maze/maze/cmd/internal/svgimage"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
	"github.com/maze/maze/mask"
)

// smallImage is the longest side of an image that is taken as drawn cell for cell.
const smallImage = 100

// maskFlags are the flags that adjust --mask, or stand in for it.
type maskFlags struct {
	word, font string
	threshold  float64
	invert     bool

	// printsText marks a command that has more use for --font than --text.
	printsText bool
	// loaded is the mask once it is read, since a pipe can be read only once.
	loaded *maze.Mask
	// cellForCell marks a mask whose own size is the size to use.
	cellForCell bool
}

func (f *maskFlags) addTo(a *app, set *pflag.FlagSet) {
	set.StringVar(&f.word, "text", "", a.say(
		"a `word` as the outline of the maze, best with --ends border; \\n starts a new line",
		"미로의 윤곽으로 쓸 `낱말`. --ends border와 잘 어울립니다. \\n은 줄 바꿈"))
	set.StringVar(&f.font, "font", "", a.say(
		"font `FILE` for text (default: built in, or a system font for Korean)", "글자에 쓸 글꼴 `파일` (기본값: 내장 글꼴, 한글은 시스템 글꼴)"))
	set.BoolVar(&f.invert, "invert", false, a.say(
		"swap the mask's on and off, as for a dark shape on white", "마스크를 반전합니다. 흰 바탕의 어두운 모양에 씁니다"))
	set.Float64Var(&f.threshold, "threshold", 0.5, a.say(
		"`brightness`, 0 to 1, above which a mask image is on", "마스크 그림에서 미로가 들어갈 기준 `밝기`, 0부터 1까지"))
}

func completeMask(command *cobra.Command) {
	// With no name that matches, the shell goes on to offer files.
	_ = command.RegisterFlagCompletionFunc("mask", func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		names := slices.DeleteFunc(mask.Outlines(), func(name string) bool { return !strings.HasPrefix(name, typed) })
		return names, cobra.ShellCompDirectiveDefault
	})
}

// userFont returns the font of --font, or nil.
func (f *recipeFlags) userFont() (*fonts.Font, error) {
	if !f.set.Changed("font") {
		return nil, nil
	}
	return fonts.Load(f.font)
}

// readMask returns the mask at its best resolution, or nil if none was asked for.
func (f *recipeFlags) readMask() (_ *maze.Mask, err error) {
	switch pictured, worded := f.set.Changed("mask"), f.set.Changed("text"); {
	case f.loaded != nil:
	case pictured && worded:
		err = i18n.Errorf("--mask and --text both set the outline: give one", "--mask와 --text는 둘 다 윤곽을 정합니다. 하나만 쓰세요")
	case f.set.Changed("font") && !worded && !f.printsText:
		err = i18n.Errorf("--font is for --text: add a word, or leave it out", "--font는 --text에 씁니다. 낱말을 함께 주거나 빼세요")
	case pictured && !slices.Contains(mask.Outlines(), f.text("mask")):
		f.loaded, err = f.readMaskFile()
	case f.set.Changed("threshold"):
		err = errNeedsImage
	case pictured:
		f.loaded, err = mask.Outline(f.text("mask"), mask.Options{Invert: f.invert})
	case worded:
		var font *fonts.Font
		font, err = f.userFont()
		if err == nil {
			f.loaded, err = lettering.Mask(strings.ReplaceAll(f.word, `\n`, "\n"), font, f.invert)
		}
	case f.invert || f.set.Changed("islands"):
		err = i18n.Errorf("--invert and --islands are for a mask: add --mask or --text", "--invert와 --islands는 마스크에 씁니다. --mask나 --text를 함께 쓰세요")
	}
	return f.loaded, err
}

var errNeedsImage = i18n.Errorf("--threshold is for an image: leave it out, or give --mask an image file",
	"--threshold는 그림에만 씁니다. 값을 빼거나 --mask에 그림 파일을 주세요")

func (f *recipeFlags) readMaskFile() (*maze.Mask, error) {
	file, err := os.Stdin, error(nil)
	if f.text("mask") != "-" {
		file, err = os.Open(f.text("mask"))
		if errors.Is(err, fs.ErrNotExist) {
			return nil, i18n.Errorf("mask %s is neither a file nor a built-in outline: give a file, or one of %s",
				"마스크 %s: 그런 파일도 내장 윤곽도 없습니다. 파일을 주거나 %s 중에서 고르세요", i18n.Quote(f.text("mask")), i18n.List(mask.Outlines()))
		} else if err != nil {
			return nil, f.maskError(err)
		}
		defer file.Close()
	}
	// The first bytes tell an image from text.
	head, whole := infile.Peek(file, 4096)
	isText, reader := !infile.IsImage(head) && !svgimage.Is(head), io.Reader(whole)
	if svgimage.Is(head) {
		reader, err = svgimage.PNG(whole)
	}
	if err != nil {
		return nil, f.maskError(err)
	}
	m, err := mask.Read(reader, mask.Options{Threshold: &f.threshold, Invert: f.invert})
	switch {
	case err != nil:
		return nil, f.maskError(err)
	case isText && f.set.Changed("threshold"):
		return nil, errNeedsImage
	}
	width, height := m.Size()
	f.cellForCell = isText || max(width, height) <= smallImage
	return m, nil
}

func (f *recipeFlags) maskError(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return i18n.Errorf("mask %s: %v", "마스크 %s: %v", i18n.Quote(f.text("mask")), err)
}
