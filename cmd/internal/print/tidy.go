package print

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/internal/i18n"
)

// MaxTitle is the most characters of a title, a subtitle or a name.
const MaxTitle = 120

// Tidy evens out the spaces of a user's text, and refuses one that has too many characters or cannot be printed.
func Tidy(text string, most int) (string, error) {
	// macOS hands Hangul over as separate letters, which fonts do not put together.
	text = norm.NFC.String(text)
	if utf8.RuneCountInString(text) > most {
		return "", i18n.Errorf("the text %s is too long: it can have %d characters",
			"글 %s: 너무 깁니다. %d자까지 쓸 수 있습니다", i18n.Quote(text), most)
	}
	text = strings.Join(strings.Fields(text), " ")
	for _, r := range text {
		if r == utf8.RuneError || !unicode.IsGraphic(r) {
			return "", i18n.Errorf("the text %s has a character that cannot be printed, %U: leave it out",
				"글 %s: 인쇄할 수 없는 글자(%U)가 있습니다. 그 글자를 빼세요", i18n.Quote(text), r)
		}
	}
	return text, fonts.CheckScript(text)
}
