package tui

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/game"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/replay"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func plainScreen(width, height int) *Screen {
	return &Screen{width: width, height: height, lang: i18n.English, profile: colorprofile.ASCII}
}

func playOn(t testing.TB, s *Screen, spec maze.Spec) *play {
	return newPlay(t.Context(), s, must(game.NewRound(must(maze.Generate(spec)))), PlayOptions{})
}

func watchOn(t testing.TB, s *Screen, spec maze.Spec, algorithms ...maze.Algorithm) *watch {
	var specs []maze.Spec
	for _, spec.Algorithm = range algorithms {
		specs = append(specs, spec)
	}
	show := must(NewShow(t.Context(), specs))
	t.Cleanup(show.Close)
	return newWatch(t.Context(), s, show, nil)
}

func text(shown scene) string { return ansi.Strip(strings.Join(shown.draw(), "\n")) }

func TestKoreanKeyboard(t *testing.T) {
	for typed, want := range map[string]string{
		"ㅈㅁㄴㅇ": "wasd", "ㅗㅓㅏㅣ": "hjkl", "ㅉ": "W", "ㄵ": "sw", "ㅘ": "hk", "잔": "wks", "왅": "dhksw", "힣": "glg", "가": "rk", "q": "q",
	} {
		if got := keyNames(tea.KeyPressMsg{Text: typed}); !slices.Equal(got, strings.Split(want, "")) {
			t.Errorf("%s is %q, want %s", typed, got, want)
		}
	}
}

func TestScenesFillEveryWindowExactly(t *testing.T) {
	for i, size := range []image.Point{{1, 1}, {2, 2}, {3, 3}, {9, 5}, {25, 9}, {41, 13}, {80, 24}, {81, 25}, {151, 51}} {
		for j, profile := range []colorprofile.Profile{colorprofile.ASCII, colorprofile.ANSI, colorprofile.TrueColor} {
			s := &Screen{width: size.X, height: size.Y, profile: profile, blocks: true}
			s.lang = []i18n.Lang{i18n.English, i18n.Korean}[(i+j)%2]
			spec := maze.Spec{Width: []int{1, 4, 25}[(i+j)%3], Height: []int{1, 3, 15}[(i+j)%3]}
			for _, shown := range []scene{playOn(t, s, spec), watchOn(t, s, spec, maze.DFS, maze.Kruskal, maze.Wilson, maze.Prim)} {
				for _, key := range strings.Fields("S ? esc f tab m g right e") {
					shown.press(key)
					shown.advance(2 * time.Second)
					lines := shown.draw()
					if len(lines) != max(size.Y, 2) || slices.ContainsFunc(lines, func(line string) bool { return lipgloss.Width(line) != size.X }) {
						t.Fatalf("%T in %v after %s:\n%s", shown, size, key, text(shown))
					}
				}
			}
		}
	}
}

func TestPlayerStaysInViewAllTheWay(t *testing.T) {
	for _, size := range []image.Point{{80, 24}, {21, 7}, {6, 5}} {
		p := playOn(t, plainScreen(size.X, size.Y), maze.Spec{Algorithm: maze.DFS, Width: 25, Height: 25, Ends: maze.Farthest})
		for p.press("g"); !p.Won(); p.advance(100 * time.Millisecond) {
			if board, _ := p.drawBoard(); strings.Count(strings.Join(board, "\n"), "@@") != 1 {
				t.Fatalf("no player in:\n%s", text(p))
			}
		}
	}
}

func TestRunGlidesByTimeAndThenSleeps(t *testing.T) {
	p := playOn(t, plainScreen(80, 24), maze.Spec{Width: 10, Height: 1, Goal: &maze.Point{X: 0}, Start: &maze.Point{X: 9}})
	if p.wait() != 0 {
		t.Error("frames are wanted before any key")
	}
	p.press("A")
	for _, want := range []string{"##GG" + strings.Repeat(" ", 32) + "@@SS##", strings.Repeat(" ", 22) + "@@..........SS##"} {
		if !strings.Contains(text(p), want) || p.wait() != frameTime {
			t.Errorf("no %q, or no frame wanted, in:\n%s", want, text(p))
		}
		p.advance(80 * time.Millisecond)
	}
	p.advance(time.Second)
	if p.wait() != 0 || !strings.Contains(text(p), "9 moves (best 9)") {
		t.Errorf("not at rest in:\n%s", text(p))
	}
}

func TestALockedDoorNamesItsKey(t *testing.T) {
	p := playOn(t, plainScreen(80, 24), maze.Spec{Width: 8, Height: 8, Seed: 7, Keys: 1})
	board := p.plan.board
	route := p.Maze.Locked(0).Solve()
	for i, cell := range route {
		atDoor := slices.Contains(board.Keys[0].Door[:], cell)
		if strings.Contains(text(p), "Locked: find the key k1") != atDoor {
			t.Fatalf("at the door: %v, in:\n%s", atDoor, text(p))
		}
		if atDoor {
			return
		}
		p.Step(board.SideTo(cell, route[i+1]))
	}
	t.Error("the route passed no door")
}

func TestMaskedCellsAreLeftBlank(t *testing.T) {
	mask := must(maze.NewMask(2, 2, func(x, y int) bool { return x == 0 || y == 1 }))
	p := playOn(t, plainScreen(10, 7), maze.Spec{Width: 2, Height: 2, Mask: mask})
	want := "######    \n##@@##    \n##  ######\n##    GG##\n##########"
	if !strings.Contains(text(p), want) {
		t.Errorf("got\n%s\nwant\n%s", text(p), want)
	}
}

func TestWatchMarksEachAlgorithmsMemory(t *testing.T) {
	marks := map[maze.Algorithm]string{maze.DFS: "....", maze.Wilson: "oo@@", maze.Prim: "++", maze.Division: "::"}
	for _, algorithm := range (maze.Spec{}).Algorithms() {
		w, seen := watchOn(t, plainScreen(40, 24), maze.Spec{Width: 6, Height: 6}, algorithm), ""
		for w.at < showTime {
			w.press(".")
			seen += text(w)
		}
		name := replay.Titles[string(algorithm)].Name.En
		if name == "" || !strings.Contains(seen, name) || !strings.Contains(seen, marks[algorithm]) || !strings.Contains(seen, "**") {
			t.Errorf("%s lacks its name, its mark %q or its solution", algorithm, marks[algorithm])
		}
	}
}

func TestWatchGoesByTimeNotFrames(t *testing.T) {
	spec := maze.Spec{Width: 6, Height: 6}
	smooth, jerky := watchOn(t, plainScreen(80, 24), spec, maze.Wilson), watchOn(t, plainScreen(80, 24), spec, maze.Wilson)
	for jerky.wait() != 0 {
		for range 20 {
			smooth.advance(25 * time.Millisecond)
		}
		jerky.advance(500 * time.Millisecond)
		if text(smooth) != text(jerky) {
			t.Fatalf("%s\ndiffers from\n%s", text(smooth), text(jerky))
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	s := &Screen{width: 80, height: 24, profile: colorprofile.TrueColor, blocks: true}
	carving := watchOn(b, s, maze.Spec{Width: 10, Height: 14}, maze.DFS, maze.Kruskal, maze.Wilson)
	carving.advance(carveTime / 2)
	for name, shown := range map[string]scene{
		"play 19x10": playOn(b, s, maze.Spec{Width: 19, Height: 10}), "play 2000x2000": playOn(b, s, maze.Spec{Width: 2000, Height: 2000}),
		"watch": carving,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				shown.draw()
			}
		})
	}
}
