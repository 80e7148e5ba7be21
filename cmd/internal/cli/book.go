package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/book/run"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/open"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

func init() { register(bookCommand) }

type bookFlags struct {
	run.Run
	recipe                      *recipeFlags
	levels, theme, ink, puzzles string
	startImages, goalImages     []string
	codes, noCodes              bool
}

func bookCommand(a *app) *cobra.Command {
	f := &bookFlags{Run: run.Run{Console: &a.Console}}
	command := &cobra.Command{
		Use:   "book -o FILE.pdf",
		Short: a.Say("Make a puzzle book as a PDF", "미로 문제집을 PDF로 만듭니다"),
		Long: a.Say(`Make a puzzle book as a PDF: a title page, mazes that get steadily harder,
and their answers. The same seed and flags make the same book again.

Begin with --for, which chooses levels, long routes, shapes, outlines and a look
for your readers; other flags overrule it. --text makes every maze a name, or
one of its letters. --shape and --mask also take a list, such as square,circle,
or "mix", and --mask takes "none".`,
			`미로 문제집을 PDF로 만듭니다. 표지, 차츰 어려워지는 미로, 정답이 들어갑니다.
시드와 옵션이 같으면 같은 책이 다시 나옵니다.

먼저 --for로 독자를 정하면 난이도, 긴 정답 길, 칸 모양, 윤곽, 그림체를 알맞게
고릅니다. 다른 옵션을 주면 그것을 따릅니다. --text에 이름을 주면 모든 미로가 그 이름이나
이름의 한 글자가 됩니다. --shape와 --mask에는 square,circle 같은 목록이나
"mix"도, --mask에는 "none"도 쓸 수 있습니다.`),
		Example: `  maze book --for kids -o book.pdf
  maze book --for kids --theme ocean --text OLIVIA --cover cover.pdf -o book.pdf
  maze book --for adults --pages 100 --paper 8x10 --cover cover.pdf -o book.pdf
  maze book --for preschool --count 12 --blank-backs --title "Mina's Mazes" -o mina.pdf
  maze book --count 100 --shape mix --paper 6x9 --manifest book.jsonl -o book.pdf
  maze book --puzzles book.jsonl --paper 6x9 -o again.pdf
  maze book --count 10 --levels 5-7 --mask heart --lang ko -o hearts.pdf`,
		Args: console.NoArguments,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := f.read(a, command); err != nil {
				return err
			}
			return f.Write(command.Context())
		},
	}
	set := command.Flags()
	set.StringVar(&f.For, "for", "", a.Say("the `readers`: ", "`독자`: ")+i18n.List(choose.Audiences()))
	set.StringVar(&f.theme, "theme", "", a.Say("pictures, stories and cover: a `FOLDER` of your own, or ", "그림, 이야기, 표지: 직접 만든 `폴더` 또는 ")+i18n.List(theme.Names()))
	set.StringVar(&f.puzzles, "puzzles", "", a.Say("print the mazes of this `FILE`: a manifest, a list of codes, or JSON Lines", "이 `파일`의 미로로 책을 만듭니다. 문제 목록(manifest), 코드 목록, JSON Lines"))
	set.IntVar(&f.Pages, "pages", 0, a.Say("fill exactly this `number` of pages, in place of --count", "--count 대신, 꼭 맞게 채울 쪽 `수`"))
	set.IntVar(&f.Count, "count", 20, fmt.Sprintf(a.Say("`number` of puzzles, 1 to %d", "문제 `개수`, 1부터 %d까지"), book.MaxCount))
	set.StringVar(&f.levels, "levels", "", a.Say("difficulty from first to last, `A-B` within 1-10 (default: by the readers, as far as fits)", "첫 문제부터 끝 문제까지의 난이도 `A-B`, 1-10 사이 (기본값: 독자에 맞게, 쪽에 들어가는 데까지)"))
	set.StringVar(&f.Paper, "paper", book.Papers()[0], a.Say("`size`: ", "용지 `크기`: ")+i18n.List(book.Papers()))
	set.IntVar(&f.PerPage, "per-page", 1, a.Say("`puzzles` on a page: 1, 2, 4 or 6", "한 쪽의 문제 `개수`: 1, 2, 4, 6"))
	set.StringVar(&f.Title, "title", "", a.Say("`text` of the title page", "표지의 `제목`"))
	set.StringVar(&f.Subtitle, "subtitle", "", a.Say("`text` under the title (default: the count and the levels)", "제목 아래의 `글` (기본값: 문제 수와 난이도)"))
	set.StringVar(&f.Author, "author", "", a.Say("`name` on the title page and the cover", "속표지와 표지에 넣을 지은이 `이름`"))
	set.StringVar(&f.Copyright, "copyright", "", a.Say("add a copyright page with this `text`: the year and the holder", "이 `글`(연도와 저작권자)로 판권 쪽을 넣습니다"))
	set.BoolVar(&f.BlankBacks, "blank-backs", false, a.Say("leave the back of each puzzle blank", "문제의 뒷면을 비웁니다"))
	set.StringArrayVar(&f.startImages, "start-image", nil, a.Say("your own picture `FILE` at the start; repeat the flag for several, which take turns", "출발에 넣을 그림 `파일`. 여러 번 주면 번갈아 넣습니다"))
	set.StringArrayVar(&f.goalImages, "goal-image", nil, a.Say("your own picture `FILE` at the goal; repeat the flag for several, which take turns", "도착에 넣을 그림 `파일`. 여러 번 주면 번갈아 넣습니다"))
	set.StringVar(&f.ink, "ink", "colour", a.Say("`ink` inside the book: colour, or black for cheap printing", "본문의 `잉크`: colour, 또는 싸게 인쇄할 때 black"))
	set.BoolVar(&f.codes, "codes", false, a.Say("print the maze code under each puzzle (the default with no --for)", "문제 아래에 미로 코드를 넣습니다 (--for가 없을 때의 기본값)"))
	set.BoolVar(&f.noCodes, "no-codes", false, a.Say("leave the codes out (the default with --for)", "미로 코드를 뺍니다 (--for가 있을 때의 기본값)"))
	group(command, a.Say("The book", "책"))
	set.StringVar(&f.Cover, "cover", "", a.Say("also write the wrap-around cover to this PDF `FILE`", "앞뒤로 두르는 표지도 이 PDF `파일`에 저장합니다"))
	set.BoolVar(&f.Cream, "cream", false, a.Say("size the cover's spine for cream paper, not white", "표지의 책등을 흰 종이가 아닌 미색 종이에 맞춥니다"))
	set.StringVar(&f.Manifest, "manifest", "", a.Say("also write each puzzle's number, page, code and effort to a JSON Lines `FILE`", "문제마다 번호, 쪽, 코드, 노력을 JSON Lines `파일`에도 적습니다"))
	set.StringVarP(&f.Path, "output", "o", "", a.Say("the PDF `FILE` to write, or - for standard output", "저장할 PDF `파일`. -는 표준 출력"))
	group(command, a.Say("Files", "파일"))
	f.recipe = a.addRecipeFlags(command, grid.AllFeatures)
	f.recipe.printsText, f.recipe.sizesLater = true, true
	complete(command, "for", choose.Audiences())
	complete(command, "ink", []string{"colour", "black"})
	completeOrFiles(command, "theme", theme.Names())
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
	given := command.Flags().Changed
	if f.ink == "color" {
		f.ink = "colour"
	}
	black, inkErr := book.ParseInk(f.ink)
	f.Options.Lang, f.BlackInk = a.Lang, black
	switch err := f.CheckPaths(); {
	case err != nil:
		return err
	case f.PerPage == 0:
		return i18n.Errorf("--per-page 0 is not allowed: choose 1, 2, 4 or 6", "--per-page 0: 1, 2, 4, 6 중에서 고르세요")
	case inkErr != nil:
		return inkErr
	case given("codes") && given("no-codes"):
		return i18n.Errorf("--codes and --no-codes say the opposite: give one", "--codes와 --no-codes는 서로 반대입니다. 하나만 쓰세요")
	case given("codes") || given("no-codes"):
		f.Codes = new(f.codes || given("no-codes") && !f.noCodes)
	}
	if given("theme") {
		err = f.ReadTheme(f.theme)
	}
	var startErr, goalErr, fontErr error
	f.StartImages, startErr = f.ReadPictures("start-image", f.startImages)
	f.GoalImages, goalErr = f.ReadPictures("goal-image", f.goalImages)
	f.Font, fontErr = f.recipe.userFont()
	if err := cmp.Or(err, startErr, goalErr, fontErr); err != nil {
		return err
	} else if given("puzzles") {
		return f.readPuzzles(a, command)
	}
	return f.readRecipe(command)
}

