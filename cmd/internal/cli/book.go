package cli

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

func init() { register(bookCommand) }

type bookFlags struct {
	options                  book.Options
	recipe                   *recipeFlags
	levels, output, manifest string
}

func bookCommand(a *app) *cobra.Command {
	f := &bookFlags{}
	command := &cobra.Command{
		Use:   "book -o FILE.pdf",
		Short: a.say("Make a puzzle book as a PDF", "미로 문제집을 PDF로 만듭니다"),
		Long: a.say(`Make a puzzle book as a PDF: a title page, mazes that get steadily harder,
and their answers. The same seed and flags make the same book again.

--shape also takes a list, such as square,circle, or "mix" for all four.`,
			`미로 문제집을 PDF로 만듭니다. 표지, 차츰 어려워지는 미로, 정답이 들어갑니다.
시드와 옵션이 같으면 같은 책이 다시 나옵니다.

--shape에는 square,circle 같은 목록이나, 네 모양을 섞는 "mix"도 쓸 수 있습니다.`),
		Example: `  maze book --count 40 --levels 2-8 -o book.pdf
  maze book --count 12 --levels 1-3 --per-page 2 --title "Mina's Mazes" -o mina.pdf
  maze book --count 100 --shape mix --paper 6x9 --manifest book.jsonl -o book.pdf
  maze book --count 10 --levels 5-7 --mask heart --lang ko -o hearts.pdf`,
		Args: noArguments,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := f.read(a, command); err != nil {
				return err
			}
			return a.writeBook(command.Context(), f)
		},
	}
	set := command.Flags()
	set.IntVar(&f.options.Count, "count", 20, fmt.Sprintf(a.say("`number` of puzzles, 1 to %d", "문제 `개수`, 1부터 %d까지"), book.MaxCount))
	set.StringVar(&f.levels, "levels", "", a.say("difficulty from first to last, `A-B` within 1-10 (default 2-8, or as far as fits)", "첫 문제부터 끝 문제까지의 난이도 `A-B`, 1-10 사이 (기본값: 2-8, 또는 쪽에 들어가는 데까지)"))
	set.StringVar(&f.options.Paper, "paper", book.Papers()[0], a.say("`size`: ", "용지 `크기`: ")+i18n.List(book.Papers()))
	set.IntVar(&f.options.PerPage, "per-page", 1, a.say("`puzzles` on a page: 1, 2, 4 or 6", "한 쪽의 문제 `개수`: 1, 2, 4, 6"))
	set.StringVar(&f.options.Title, "title", "", a.say("`text` of the title page", "표지의 `제목`"))
	set.StringVar(&f.options.Subtitle, "subtitle", "", a.say("`text` under the title (default: the count and the levels)", "제목 아래의 `글` (기본값: 문제 수와 난이도)"))
	set.BoolVar(&f.options.NoCodes, "no-codes", false, a.say("leave out the maze code under each puzzle", "문제 아래의 미로 코드를 뺍니다"))
	group(command, a.say("The book", "책"))
	set.StringVar(&f.manifest, "manifest", "", a.say("also write each puzzle's number, page, code and effort to a JSON Lines `FILE`", "문제마다 번호, 쪽, 코드, 노력을 JSON Lines `파일`에도 적습니다"))
	set.StringVarP(&f.output, "output", "o", "", a.say("the PDF `FILE` to write, or - for standard output", "저장할 PDF `파일`. -는 표준 출력"))
	group(command, a.say("Files", "파일"))
	f.recipe = a.addRecipeFlags(command)
	complete(command, "paper", book.Papers())
	// --level, as other commands spell it, is a range of one.
	command.Flags().SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		if name == "level" {
			return "levels"
		}
		return pflag.NormalizedName(name)
	})
	complete(command, "per-page", []string{"1", "2", "4", "6"})
	return command
}

// read completes the options from the flags that need more than parsing.
func (f *bookFlags) read(a *app, command *cobra.Command) (err error) {
	if err := f.checkPaths(a); err != nil {
		return err
	}
	f.options.Lang = a.lang
	if f.options.PerPage == 0 {
		return i18n.Errorf("--per-page 0 is not allowed: choose 1, 2, 4 or 6", "--per-page 0: 1, 2, 4, 6 중에서 고르세요")
	}
	if command.Flags().Changed("levels") {
		if f.options.Levels, err = book.ParseLevels(f.levels); err != nil {
			return err
		}
	}
	if shapes := f.recipe.text("shape"); shapes == "mix" {
		f.options.Shapes = book.Mix()
	} else if shapes != "" {
		for name := range strings.SplitSeq(shapes, ",") {
			f.options.Shapes = append(f.options.Shapes, maze.Shape(strings.TrimSpace(name)))
		}
	}
	if f.options.Shapes != nil {
		// The other recipe flags are read for one shape.
		_ = f.recipe.set.Set("shape", string(f.options.Shapes[0])) // any text will do for a string
	}
	if f.options.Base, err = f.recipe.openSpec(); err != nil {
		return err
	}
	if base, shapes := f.options.Base, f.options.Shapes; base.Mask != nil && base.Width != 0 && len(shapes) > 1 && slices.ContainsFunc(shapes, isRound) {
		return i18n.Errorf("one --size cannot fit a mask to both circles and other shapes: leave it out, and choose with --levels",
			"--size 하나로는 마스크를 원과 다른 모양에 함께 맞출 수 없습니다. --size를 빼고 --levels로 고르세요")
	}
	return nil
}

