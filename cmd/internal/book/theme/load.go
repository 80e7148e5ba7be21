package theme

import (
	"cmp"
	"errors"
	"image/color"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/mazznoer/csscolorparser"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

// The most characters of a text, which then fits the smallest page.
const mostInCaption, mostInBlurb = 80, 400

var usualInks = []string{"#1d5fa8", "#23763b", "#b2401f", "#6a3d9c", "#0f6f78"}

// Load reads a theme through a function that gives the files of its folder.
func Load(read func(name string) ([]byte, error)) (*Theme, error) {
	l := &loader{read: read, pictures: map[string]print.Picture{}}
	var f file
	l.open(FileName, func(data []byte) (err error) { f, err = parse(data); return err })
	if len(f.Stories) == 0 {
		l.fail(FileName, i18n.Errorf(`a theme needs "stories", each with a "start" and a "goal" picture`, `테마에는 "start"와 "goal" 그림이 있는 "stories"가 있어야 합니다`))
	}
	t := &Theme{Title: l.text(f.Title, print.MaxTitle, Plain.Title), Blurb: l.text(f.Blurb, mostInBlurb, Plain.Blurb)}
	if f.Font != "" {
		l.open(f.Font, func(data []byte) (err error) { t.Font, err = fonts.Parse(path.Base(f.Font), data); return err })
	}
	if len(f.Colours) == 0 {
		f.Colours = usualInks
	}
	for _, name := range f.Colours {
		t.Inks = append(t.Inks, l.legible(name, l.colour(name), white))
	}
	t.Cover.Colour, t.Cover.Text = l.colour(cmp.Or(f.Cover.Colour, f.Colours[0])), white
	ground := t.Cover.Colour
	if f.Cover.Background != "" {
		l.open(f.Cover.Background, func(data []byte) (err error) { ground, err = upperColour(data, ground); return err })
	}
	if f.Cover.Text != "" {
		t.Cover.Text = l.legible(f.Cover.Text, l.colour(f.Cover.Text), ground)
	} else if print.Luma(ground) > 150 {
		t.Cover.Text = Adults.Cover.Colour
	}
	t.Cover.Accent = t.Cover.Text
	t.Cover.Background, t.Cover.Art = l.picture(f.Cover.Background, t.Cover.Colour, backgroundPixels), l.picture(f.Cover.Art, t.Cover.Colour, artPixels)
	for i, described := range f.Stories {
		story := Story{Captions: l.texts(described.Captions, mostInCaption)}
		if story.Captions == nil {
			story.Captions = AnyCaption
		}
		for end, name := range []string{described.Start, described.Goal} {
			if name == "" {
				l.fail(FileName, i18n.Errorf(`story %d needs a "start" and a "goal" picture`, `%d번째 이야기에 "start"와 "goal" 그림이 있어야 합니다`, i+1))
			} else if l.pictures[name] == nil {
				l.pictures[name] = l.picture(name, white, endPixels)
			}
			story.Pictures[end] = l.pictures[name]
		}
		for _, name := range described.Outlines {
			story.Outlines = append(story.Outlines, l.outline(name))
		}
		t.Stories = append(t.Stories, story)
	}
	if l.err != nil {
		return nil, l.err
	}
	return t, nil
}

// A loader holds its first error, after which it reads nothing.
type loader struct {
	read     func(name string) ([]byte, error)
	pictures map[string]print.Picture
	err      error
}

func (l *loader) fail(name string, err error) {
	if l.err == nil && err != nil {
		l.err = i18n.Errorf("%s: %v", "%s: %v", i18n.Quote(name), err)
	}
}

func (l *loader) open(name string, use func(data []byte) error) {
	inFolder := path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(inFolder) {
		l.fail(name, i18n.Errorf("a theme's files lie in its folder: copy it there", "테마의 파일은 테마 폴더 안에 있어야 합니다. 그곳으로 복사하세요"))
	}
	if l.err != nil {
		return
	}
	data, err := l.read(inFolder)
	if errors.Is(err, fs.ErrNotExist) {
		err = i18n.Errorf("the folder has no such file: check the name", "폴더에 그런 파일이 없습니다. 이름을 확인하세요")
	} else if err == nil {
		err = use(data)
	}
	l.fail(name, err)
}

// texts gives a language that has none those of the other. It returns nil if neither has any.
func (l *loader) texts(t translated, most int) map[i18n.Lang][]string {
	for _, texts := range []*list{&t.En, &t.Ko} {
		for i, text := range *texts {
			tidy, err := print.Tidy(text, most)
			(*texts)[i] = tidy
			l.fail(FileName, err)
		}
		*texts = slices.DeleteFunc(*texts, func(text string) bool { return text == "" })
	}
	switch {
	case len(t.En)+len(t.Ko) == 0:
		return nil
	case len(t.En) == 0:
		t.En = t.Ko
	case len(t.Ko) == 0:
		t.Ko = t.En
	}
	return map[i18n.Lang][]string{i18n.English: t.En, i18n.Korean: t.Ko}
}

func (l *loader) text(t translated, most int, otherwise i18n.Text) i18n.Text {
	if texts := l.texts(t, most); texts != nil {
		return i18n.Text{En: strings.Join(texts[i18n.English], " "), Ko: strings.Join(texts[i18n.Korean], " ")}
	}
	return otherwise
}

func (l *loader) colour(name string) color.RGBA {
	const longest = 100 // the parser is slow on long texts
	parsed, err := csscolorparser.Parse(name[:min(len(name), longest)])
	if err != nil || parsed.A < 1 {
		l.fail(FileName, i18n.Errorf(`%s is no opaque colour: write one as "#1d5fa8" or "navy"`, `%s: 불투명한 색이 아닙니다. "#1d5fa8"이나 "navy"처럼 쓰세요`, i18n.Quote(name)))
	}
	r, g, b, _ := parsed.Clamp().RGBA255()
	return color.RGBA{r, g, b, 255}
}

// legible refuses an ink that would be lost on its ground.
func (l *loader) legible(name string, ink, ground color.RGBA) color.RGBA {
	const leastDifference = 70
	if a, b := print.Luma(ink), print.Luma(ground); max(a, b)-min(a, b) < leastDifference {
		l.fail(FileName, i18n.Errorf("the colour %s would hardly show on its ground: choose one with more contrast", "%s 색은 바탕에서 거의 보이지 않습니다. 더 또렷한 색을 고르세요", i18n.Quote(name)))
	}
	return ink
}

func (l *loader) picture(name string, ground color.RGBA, pixels int) (picture print.Picture) {
	if name != "" {
		l.open(name, func(data []byte) (err error) { picture, err = readPicture(name, data, ground, pixels); return err })
	}
	return picture
}

func (l *loader) outline(name string) (outline *maze.Mask) {
	if path.Ext(name) == "" {
		outline, err := params.LinkedMask(name)
		l.fail(FileName, err)
		return outline
	}
	l.open(name, func(data []byte) (err error) { outline, err = readOutline(data); return err })
	return outline
}
