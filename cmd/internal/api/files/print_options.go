package files

import (
	"cmp"
	"errors"
	"maps"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/lettering"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// printOptions reads all but how many puzzles there are, and how many on a page.
func printOptions(request api.Request) (o book.Options, err error) {
	get := request.Params.Get
	o = book.Options{Paper: get("paper"), Title: get("title"), Lang: i18n.FromLocale(get("labels")), For: get("for")}
	o.Subtitle, o.Author, o.Copyright = get("subtitle"), get("author"), get("copyright")
	o.BlankBacks, o.Cream = get("backs") == "1", get("cream") == "1"
	var inkErr, themeErr, levelsErr, fontErr, startErr, goalErr error
	o.BlackInk, inkErr = book.ParseInk(cmp.Or(get("ink"), "colour"))
	if get("codes") != "" {
		o.Codes = new(get("codes") != "0")
	}
	if get("theme") != "" {
		o.Theme, themeErr = theme.Named(get("theme"))
	}
	if get("levels") != "" {
		o.Levels, levelsErr = choose.ParseLevels(get("levels"))
	}
	o.Font, fontErr = attachedFont(request, "fontfile")
	o.StartImages, startErr = attachedPictures(request, "startimage")
	o.GoalImages, goalErr = attachedPictures(request, "goalimage")
	err = cmp.Or(api.Blame("ink", inkErr), api.Blame("theme", themeErr), api.Blame("levels", levelsErr), api.Blame("font", fontErr), startErr, goalErr)
	if err == nil && !request.Params.Has("current") {
		err = readRecipe(request, &o)
	}
	return o, err
}

func readRecipe(request api.Request, o *book.Options) (err error) {
	request.Params = maps.Clone(request.Params)
	outline := request.Params.Get("mask")
	if o.MixesMasks = outline == "mix"; o.MixesMasks || outline == "none" {
		request.Params.Del("mask")
	}
	if outline == "none" {
		o.Masks = []*maze.Mask{nil}
	}
	if o.Base, err = request.OpenSpec(); o.Base.Shape == "mix" {
		o.Base.Shape, o.Shapes = "", maze.Shapes()
	}
	name := strings.TrimSpace(request.Params.Get("name"))
	if err != nil || name == "" {
		return err
	}
	// A chosen font comes first, then the built-in and the system's, and then the one that the site brings.
	spare, _ := attachedFont(request, "sparefont") // one that cannot be read is none
	font := o.Font
	if font == nil || font.Missing(name) != "" {
		if font = nil; spare != nil && fonts.Bold().Missing(name) != "" {
			font = spare
		}
	}
	o.Masks, o.MixesMasks = nil, false
	o.Word, err = lettering.NewWord(name, font, false)
	if err != nil && o.Base.Mask != nil {
		// The browser has drawn this word already.
		return nil
	} else if lack, ok := errors.AsType[fonts.Lack](err); ok {
		return api.Blame("font", errNoFont(lack))
	}
	return api.Blame("name", err)
}

// attached returns one of the files in a body, which a parameter places as FROM-TO.
func attached(request api.Request, name string) []byte {
	from, to, ok := recipe.ParsePair(request.Params.Get(name), "-")
	if !ok || from > to || to > len(request.Body) {
		return nil
	}
	return request.Body[from:to]
}

// fileName is what the user calls an attached file.
func fileName(request api.Request, name string) string {
	return cmp.Or(request.Params.Get(name+".name"), name)
}

func attachedPictures(request api.Request, name string) ([]print.Picture, error) {
	if !request.Params.Has(name) {
		return nil, nil
	}
	picture, err := theme.ReadPicture(fileName(request, name), attached(request, name))
	return []print.Picture{picture}, api.Blame(name, err)
}

func attachedFont(request api.Request, name string) (*fonts.Font, error) {
	if !request.Params.Has(name) {
		return nil, nil
	}
	return fonts.Parse(fileName(request, name), attached(request, name))
}

func errNoFont(lack fonts.Lack) error {
	return i18n.Errorf("no font at hand has %s: leave that out, or choose a font file that has it",
		"%s 글자가 있는 글꼴이 없습니다. 그 글자를 빼거나, 그 글자가 있는 글꼴 파일을 고르세요", i18n.Quote(lack.Characters))
}

// fallbackFont finds a font for the text that a printout's own fonts lack. In a
// browser there are no system fonts, and the site brings a spare one.
func fallbackFont(request api.Request, text string) (font *fonts.Font, err error) {
	if text == "" {
		return nil, nil
	} else if font, err = attachedFont(request, "sparefont"); font == nil {
		font, err = fonts.Find(fonts.Want{Text: text})
	} else if lacking := font.Missing(text); lacking != "" {
		err = fonts.Lack{Characters: lacking}
	}
	if lack, ok := errors.AsType[fonts.Lack](err); ok {
		return nil, errNoFont(lack)
	} else if err != nil {
		return nil, err
	}
	return font, print.CheckFont(font, text)
}
