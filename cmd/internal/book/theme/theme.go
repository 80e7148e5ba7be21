// Package theme holds how a book looks and what it says: its titles, colours,
// drawings and stories. It has no say in the puzzles or in where they go.
package theme

import (
	"image/color"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

// A Theme is the words and the art of a book.
type Theme struct {
	Title, Blurb        i18n.Text
	Cover, CoverPattern color.RGBA
	// CoverArt looks over the top of the maze on the front.
	CoverArt []Drawing
	// Stories are taken in turn. A theme that has them is for children.
	Stories []Story
	// OwnerLine leaves a line for a name on the title page.
	OwnerLine bool
	// looks and colours are taken in turn. The colours are an ink and a tint.
	looks   []Walls
	colours [][2]color.RGBA
}

// A Look is how one maze is drawn.
type Look struct {
	Walls     Walls
	Ink, Tint color.RGBA
}

// Walls is a way to draw them.
type Walls int

// The ways.
const (
	Thin Walls = iota
	Thick
	Roads // the passages are drawn instead
)

// Each ink prints as a dark grey.
var childrensColours = [][2]color.RGBA{
	{rgb(0x1d5fa8), rgb(0xcfe6fb)}, {rgb(0x23763b), rgb(0xd3efc4)}, {rgb(0xb2401f), rgb(0xffe0bd)},
	{rgb(0x6a3d9c), rgb(0xe6d8f7)}, {rgb(0x0f6f78), rgb(0xc8eeea)},
}

var animals = []Drawing{rabbit, dog, monkey, cat, bee}

var themes = map[string]Theme{
	"preschool": {
		Title: i18n.Text{En: "My First Mazes", Ko: "나의 첫 미로 찾기"},
		Blurb: i18n.Text{
			En: "Wide paths for small hands, and a friend to help on every page. The first mazes take a moment, and each is a little harder than the last.",
			Ko: "작은 손에 꼭 맞는 넓은 길을 따라, 쪽마다 기다리는 친구를 도와주세요. 아주 쉬운 미로에서 시작해 조금씩 어려워집니다.",
		},
		Cover: rgb(0x0e8f8a), CoverPattern: rgb(0x1b9c96),
		CoverArt: animals, Stories: stories, OwnerLine: true, looks: []Walls{Roads, Thick}, colours: childrensColours,
	},
	"kids": {
		Title: i18n.Text{En: "Amazing Mazes", Ko: "신나는 미로 찾기"},
		Blurb: i18n.Text{
			En: "Twist, turn and find the way! Every page has a new maze and a friend who needs your help, and they get trickier as you go.",
			Ko: "요리조리 길을 찾아보세요! 쪽마다 새로운 미로와 도움을 기다리는 친구가 있고, 갈수록 더 어려워집니다.",
		},
		Cover: rgb(0x2463c9), CoverPattern: rgb(0x3372d6),
		CoverArt: animals, Stories: stories, OwnerLine: true, looks: []Walls{Thick, Thick, Roads}, colours: childrensColours,
	},
	"adults": {
		Title: i18n.Text{En: "The Long Way Round", Ko: "길고 깊은 미로"},
		Blurb: i18n.Text{
			En: "Long routes that wind across the whole page, and wrong turns that lead a long way in. Each maze asks a little more than the last.",
			Ko: "쪽 전체를 누비는 긴 정답 길과, 한참 들어가야 막히는 갈림길. 한 문제씩 풀 때마다 조금씩 더 어려워집니다.",
		},
		Cover: rgb(0x14213d), CoverPattern: rgb(0x1d2c4f),
	},
	"": {
		Title: i18n.Text{En: "My Maze Book", Ko: "나의 미로 책"},
		Blurb: i18n.Text{
			En: "Find the way from start to finish. Each maze is a little harder than the last.",
			Ko: "출발에서 도착까지 길을 찾아보세요. 한 문제씩 풀 때마다 조금씩 더 어려워집니다.",
		},
		Cover: rgb(0x1f3666), CoverPattern: rgb(0x294276),
		OwnerLine: true,
	},
}

// For returns an audience's theme. The audience may be empty.
func For(audience string) Theme { return themes[audience] }

// ForChildren reports whether the ends have drawings.
func (t Theme) ForChildren() bool { return t.Stories != nil }

// Look returns that of the nth puzzle, from 0.
func (t Theme) Look(n int, shape maze.Shape) Look {
	if t.looks == nil {
		return Look{Ink: rgb(0)}
	}
	colours, walls := t.colours[n%len(t.colours)], t.looks[n%len(t.looks)]
	if shape == maze.Triangle {
		// Their roads would leave most of the page empty.
		walls = Thick
	}
	return Look{walls, colours[0], colours[1]}
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}
