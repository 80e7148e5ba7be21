package cli

import (
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/internal/i18n"
)

func (a *app) loadFont(path string) (*fonts.Font, error) {
	if err := a.NoteInput(path); err != nil {
		return nil, err
	}
	return fonts.Load(path)
}

// fontFor returns the font at a path, or else an installed one if the text needs it.
func (a *app) fontFor(text, path string) (font *fonts.Font, err error) {
	if path != "" {
		font, err = a.loadFont(path)
	} else if text != "" {
		font, err = a.findFont(text)
	}
	if text != "" {
		for _, note := range font.EmbeddingNote() {
			a.Tell(note)
		}
	}
	return font, err
}

// findFont returns an installed font for the characters, or else says which of
// them are the trouble.
func (a *app) findFont(text string) (*fonts.Font, error) {
	if font, err := fonts.Find(fonts.Want{Text: text}); err == nil {
		return font, nil
	}
	// A stray emoji in a Korean title should be named alone.
	if korean, err := fonts.Find(fonts.Want{Text: "가"}); err == nil {
		text = korean.Missing(text)
	} else if a.Lang == i18n.Korean {
		return nil, i18n.Errorf("no installed font has %s: give one with --font FILE, or print English labels with --lang en",
			"%s 글자가 있는 글꼴을 찾지 못했습니다. --font FILE로 한글 글꼴을 지정하거나, --lang en으로 영어 책을 만드세요", i18n.Quote(text))
	}
	return nil, i18n.Errorf("no installed font has %s: give one with --font FILE, or leave that out of the title",
		"%s 글자가 있는 글꼴을 찾지 못했습니다. --font FILE로 글꼴을 지정하거나 제목에서 그 글자를 빼세요", i18n.Quote(text))
}