func (f *bookFlags) readPuzzles(a *app, command *cobra.Command) (err error) {
	for _, name := range append(f.recipe.given(), "count", "pages", "levels") {
		if name != "font" && name != "text" && command.Flags().Changed(name) {
			return i18n.Errorf("--%s chooses mazes, and --puzzles gives them: leave one out", "--%s 옵션은 미로를 고를 때 씁니다. --puzzles와 함께 쓸 수 없으니 하나를 빼세요", name)
		}
	}
	// The name is then for the cover.
	if f.Word, err = f.recipe.unsizedWord(); err != nil {
		return err
	}
	input := &inputFlags{command: command, needsEnds: true, quiet: true, checkRecipe: book.CheckPrintable}
	return a.eachLine(command.Context(), f.puzzles, input, func(in open.Input) error {
		if f.Puzzles = append(f.Puzzles, in.Maze); len(f.Puzzles) > book.MaxCount {
			return i18n.Errorf("a book has at most %d puzzles: split the file", "책 한 권에는 %d문제까지 들어갑니다. 파일을 나누세요", book.MaxCount)
		}
		return nil
	})
}

func (f *bookFlags) readRecipe(command *cobra.Command) (err error) {
	if command.Flags().Changed("pages") && !command.Flags().Changed("count") {
		f.Count, f.Pages = 0, cmp.Or(f.Pages, -1)
	}
	f.Given, f.recipe.wrapsWords = f.recipe.given(), f.For != "" || f.Theme != nil
	if strings.Contains(f.recipe.text("reveal"), ",") {
		return i18n.Errorf("--reveal takes one picture, not a list", "--reveal에는 목록이 아닌 그림 하나를 주세요")
	}
	if err := f.readMasks(); err != nil {
		return err
	}
	if command.Flags().Changed("levels") {
		if f.Levels, err = choose.ParseLevels(f.levels); err != nil {
			return err
		}
	}
	if shapes := f.recipe.text("shape"); shapes == "mix" {
		f.Shapes = maze.Shapes()
	} else if shapes != "" {
		for name := range strings.SplitSeq(shapes, ",") {
			f.Shapes = append(f.Shapes, maze.Shape(strings.TrimSpace(name)))
		}
	}
	if f.Shapes != nil {
		// The other recipe flags are read for one shape.
		_ = f.recipe.set.Set("shape", string(f.Shapes[0])) // any text will do for a string
	}
	if f.Base, err = f.recipe.openSpec(); err != nil {
		return err
	}
	if base, shapes := f.Base, f.Shapes; base.Mask != nil && base.Width != 0 && len(shapes) > 1 && slices.ContainsFunc(shapes, isRound) {
		return i18n.Errorf("one --size cannot fit a mask to both circles and other shapes: leave it out, and choose with --levels",
			"--size 하나로는 마스크를 원과 다른 모양에 함께 맞출 수 없습니다. --size를 빼고 --levels로 고르세요")
	}
	f.Word, err = f.recipe.unsizedWord()
	return err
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
		// The recipe reads no mask of its own.
		f.MixesMasks, f.recipe.set.Lookup("mask").Changed = true, f.recipe.set.Changed("text")
		if f.recipe.invert || f.recipe.set.Changed("threshold") || f.recipe.set.Changed("islands") {
			return i18n.Errorf("--mask mix takes its outlines as they are: leave out --invert, --threshold and --islands", "--mask mix는 윤곽을 그대로 씁니다. --invert, --threshold, --islands를 빼세요")
		}
		return nil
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
		f.Masks = append(f.Masks, mask)
	}
	return nil
}

func isRound(shape maze.Shape) bool { return grid.TraitsOf(shape).Round }