func isRound(shape maze.Shape) bool { return grid.TraitsOf(shape).Round }

func (f *bookFlags) checkPaths(a *app) error {
	switch extension := filepath.Ext(f.output); {
	case isStdout(f.output) && isTerminal(a.stdout):
		return i18n.Errorf("a PDF cannot be shown in the terminal: add -o book.pdf", "PDF는 터미널에 표시할 수 없습니다. -o book.pdf를 붙이세요")
	case extension != "" && !strings.EqualFold(extension, ".pdf"):
		return i18n.Errorf("a book is a PDF, and %s is not: end the name in .pdf",
			"%s: 책은 PDF로 만듭니다. 이름을 .pdf로 끝내세요", i18n.Quote(f.output))
	case f.manifest != "" && a.sameOutput(f.manifest, f.output):
		return i18n.Errorf("the book and its manifest would go to the same place: give each a file of its own",
			"책과 문제 목록을 같은 곳에 쓸 수 없습니다. 파일을 따로 정하세요")
	}
	return checkWritable(f.output, f.manifest)
}

func (a *app) writeBook(ctx context.Context, f *bookFlags) error {
	font, err := f.recipe.userFont()
	if err != nil {
		return err
	}
	choosing, stop := a.showProgress(ctx, i18n.Text{En: "choosing mazes", Ko: "미로 고르는 중"})
	b, err := book.New(choosing, f.options)
	stop()
	if err != nil {
		return err
	}
	if lettering := b.Lettering(); lettering != "" && font == nil {
		if font, err = a.findFont(lettering); err != nil {
			return err
		}
	}
	drawing, stop := a.showProgress(ctx, i18n.Text{En: "drawing pages", Ko: "쪽 그리는 중"})
	err = a.output(ctx, f.output, func(w io.Writer) error {
		err := b.PDF(drawing, w, font)
		stop()
		if err != nil || f.manifest == "" {
			return err
		}
		// Written before the PDF takes its name, so a failure leaves both old files.
		return a.output(ctx, f.manifest, b.Manifest)
	})
	stop()
	if err != nil {
		return err
	}
	a.tellBook(b, f.options.Base.Seed)
	return nil
}

// findFont returns an installed font for the characters, or else says which of
// them are the trouble.
func (a *app) findFont(lettering string) (*fonts.Font, error) {
	if font, err := fonts.Find(fonts.Want{Text: lettering}); err == nil {
		return font, nil
	}
	// A stray emoji in a Korean title should be named alone.
	if korean, err := fonts.Find(fonts.Want{Text: "가"}); err == nil {
		lettering = korean.Missing(lettering)
	} else if a.lang == i18n.Korean {
		return nil, i18n.Errorf("no installed font has %s: give one with --font FILE, or print English labels with --lang en",
			"%s 글자가 있는 글꼴을 찾지 못했습니다. --font FILE로 한글 글꼴을 지정하거나, --lang en으로 영어 책을 만드세요", i18n.Quote(lettering))
	}
	return nil, i18n.Errorf("no installed font has %s: give one with --font FILE, or leave that out of the title",
		"%s 글자가 있는 글꼴을 찾지 못했습니다. --font FILE로 글꼴을 지정하거나 제목에서 그 글자를 빼세요", i18n.Quote(lettering))
}

func (a *app) tellBook(b *book.Book, seed uint64) {
	a.tell(i18n.Textf("%v, %d pages. --seed %d makes this book again.",
		"%v, %d쪽. --seed %d 옵션으로 같은 책을 다시 만들 수 있습니다.", b.Contents(), b.Pages(), seed))
	// At some sizes a thin tip breaks off, which says nothing about the mask.
	a.tellIslands(slices.MinFunc(b.Puzzles, func(x, y book.Puzzle) int { return x.Maze.Islands() - y.Maze.Islands() }).Maze)
	for _, note := range b.Notes() {
		a.tell(note)
	}
}
