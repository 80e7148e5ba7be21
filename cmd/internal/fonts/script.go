package fonts

import (
	"unicode"

	"github.com/maze/maze/internal/i18n"
)

// shapedScripts are written from the right, or join and reorder their letters.
var shapedScripts = []*unicode.RangeTable{
	unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Adlam, unicode.Mongolian,
	unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil, unicode.Telugu,
	unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Tibetan, unicode.Myanmar, unicode.Khmer,
}

// CheckScript refuses a text that would come out wrong if set letter by letter from the left, however good the font.
func CheckScript(text string) error {
	for _, letter := range text {
		if unicode.In(letter, shapedScripts...) {
			return i18n.Errorf("the text %s cannot be printed or drawn, since the script of %U joins its letters or runs from the right: use other letters, or for an outline a picture of the text",
				"글 %s: 글자를 이어 쓰거나 오른쪽부터 쓰는 문자(%U)가 있어 인쇄하거나 그릴 수 없습니다. 다른 문자로 쓰거나, 윤곽이라면 그 글의 그림을 쓰세요", i18n.Quote(text), letter)
		}
	}
	return nil
}
