package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"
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
	// wrapsWords breaks a text of one line at its spaces.
	wrapsWords bool
	// loaded and loadedFont are kept once they are read, since a pipe can be read only once.
	loaded     *maze.Mask
	loadedFont *fonts.Font
	// cellForCell marks a mask whose own size is the size to use.
	cellForCell bool
}

func (f *maskFlags) addTo(a *app, set *pflag.FlagSet) {
	set.StringVar(&f.word, "text", "", a.Say(
		"a `word` as the outline of the maze, best with --ends border; \\n starts a new line",
		"미로의 윤곽으로 쓸 `낱말`. --ends border와 잘 어울립니다. \\n은 줄 바꿈"))
	set.StringVar(&f.font, "font", "", a.Say(
		"font `FILE` for text (default: built in, or a system font for Korean)", "글자에 쓸 글꼴 `파일` (기본값: 내장 글꼴, 한글은 시스템 글꼴)"))
	set.BoolVar(&f.invert, "invert", false, a.Say(
		"swap the mask's on and off, as for a dark shape on white", "마스크를 반전합니다. 흰 바탕의 어두운 모양에 씁니다"))
	set.Float64Var(&f.threshold, "threshold", 0.5, a.Say(
		"`brightness`, 0 to 1, above which a mask image is on", "마스크 그림에서 미로가 들어갈 기준 `밝기`, 0부터 1까지"))
}

func completeOrFiles(command *cobra.Command, flag string, choices []string) {
	// With no name that matches, the shell goes on to offer files.
	_ = command.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		names := slices.DeleteFunc(slices.Clone(choices), func(name string) bool { return !strings.HasPrefix(name, typed) })
		return names, cobra.ShellCompDirectiveDefault
	})
}

// userFont returns the font of --font, or nil.
func (f *recipeFlags) userFont() (_ *fonts.Font, err error) {
	if f.loadedFont == nil && f.set.Changed("font") {
		f.loadedFont, err = f.app.LoadFont(f.font)
	}
	return f.loadedFont, err
}

// readMask returns the mask at its best resolution, or nil if none was asked for.
func (f *recipeFlags) readMask() (_ *maze.Mask, err error) {
	switch pictured, worded := f.set.Changed("mask"), f.set.Changed("text"); {
	case f.loaded != nil || f.set.Changed("reveal") && !pictured && !worded:
	case pictured && worded:
		err = i18n.Errorf("--mask and --text both set the outline: give one", "--mask와 --text는 둘 다 윤곽을 정합니다. 하나만 쓰세요")
	case f.set.Changed("font") && !worded && !f.printsText:
		err = errNeedsWord
	case pictured && !slices.Contains(mask.Outlines(), f.text("mask")):
		f.loaded, err = f.readMaskFile(f.text("mask"))
	case f.set.Changed("threshold"):
		err = errNeedsImage
	case pictured:
		f.loaded, err = mask.Outline(f.text("mask"), mask.Options{Invert: f.invert})
	case worded:
		f.loaded, err = f.wordMask(f.word)
	case f.invert || f.set.Changed("islands"):
		err = i18n.Errorf("--invert and --islands are for a mask: add --mask or --text", "--invert와 --islands는 마스크에 씁니다. --mask나 --text를 함께 쓰세요")
	}
	return f.loaded, err
}

func (f *recipeFlags) wordMask(word string) (*maze.Mask, error) {
	font, err := f.userFont()
	if err != nil {
		return nil, err
	}
	word = strings.ReplaceAll(word, `\n`, "\n")
	if (f.wrapsWords || f.set.Changed("reveal")) && !strings.Contains(word, "\n") {
		word = lettering.Wrap(word)
	}
	return lettering.Mask(word, font, f.invert)
}

// unsizedWord returns --text for a printed page to fit, or nil if there is none or the user gave its size.
func (f *recipeFlags) unsizedWord() (*lettering.Word, error) {
	font, err := f.userFont()
	if err != nil || !f.set.Changed("text") || f.set.Changed("size") || f.set.Changed("tiles") {
		return nil, err
	}
	return lettering.NewWord(strings.ReplaceAll(f.word, `\n`, "\n"), font, f.invert)
}

