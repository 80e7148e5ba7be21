package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/batch"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/cmd/internal/svgimage"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

func init() { register(bookCommand) }

type bookFlags struct {
	options                         book.Options
	recipe                          *recipeFlags
	levels, output, manifest, cover string
	startImage, goalImage           string
}

func bookCommand(a *app) *cobra.Command {
	f := &bookFlags{}
	command := &cobra.Command{
		Use:   "book -o FILE.pdf",
		Short: a.Say("Make a puzzle book as a PDF", "미로 문제집을 PDF로 만듭니다"),
		Long: a.Say(`Make a puzzle book as a PDF: a title page, mazes that get steadily harder,
and their answers. The same seed and flags make the same book again.

Begin with --for, which chooses levels, long routes, shapes, outlines and a look
for your readers; other flags overrule it. --shape and --mask also take a list,
such as square,circle, or "mix", and --mask takes "none".`,
			`미로 문제집을 PDF로 만듭니다. 표지, 차츰 어려워지는 미로, 정답이 들어갑니다.
시드와 옵션이 같으면 같은 책이 다시 나옵니다.

먼저 --for로 독자를 정하면 난이도, 긴 정답 길, 칸 모양, 윤곽, 그림체를 알맞게
고릅니다. 다른 옵션을 주면 그것을 따릅니다. --shape와 --mask에는 square,circle 같은
목록이나 "mix"도, --mask에는 "none"도 쓸 수 있습니다.`),
		Example: `  maze book --for kids -o book.pdf
  maze book --for adults --pages 100 --paper 8x10 --cover cover.pdf -o book.pdf
  maze book --for preschool --count 12 --blank-backs --title "Mina's Mazes" -o mina.pdf
  maze book --count 100 --shape mix --paper 6x9 --manifest book.jsonl -o book.pdf
  maze book --count 10 --levels 5-7 --mask heart --lang ko -o hearts.pdf`,
		Args: console.NoArguments,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := f.read(a, command); err != nil {
				return err
			}
			return a.writeBook(command.Context(), f)
		},
	}
	set := command.Flags()
	set.StringVar(&f.options.For, "for", "", a.Say("the `readers`: ", "`독자`: ")+i18n.List(choose.Audiences()))
	set.IntVar(&f.options.Pages, "pages", 0, a.Say("fill exactly this `number` of pages, in place of --count", "--count 대신, 꼭 맞게 채울 쪽 `수`"))
	set.IntVar(&f.options.Count, "count", 20, fmt.Sprintf(a.Say("`number` of puzzles, 1 to %d", "문제 `개수`, 1부터 %d까지"), book.MaxCount))
	set.StringVar(&f.levels, "levels", "", a.Say("difficulty from first to last, `A-B` within 1-10 (default 2-8, or as far as fits)", "첫 문제부터 끝 문제까지의 난이도 `A-B`, 1-10 사이 (기본값: 2-8, 또는 쪽에 들어가는 데까지)"))
	set.StringVar(&f.options.Paper, "paper", book.Papers()[0], a.Say("`size`: ", "용지 `크기`: ")+i18n.List(book.Papers()))
	set.IntVar(&f.options.PerPage, "per-page", 1, a.Say("`puzzles` on a page: 1, 2, 4 or 6", "한 쪽의 문제 `개수`: 1, 2, 4, 6"))
	set.StringVar(&f.options.Title, "title", "", a.Say("`text` of the title page", "표지의 `제목`"))
	set.StringVar(&f.options.Subtitle, "subtitle", "", a.Say("`text` under the title (default: the count and the levels)", "제목 아래의 `글` (기본값: 문제 수와 난이도)"))
	set.StringVar(&f.options.Author, "author", "", a.Say("`name` on the title page and the cover", "속표지와 표지에 넣을 지은이 `이름`"))
	set.StringVar(&f.options.Copyright, "copyright", "", a.Say("add a copyright page with this `text`: the year and the holder", "이 `글`(연도와 저작권자)로 판권 쪽을 넣습니다"))
	set.BoolVar(&f.options.BlankBacks, "blank-backs", false, a.Say("leave the back of each puzzle blank", "문제의 뒷면을 비웁니다"))
	set.StringVar(&f.startImage, "start-image", "", a.Say("your own picture `FILE` at the start", "출발에 넣을 그림 `파일`"))
	set.StringVar(&f.goalImage, "goal-image", "", a.Say("your own picture `FILE` at the goal", "도착에 넣을 그림 `파일`"))
	set.BoolVar(&f.options.NoCodes, "no-codes", false, a.Say("leave out the maze code under each puzzle", "문제 아래의 미로 코드를 뺍니다"))
	group(command, a.Say("The book", "책"))
	set.StringVar(&f.cover, "cover", "", a.Say("also write the wrap-around cover to this PDF `FILE`", "앞뒤로 두르는 표지도 이 PDF `파일`에 저장합니다"))
	set.BoolVar(&f.options.Cream, "cream", false, a.Say("size the cover's spine for cream paper, not white", "표지의 책등을 흰 종이가 아닌 미색 종이에 맞춥니다"))
	set.StringVar(&f.manifest, "manifest", "", a.Say("also write each puzzle's number, page, code and effort to a JSON Lines `FILE`", "문제마다 번호, 쪽, 코드, 노력을 JSON Lines `파일`에도 적습니다"))
	set.StringVarP(&f.output, "output", "o", "", a.Say("the PDF `FILE` to write, or - for standard output", "저장할 PDF `파일`. -는 표준 출력"))
	group(command, a.Say("Files", "파일"))
	f.recipe = a.addRecipeFlags(command)
	complete(command, "for", choose.Audiences())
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
	f.options.Lang = a.Lang
	if f.options.PerPage == 0 {
		return i18n.Errorf("--per-page 0 is not allowed: choose 1, 2, 4 or 6", "--per-page 0: 1, 2, 4, 6 중에서 고르세요")
	}
	if command.Flags().Changed("pages") && !command.Flags().Changed("count") {
		f.options.Count, f.options.Pages = 0, cmp.Or(f.options.Pages, -1)
	}
	f.options.Given, f.recipe.wrapsWords = f.recipe.given(), f.options.For != ""
	if f.options.StartImage, err = a.readImage("start-image", f.startImage); err != nil {
		return err
	}
	if f.options.GoalImage, err = a.readImage("goal-image", f.goalImage); err != nil {
		return err
	}
	if strings.Contains(f.recipe.text("reveal"), ",") {
		return i18n.Errorf("--reveal takes one picture, not a list", "--reveal에는 목록이 아닌 그림 하나를 주세요")
	}
	if err := f.readMasks(); err != nil {
		return err
	}
	if command.Flags().Changed("levels") {
		if f.options.Levels, err = choose.ParseLevels(f.levels); err != nil {
			return err
		}
	}
	if shapes := f.recipe.text("shape"); shapes == "mix" {
		f.options.Shapes = choose.Mix()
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

// readMasks takes --mask as a list, unless it names one file.
func (f *bookFlags) readMasks() error {
	list := f.recipe.text("mask")
	if _, err := os.Stat(list); err == nil || list != "mix" && list != "none" && !strings.Contains(list, ",") {
		return nil
	}
	switch {
	case f.recipe.set.Changed("size") && list != "none" || f.recipe.set.Changed("tiles"):
		return i18n.Errorf("one --size cannot fit several masks: leave it out, and choose with --levels",
			"--size 하나로는 여러 마스크를 맞출 수 없습니다. --size를 빼고 --levels로 고르세요")
	case list == "mix":
		list = strings.Join(choose.MixedOutlines, ",")
	}
	for name := range strings.SplitSeq(list, ",") {
		one := *f.recipe
		_ = one.set.Set("mask", strings.TrimSpace(name)) // any text will do for a string
		one.set.Lookup("mask").Changed = name != "none"
		mask, err := one.readMask()
		if err == nil && mask != nil && !one.invert {
			mask, err = withoutBackground(mask)
		}
		if err != nil {
			return err
		}
		f.options.Masks = append(f.options.Masks, mask)
	}
	return nil
}

func (a *app) readImage(flag, path string) (*print.Image, error) {
	if path == "" {
		return nil, nil
	}
	if err := a.NoteInput(path); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if err == nil && svgimage.Is(data) {
		var drawn io.Reader
		if drawn, err = svgimage.PNG(bytes.NewReader(data), svgimage.Options{Enlarge: true}); err == nil {
			data, err = io.ReadAll(drawn)
		}
	}
	var image *print.Image
	if err == nil {
		image, err = print.ReadImage(data)
	}
	if err != nil {
		return nil, i18n.Errorf("--%s %s: %v", "--%s %s: %v", flag, i18n.Quote(path), err)
	}
	return image, nil
}

func isRound(shape maze.Shape) bool { return grid.TraitsOf(shape).Round }

func (f *bookFlags) checkPaths(a *app) error {
	switch extension := filepath.Ext(f.output); {
	case console.IsStdout(f.output) && console.IsTerminal(a.Stdout):
		return i18n.Errorf("a PDF cannot be shown in the terminal: add -o book.pdf", "PDF는 터미널에 표시할 수 없습니다. -o book.pdf를 붙이세요")
	case extension != "" && !strings.EqualFold(extension, ".pdf"):
		return i18n.Errorf("a book is a PDF, and %s is not: end the name in .pdf",
			"%s: 책은 PDF로 만듭니다. 이름을 .pdf로 끝내세요", i18n.Quote(f.output))
	case f.manifest != "" && a.SameOutput(f.manifest, f.output):
		return i18n.Errorf("the book and its manifest would go to the same place: give each a file of its own",
			"책과 문제 목록을 같은 곳에 쓸 수 없습니다. 파일을 따로 정하세요")
	case f.cover != "" && (a.SameOutput(f.cover, f.output) || f.manifest != "" && a.SameOutput(f.cover, f.manifest)):
		return i18n.Errorf("--cover needs a file of its own", "--cover에는 따로 파일 이름을 주세요")
	case filepath.Ext(f.cover) != "" && !strings.EqualFold(filepath.Ext(f.cover), ".pdf"):
		return i18n.Errorf("a cover is a PDF, and %s is not: end the name in .pdf", "%s: 표지는 PDF로 만듭니다. 이름을 .pdf로 끝내세요", i18n.Quote(f.cover))
	case f.options.Cream && f.cover == "":
		return i18n.Errorf("--cream is for the cover: add --cover, or leave it out", "--cream은 표지에 씁니다. --cover를 함께 주거나 빼세요")
	}
	return a.CheckWritable(f.output, f.manifest, f.cover)
}

func (a *app) writeBook(ctx context.Context, f *bookFlags) error {
	// A font that cannot be read is refused before the work.
	if _, err := f.recipe.userFont(); err != nil {
		return err
	}
	choosing, stop := a.ShowProgress(ctx, i18n.Text{En: "choosing mazes", Ko: "미로 고르는 중"})
	b, err := book.New(choosing, f.options)
	stop()
	if err != nil {
		return err
	}
	font, err := a.fontFor(b.FallbackText(), f.recipe.font)
	if err != nil {
		return err
	}
	drawing, stop := a.ShowProgress(ctx, i18n.Text{En: "drawing pages", Ko: "쪽 그리는 중"})
	err = a.Output(ctx, f.output, func(w io.Writer) error {
		err := b.PDF(drawing, w, font)
		stop()
		// Written before the PDF takes its name, so a failure leaves the old book.
		if err == nil && f.cover != "" {
			err = a.Output(ctx, f.cover, func(w io.Writer) error { return b.Cover(w, font) })
		}
		if err == nil && f.manifest != "" {
			err = a.Output(ctx, f.manifest, b.Manifest)
		}
		return err
	})
	stop()
	if err != nil {
		return err
	}
	a.tellBook(b, f.options.Base.Seed)
	return nil
}

func (a *app) tellBook(b *book.Book, seed uint64) {
	a.Tell(i18n.Textf("%v, %d pages. --seed %d makes this book again.",
		"%v, %d쪽. --seed %d 옵션으로 같은 책을 다시 만들 수 있습니다.", b.Contents(), b.Pages(), seed))
	// At some sizes a thin tip breaks off, which says nothing about the mask.
	batch.TellIslands(&a.Console, slices.MinFunc(b.Puzzles, func(x, y book.Puzzle) int { return x.Maze.Islands() - y.Maze.Islands() }).Maze)
	for _, note := range b.Notes() {
		a.Tell(note)
	}
}
