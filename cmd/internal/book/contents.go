package book

import (
	"slices"
	"strings"

	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

// Levels returns the lowest and the highest of the puzzles.
func (b *Book) Levels() choose.Levels {
	byLevel := func(x, y Puzzle) int { return x.Level - y.Level }
	return choose.Levels{First: slices.MinFunc(b.Puzzles, byLevel).Level, Last: slices.MaxFunc(b.Puzzles, byLevel).Level}
}

// Contents says how many mazes there are, and of which levels.
func (b *Book) Contents() i18n.Text { return contents(len(b.Puzzles), b.Levels()) }

func contents(count int, levels choose.Levels) i18n.Text {
	switch {
	case count == 1:
		return i18n.Textf("1 maze at level %d", "난이도 %d 미로 1개", levels.First)
	case levels.First == levels.Last:
		return i18n.Textf("%d mazes at level %d", "난이도 %[2]d 미로 %[1]d개", count, levels.First)
	}
	return i18n.Textf("%d mazes from level %d to %d", "난이도 %[2]d~%[3]d 미로 %[1]d개", count, levels.First, levels.Last)
}

// readersContents is Contents as the book itself says it. Named readers know nothing of levels.
func (b *Book) readersContents() string {
	count, levels := i18n.Counted(len(b.Puzzles), "maze", "미로 %d개").In(b.lang), b.Levels()
	first, last := b.gradeName(levels.First), b.gradeName(levels.Last)
	switch {
	case b.audience.Name == "":
		return b.Contents().In(b.lang)
	case first == last:
		return b.say("%s, %s", "%s · %s", count, strings.ToLower(first))
	}
	return b.say("%s, %s to %s", "%s · %s~%s", count, strings.ToLower(first), strings.ToLower(last))
}

// ages returns those of the readers, or "" if they are not children or the mazes are beyond them.
func (b *Book) ages() string {
	if a := b.audience; a.IsChildren() && a.CanSolve(b.Levels().Last) {
		return b.say("Ages %d-%d", "%d~%d세", a.Ages[0], a.Ages[1])
	}
	return ""
}

// blurb promises rising puzzles only where they do rise.
func (b *Book) blurb() string {
	for i := 1; i < len(b.Puzzles); i++ {
		if b.Puzzles[i].Effort <= b.Puzzles[i-1].Effort {
			return b.theme.Blurb.In(b.lang)
		}
	}
	return b.theme.Blurb.In(b.lang) + b.say(" Each maze is a little harder than the last.", " 한 문제씩 풀 때마다 조금씩 더 어려워집니다.")
}

// A Note is what the maker should know before printing.
type Note struct {
	i18n.Text
	// About is the option that it concerns.
	About i18n.Option
}

// notes returns those on the font and the pictures.
func (d design) notes(needs *print.Needs) (notes []Note) {
	for _, text := range d.Font.EmbeddingNote() {
		notes = append(notes, Note{text, option("Font")})
	}
	for picture, text := range needs.CoarseImages {
		about := "Theme"
		for end, own := range d.own {
			if slices.Contains(own, print.Picture(picture)) {
				about = [2]string{"StartImage", "GoalImage"}[end]
			}
		}
		notes = append(notes, Note{text, option(about)})
	}
	return notes
}

// Notes returns those on the book.
func (b *Book) Notes() (notes []Note) {
	note := func(about, en, ko string, args ...any) {
		notes = append(notes, Note{i18n.Textf(en, ko, args...), option(about)})
	}
	if b.Pages() < LeastBoundPages {
		note("Count", "Print-on-demand services bind %d pages or more, and this book has %d.",
			"주문형 출판으로 제본하려면 %d쪽 이상이어야 하는데, 이 책은 %d쪽입니다.", LeastBoundPages, b.Pages())
	}
	if most := b.paper.mostPages(b.options.Cream); b.Pages() > most {
		note("Count", "Print-on-demand services bind at most %d pages of this paper, and this book has %d.",
			"주문형 출판은 이 용지로 %d쪽까지 제본하는데, 이 책은 %d쪽입니다.", most, b.Pages())
	}
	if last := b.Puzzles[len(b.Puzzles)-1]; last.Letter == len(b.Puzzles) && last.Letter < len(b.options.Word.Letters()) {
		note("Count", "The whole name is too hard or too fine here, and it takes %d puzzles to spell it.",
			"이름 전체는 너무 어렵거나 길이 좁아 한 글자씩 넣었습니다. 끝까지 쓰려면 문제가 %d개 있어야 합니다.", len(b.options.Word.Letters()))
	}
	omitted := 0
	for _, puzzle := range b.Puzzles {
		if b.codes && puzzle.Code != "" && b.cardOf(puzzle).codeLines(puzzle.Maze) == nil {
			omitted++
		}
	}
	if omitted > 0 {
		note("Codes", "Codes too long for the page were left out (%d of %d). The manifest has them all.",
			"너무 길어 쪽에 들어가지 않는 코드는 뺐습니다 (%[2]d개 중 %[1]d개). 문제 목록(manifest)에는 모두 있습니다.", omitted, len(b.Puzzles))
	}
	return append(notes, b.notes(b.needs())...)
}