// readReveal takes a value for a word if it names no outline and no file, and does not look like a file's name.
func (f *recipeFlags) readReveal() (*maze.Mask, error) {
	name := f.text("reveal")
	_, missing := os.Stat(name)
	builtIn := slices.Contains(mask.Outlines(), name)
	worded := !builtIn && missing != nil && name != "-" && !fileName.MatchString(name)
	switch {
	case !f.set.Changed("reveal"):
		return nil, nil
	case f.set.Changed("font") && !worded && !f.printsText:
		return nil, errNeedsWord
	case f.set.Changed("threshold") && (builtIn || worded):
		return nil, errNeedsImage
	case builtIn:
		return mask.Outline(name, mask.Options{Invert: f.invert})
	case worded:
		return f.wordMask(name)
	}
	picture, err := f.readMaskFile(name)
	if err != nil || mostlyFramed(picture) == f.invert {
		return picture, err
	}
	return inverse(picture)
}

// withoutBackground turns off what runs round the edge, light or dark.
func withoutBackground(picture *maze.Mask) (*maze.Mask, error) {
	if mostlyFramed(picture) {
		return inverse(picture)
	}
	return picture, nil
}

func inverse(picture *maze.Mask) (*maze.Mask, error) {
	width, height := picture.Size()
	return maze.NewMask(width, height, func(x, y int) bool { return !picture.On(x, y) })
}

var fileName = regexp.MustCompile(`/|\.[A-Za-z]{3,4}$`)

func mostlyFramed(picture *maze.Mask) bool {
	width, height := picture.Size()
	on := 0
	for i := range 100 {
		for _, edge := range [][2]int{{i * width / 100, 0}, {i * width / 100, height - 1}, {0, i * height / 100}, {width - 1, i * height / 100}} {
			if picture.On(edge[0], edge[1]) {
				on++
			}
		}
	}
	return on > 200
}

var errNeedsWord = i18n.Errorf("--font is for --text: add a word, or leave it out", "--font는 --text에 씁니다. 낱말을 함께 주거나 빼세요")

var errNeedsImage = i18n.Errorf("--threshold is for an image: leave it out, or give --mask an image file",
	"--threshold는 그림에만 씁니다. 값을 빼거나 --mask에 그림 파일을 주세요")

func (f *recipeFlags) readMaskFile(name string) (*maze.Mask, error) {
	if err := f.app.NoteInput(name); err != nil {
		return nil, err
	}
	file, err := f.app.Stdin, error(nil)
	if name != "-" {
		file, err = os.Open(name)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, i18n.Errorf("mask %s is neither a file nor a built-in outline: give a file, or one of %s",
				"마스크 %s: 그런 파일도 내장 윤곽도 없습니다. 파일을 주거나 %s 중에서 고르세요", i18n.Quote(name), i18n.List(mask.Outlines()))
		} else if err != nil {
			return nil, maskError(name, err)
		}
		defer file.Close()
	}
	// The first bytes tell an image from text.
	head, whole := infile.Peek(file, 4096)
	isText, reader := !infile.IsImage(head) && !svgimage.Is(head), io.Reader(whole)
	if svgimage.Is(head) {
		reader, err = svgimage.PNG(whole, svgimage.Options{})
	}
	if err != nil {
		return nil, maskError(name, err)
	}
	m, err := mask.Read(reader, mask.Options{Threshold: &f.threshold, Invert: f.invert})
	switch {
	case err != nil:
		return nil, maskError(name, err)
	case isText && f.set.Changed("threshold"):
		return nil, errNeedsImage
	}
	width, height := m.Size()
	f.cellForCell = isText || max(width, height) <= smallImage
	return m, nil
}

func maskError(name string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return i18n.Errorf("mask %s: %v", "마스크 %s: %v", i18n.Quote(name), err)
}
