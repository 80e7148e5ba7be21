package console

import (
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/internal/i18n"
)

// LoadFont reads the font of --font.
func (c *Console) LoadFont(path string) (*fonts.Font, error) {
	if err := c.NoteInput(path); err != nil {
		return nil, err
	}
	return fonts.Load(path)
}

// FallbackFont returns an installed font for a PDF's text that its own fonts lack, or nil if there is none.
func (c *Console) FallbackFont(text string) (*fonts.Font, error) {
	if text == "" {
		return nil, nil
	}
	font, err := c.findFont(text)
	c.TellEmbedding(font)
	return font, err
}

// TellEmbedding says so if a font, which may be nil, forbids its use in a PDF.
func (c *Console) TellEmbedding(font *fonts.Font) {
	for _, note := range font.EmbeddingNote() {
		c.Tell(note)
	}
}

// findFont returns an installed font for the characters, or else says which of
// them are the trouble.
func (c *Console) findFont(text string) (*fonts.Font, error) {
	if font, err := fonts.Find(fonts.Want{Text: text}); err == nil {
		return font, nil
	}
	// A stray emoji in a Korean title should be named alone.
	if korean, err := fonts.Find(fonts.Want{Text: "가"}); err == nil {
		text = korean.Missing(text)
	} else if c.Lang == i18n.Korean {
		return nil, i18n.Errorf("no installed font has %s: give one with --font FILE, or print English labels with --lang en",
			"%s 글자가 있는 글꼴을 찾지 못했습니다. --font FILE로 한글 글꼴을 지정하거나, --lang en으로 영어 책을 만드세요", i18n.Quote(text))
	}
	return nil, i18n.Errorf("no installed font has %s: give one with --font FILE, or leave that out of the title",
		"%s 글자가 있는 글꼴을 찾지 못했습니다. --font FILE로 글꼴을 지정하거나 제목에서 그 글자를 빼세요", i18n.Quote(text))
}
