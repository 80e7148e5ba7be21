package book

import (
	"image/color"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

// A look is how a maze is drawn.
type look struct {
	kind      lookKind
	ink, tint color.RGBA
	// mayTurn lays a wide outline on its side.
	mayTurn bool
}

type lookKind int

const (
	thinWalls lookKind = iota
	thickWalls
	drawnPaths
)

// Children's pages take these in turn. Each ink prints as a dark grey.
var childrensInks = [][2]color.RGBA{
	{rgb(0x1d5fa8), rgb(0xcfe6fb)}, {rgb(0x23763b), rgb(0xd3efc4)}, {rgb(0xb2401f), rgb(0xffe0bd)},
	{rgb(0x6a3d9c), rgb(0xe6d8f7)}, {rgb(0x0f6f78), rgb(0xc8eeea)},
}

// A turn is a kind of puzzle: a shape, and whether it has an outline.
type turn struct {
	shape    maze.Shape
	outlined bool
}

// An audience is what a book chooses for its readers. A seeded book is frozen, and so are these.
type audience struct {
	name   string
	levels Levels
	route  float64
	// pitch is the narrowest corridor that the usual levels may have.
	pitch      float64
	turns      []turn
	algorithms []maze.Algorithm
	// wovenFrom is the level from which square mazes have crossings, or 0.
	wovenFrom int
	// looks are taken in turn, and children get stories.
	looks    []lookKind
	children bool

	title, blurb i18n.Text
	// cover is the colour of the cover, and then of the pattern on it.
	cover [2]color.RGBA
}

var audiences = []audience{
	{
		name: "preschool", levels: Levels{1, 3}, route: 0.5, pitch: 13 * millimetre,
		turns:      []turn{{maze.Square, false}, {maze.Square, false}, {maze.Hex, false}, {maze.Square, false}, {maze.Circle, false}},
		algorithms: []maze.Algorithm{maze.Wilson, maze.Kruskal},
		looks:      []lookKind{drawnPaths, thickWalls}, children: true,
		title: i18n.Text{En: "My First Mazes", Ko: "나의 첫 미로 찾기"},
		blurb: i18n.Text{
			En: "Wide paths for small hands, and a friend to help on every page. The first mazes take a moment, and each is a little harder than the last.",
			Ko: "작은 손에 꼭 맞는 넓은 길을 따라, 쪽마다 기다리는 친구를 도와주세요. 아주 쉬운 미로에서 시작해 조금씩 어려워집니다.",
		},
		cover: [2]color.RGBA{rgb(0x0e8f8a), rgb(0x1b9c96)},
	},
	{
		name: "kids", levels: Levels{3, 6}, route: 0.35, pitch: 6 * millimetre,
		turns: []turn{
			{maze.Square, false}, {maze.Hex, false}, {maze.Square, true}, {maze.Circle, false},
			{maze.Square, true}, {maze.Triangle, false}, {maze.Hex, true},
		},
		algorithms: []maze.Algorithm{maze.Wilson, maze.GrowingTree},
		looks:      []lookKind{thickWalls, thickWalls, drawnPaths}, children: true,
		title: i18n.Text{En: "Amazing Mazes", Ko: "신나는 미로 찾기"},
		blurb: i18n.Text{
			En: "Twist, turn and find the way! Every page has a new maze and a friend who needs your help, and they get trickier as you go.",
			Ko: "요리조리 길을 찾아보세요! 쪽마다 새로운 미로와 도움을 기다리는 친구가 있고, 갈수록 더 어려워집니다.",
		},
		cover: [2]color.RGBA{rgb(0x2463c9), rgb(0x3372d6)},
	},
	{
		name: "adults", levels: Levels{6, 10}, route: 0.25, pitch: pencilWidth,
		turns: []turn{
			{maze.Square, false}, {maze.Circle, false}, {maze.Square, true}, {maze.Hex, false},
			{maze.Square, false}, {maze.Triangle, false}, {maze.Hex, true},
		},
		algorithms: []maze.Algorithm{maze.Wilson, maze.GrowingTree},
		looks:      []lookKind{thinWalls}, wovenFrom: 8,
		title: i18n.Text{En: "The Long Way Round", Ko: "길고 깊은 미로"},
		blurb: i18n.Text{
			En: "Long routes that wind across the whole page, and wrong turns that lead a long way in. Each maze asks a little more than the last.",
			Ko: "쪽 전체를 누비는 긴 정답 길과, 한참 들어가야 막히는 갈림길. 한 문제씩 풀 때마다 조금씩 더 어려워집니다.",
		},
		cover: [2]color.RGBA{rgb(0x14213d), rgb(0x1d2c4f)},
	},
}

// anyReader is the audience of a book that names none.
var anyReader = audience{
	levels: Levels{2, 8}, pitch: pencilWidth, looks: []lookKind{thinWalls},
	title: i18n.Text{En: "My Maze Book", Ko: "나의 미로 책"},
	blurb: i18n.Text{
		En: "Find the way from start to finish. Each maze is a little harder than the last.",
		Ko: "출발에서 도착까지 길을 찾아보세요. 한 문제씩 풀 때마다 조금씩 더 어려워집니다.",
	},
	cover: [2]color.RGBA{rgb(0x1f3666), rgb(0x294276)},
}

// Audiences lists the values of Options.For.
func Audiences() (names []string) {
	for _, a := range audiences {
		names = append(names, a.name)
	}
	return names
}

func audienceNamed(name string) (audience, error) {
	if i := slices.Index(Audiences(), name); i >= 0 {
		return audiences[i], nil
	} else if name != "" {
		return anyReader, i18n.Errorf("unknown readers %s: choose one of %s", "알 수 없는 독자 %s: %s 중에서 고르세요", i18n.Quote(name), i18n.List(Audiences()))
	}
	return anyReader, nil
}

// look returns that of the nth puzzle, from 0.
func (a audience) look(n int, shape maze.Shape) look {
	if !a.children {
		return look{ink: black, mayTurn: a.name != ""}
	}
	inks, kind := childrensInks[n%len(childrensInks)], a.looks[n%len(a.looks)]
	if shape == maze.Triangle {
		// Their roads would leave most of the page empty.
		kind = thickWalls
	}
	return look{kind: kind, ink: inks[0], tint: inks[1], mayTurn: true}
}
