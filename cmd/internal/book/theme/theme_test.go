package theme

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

func TestTheBuiltInThemesAreWhole(t *testing.T) {
	covers := map[Cover]bool{}
	for _, name := range Names() {
		theme, err := Named(name)
		if err != nil {
			t.Fatal(err)
		}
		if covers[Cover{Colour: theme.Cover.Colour}] = true; len(theme.Stories) < 9 || theme.Cover.Art == nil || theme.Cover.Background == nil || theme.Title.En == theme.Title.Ko {
			t.Errorf("%s: %+v", name, theme)
		}
		for i, story := range theme.Stories {
			en, ko := story.Captions[i18n.English], story.Captions[i18n.Korean]
			if len(en) < 3 || len(ko) < 3 || en[0] == ko[0] || story.Outlines == nil || theme.Font.Missing(strings.Join(en, " ")) != "" {
				t.Errorf("%s, story %d: %q, %q", name, i+1, en, ko)
			}
			for _, picture := range story.Pictures {
				if _, isVectors := picture.(*print.Artwork); !isVectors {
					t.Errorf("%s, story %d has pixels", name, i+1)
				}
			}
		}
	}
	if len(covers) != len(Names()) {
		t.Error("two covers have one colour")
	}
}

func loadText(description string) (*Theme, error) {
	return Load(func(name string) ([]byte, error) {
		switch name {
		case FileName:
			return []byte(description), nil
		case "a.svg", "art/b.svg":
			return []byte(`<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="#fff"/><circle cx="4.5" cy="4.5" r="3"/></svg>`), nil
		}
		return nil, fs.ErrNotExist
	})
}

const story = `"stories": [{"start": "a.svg", "goal": "art\\b.svg", "outlines": ["a.svg"], "captions": {"ko": "공룡  알"}}]`

func TestOneLanguageServesForBothAndABackgroundIsNoOutline(t *testing.T) {
	theme, err := loadText("\ufeff{\r\n" + story + `, "cover": {"colour": "gold"}}`)
	if err != nil {
		t.Fatal(err)
	}
	first := theme.Stories[0]
	if first.Captions[i18n.English][0] != "공룡 알" || first.Outlines[0].On(0, 0) || !first.Outlines[0].On(120, 120) || theme.Cover.Text == white {
		t.Errorf("%+v", theme)
	}
}

func TestAWrongThemeIsExplained(t *testing.T) {
	for description, want := range map[string]string{
		"":                                       "line 1 is not valid JSON",
		"{\n" + story + ",\n}":                   "line 3 is not valid JSON",
		"{" + story + "}{}":                      "not valid JSON",
		`{}`:                                     `needs "stories"`,
		`{"stories": [{"start": "a.svg"}]}`:      "story 1 needs",
		`{"stories": 3}`:                         `"stories" cannot be of the type number`,
		`{"colors": [], ` + story + "}":          `unknown field "colors"`,
		`{"title": {"fr": "x"}, ` + story + "}":  `unknown field "fr"`,
		`{"colours": ["blu"], ` + story + "}":    `"blu" is no opaque colour`,
		`{"colours": ["yellow"], ` + story + "}": "would hardly show",
		`{"cover": {"colour": "navy", "text": "white", "background": "a.svg"}, ` + story + "}": "would hardly show",
		`{"font": "a.svg", ` + story + "}":                                      "not a font",
		`{"font": "../a.ttf", ` + story + "}":                                   "lie in its folder",
		`{"title": "\u001b[2J", ` + story + "}":                                 "U+001B",
		`{"cover": {"art": "c.png"}, ` + story + "}":                            `"c.png": the folder has no such file`,
		`{"stories": [{"start": "a.svg", "goal": "a.svg", "outlines": "egg"}]}`: `unknown outline "egg"`,
	} {
		if _, err := loadText(description); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(i18n.Message(err, i18n.Korean), "%!") {
			t.Errorf("%s: got %v, want %q", description, err, want)
		}
	}
}
