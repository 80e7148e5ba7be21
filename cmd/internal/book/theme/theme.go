// Package theme holds how a book looks and what it says: its title, colours, font,
// cover and stories. A theme is a folder, and those that are built in lie beside this file.
package theme

import (
	"embed"
	"image/color"
	"path"
	"slices"
	"sync"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

// A Theme is the words and the art of a book. It is shared, and must not be changed.
type Theme struct {
	Title, Blurb i18n.Text
	// Font may be nil.
	Font *fonts.Font
	// Inks are for the walls and the captions, in turn. With none, those are black.
	Inks    []color.RGBA
	Cover   Cover
	Stories []Story
}

// A Cover is colours, and pictures that may be nil.
type Cover struct {
	Colour, Text, Accent color.RGBA
	// Background fills the back, the spine and the front. Art stands at the foot of the front.
	Background, Art print.Picture
}

// A Story is who stands at the start and what waits at the goal.
type Story struct {
	Pictures [2]print.Picture
	// Captions has at least one in each language.
	Captions map[i18n.Lang][]string
	Outlines []*maze.Mask
}

// AnyCaption is true of any pictures.
var AnyCaption = map[i18n.Lang][]string{
	i18n.English: {"Can you find the way?", "Which way leads there?", "Follow the path to the end!", "Watch out for dead ends!", "In at one arrow, out at the other!"},
	i18n.Korean:  {"길을 찾아볼까요?", "어느 길로 가야 할까요?", "끝까지 길을 따라가 보세요!", "막다른 길을 조심하세요!", "화살표를 따라 들어가고 나오세요!"},
}

var (
	white, yellow = color.RGBA{255, 255, 255, 255}, color.RGBA{255, 210, 63, 255}

	// Plain is for a book that names no readers.
	Plain = &Theme{
		Title: i18n.Text{En: "My Maze Book", Ko: "나의 미로 책"},
		Blurb: i18n.Text{En: "Find the way from start to finish.", Ko: "출발에서 도착까지 길을 찾아보세요."},
		Cover: Cover{Colour: color.RGBA{0x1f, 0x36, 0x66, 255}, Text: white, Accent: yellow},
	}
	// Adults has no pictures either.
	Adults = &Theme{
		Title: i18n.Text{En: "The Long Way Round", Ko: "길고 깊은 미로"},
		Blurb: i18n.Text{
			En: "Long routes that wind across the whole page, and wrong turns that lead a long way in.",
			Ko: "쪽 전체를 누비는 긴 정답 길과, 한참 들어가야 막히는 갈림길.",
		},
		Cover: Cover{Colour: color.RGBA{0x14, 0x21, 0x3d, 255}, Text: white, Accent: yellow},
	}
)

//go:embed animals ocean space
var builtIn embed.FS

// Names lists the built-in themes, the default for children first.
func Names() []string { return []string{"animals", "ocean", "space"} }

var loaded sync.Map

// Named returns a built-in theme.
func Named(name string) (*Theme, error) {
	if !slices.Contains(Names(), name) {
		return nil, i18n.Errorf("unknown theme %s: choose one of %s", "알 수 없는 테마 %s: %s 중에서 고르세요", i18n.Quote(name), i18n.List(Names()))
	}
	load, _ := loaded.LoadOrStore(name, sync.OnceValues(func() (*Theme, error) {
		return Load(func(file string) ([]byte, error) { return builtIn.ReadFile(path.Join(name, file)) })
	}))
	return load.(func() (*Theme, error))()
}
