package theme

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

// FileName is that of the file which describes a theme.
const FileName = "theme.json"

// A file is a theme's description. Its pictures, outlines and font are names of files beside it.
type file struct {
	Title, Blurb translated
	Font         string
	Colours      []string
	Cover        struct{ Colour, Text, Background, Art string }
	Stories      []struct {
		Start, Goal string
		Outlines    list
		Captions    translated
	}
}

// A list may be written as its one string.
type list []string

func (l *list) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		text = append(append([]byte("["), text...), ']')
	}
	return json.Unmarshal(text, (*[]string)(l))
}

// A translated text is {"en": …, "ko": …}, or what either would be, for both.
type translated struct{ En, Ko list }

func (t *translated) UnmarshalJSON(text []byte) error {
	if text[0] != '{' {
		return json.Unmarshal(text, &t.En)
	}
	return decode(text, (*struct{ En, Ko list })(t))
}

func decode(text []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

func parse(data []byte) (f file, err error) {
	text := infile.Text(data)
	// Unlike a decoder, Unmarshal also refuses what follows the object.
	if err = json.Unmarshal(text, new(json.RawMessage)); err == nil {
		err = decode(text, &f)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return f, i18n.Errorf("line %d is not valid JSON: check its quotes, commas and brackets, and save the file as UTF-8",
			"%d번째 줄이 올바른 JSON이 아닙니다. 따옴표, 쉼표, 괄호를 확인하고 UTF-8로 저장하세요", 1+bytes.Count(text[:max(syntax.Offset-1, 0)], []byte("\n")))
	} else if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return f, i18n.Errorf("%s cannot be of the type %s: see the example in docs/printing.md", "%s의 값은 %s일 수 없습니다. docs/printing.md의 예를 보세요",
			i18n.Quote(strings.ToLower(kind.Field)), kind.Value)
	} else if err != nil {
		// The decoder has no type for this error.
		name, _ := strconv.Unquote(strings.TrimPrefix(err.Error(), "json: unknown field "))
		return f, i18n.Errorf("unknown field %s: a theme has %s", "알 수 없는 항목 %s: 테마에는 %s 항목이 있습니다", i18n.Quote(name),
			"title, blurb, font, colours, cover {colour, text, background, art}, stories [{start, goal, outlines, captions {en, ko}}]")
	}
	return f, err
}
