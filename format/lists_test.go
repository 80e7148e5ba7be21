package format_test

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

// Two rows of three: 0-1, 1-2, 1-4, 3-4 and 4-5.
const comb = `{"version":1,"shape":"square","width":3,"height":2,"start":0,"goals":[5],"cells":[1,7,4,1,13,4]}`

func TestEdgesAreReadAsHomeworkPrintsThem(t *testing.T) {
	want, _ := read(t, comb, format.ReadOptions{})
	options := format.ReadOptions{Size: &maze.Point{X: 3, Y: 2}}
	for _, text := range []string{
		"a,b\n0,1\n1,2\n1,4\n3,4\n4,5\n", "from;to\r\n0;1\r\n2;1\r\n4;1\r\n3;4\r\n5;4\r\n", "\ufeff0 1\n1 2\n\n1 4\n3 4\n4 5", "3 2\n0\t1\n1\t2\n1\t4\n3\t4\n4\t5\n",
		"0-1 1-2 1-4 3-4 4-5", "0 -> 1, 1 -> 2, 1 -> 4, 3 -> 4, 4 -> 5", "[(0, 1), (1, 2), (1, 4), (3, 4), (4, 5)]", "[[0,1],[1,2],\n[1,4],[3,4],[4,5]]", "Maze 7: 0-1 1-2 1-4 3-4 4-5",
		"My maze (3x2)\n0 1\n1 0\n1 2\n2 1\n1 4\n4 1\n3 4\n4 3\n4 5\n5 4\nDone.\n", "1 2\n2 3\n2 5\n4 5\n5 6\n", "0.0,1.0\n1.0,2.0\n1.0,4.0\n3.0,4.0\n4.0,5.00\n",
		"(0,0)-(1,0)\n(1,0)-(2,0)\n(1,0)-(1,1)\n(0,1)-(1,1)\n(1,1)-(2,1)\n", "r1,c1,r2,c2\n0,0,0,1\n0,1,0,2\n0,1,1,1\n1,0,1,1\n1,1,1,2\n", "1 1 1 2\n1 2 1 3\n1 2 2 2\n2 1 2 2\n2 2 2 3\n",
	} {
		if got, report, err := format.Read(strings.NewReader(text), options); err != nil || describe(got) != describe(want) || report.Format != format.Edges {
			t.Errorf("%q: %v, as %s", text, err, report.Format)
		}
	}
	for text, message := range map[string]string{
		"0 1\n1 2\n2 3\n":             "line 3.*2 and 3 are not neighbours",
		"0 1\n1 2\n5 6\n":             "line 3.*5 and 6 are not",
		"a,b\nNaN,1\n1,2\n1,4\n":      "line 2.*no cell number",
		"0 1\n1 2 4\n":                "line 2.*3 numbers",
		"0 1\n1 2\n4\n":               "line 3.*one number",
		"0 1\n1 2\nMaze 2\n1 4\n":     "line 4.*several mazes",
		"1 2\n1 2\n1 2\n":             "over and over",
		"a,b,key\n0,1,3\n1,2,3\n":     "line 3.*key",
		"0 1\n1 99999999999999999999": "line 2.*not neighbours",
		comb[:len(comb)-1] + "}":      "",
	} {
		if _, _, err := format.Read(strings.NewReader(text), options); (err == nil) != (message == "") || !regexp.MustCompile(message).MatchString(fmt.Sprint(err)) {
			t.Errorf("%q: %v", text, err)
		}
	}
	if _, _, err := format.Read(strings.NewReader("a,b\n0,1\n"), format.ReadOptions{}); !strings.Contains(fmt.Sprint(err), "ReadOptions.Size") {
		t.Errorf("with no size: %v", err)
	}
	if _, _, err := format.Read(strings.NewReader(comb), format.ReadOptions{Size: &maze.Point{X: 2, Y: 3}}); !strings.Contains(fmt.Sprint(err), "3x2") {
		t.Errorf("with another size than the file's: %v", err)
	}
}

func TestTokensHaveEachPassageOnceInNoOrder(t *testing.T) {
	line := regexp.MustCompile(`^<ADJLIST_START>((?: \(\d+,\d+\) <--> \(\d+,\d+\) ;)*) <ADJLIST_END> <ORIGIN_START> (\S+) <ORIGIN_END> <TARGET_START> (\S+) <TARGET_END> <PATH_START> (.*) <PATH_END>\n$`)
	rising, forwards, all := 0, 0, 0
	for seed := range uint64(50) {
		m := generate(t, maze.Spec{Width: 7, Height: 4, Seed: seed, Ends: "random", Braid: 0.3})
		places := func(cells ...int) string {
			var words []string
			for _, cell := range cells {
				words = append(words, fmt.Sprintf("(%d,%d)", cell/7, cell%7))
			}
			return strings.Join(words, " ")
		}
		parts := line.FindStringSubmatch(write(t, m, format.Tokens, format.WriteOptions{}))
		if parts == nil || !slices.Equal(parts[2:], []string{places(m.Start()), places(m.Goals()...), places(m.Solve()...)}) {
			t.Fatalf("%s: %q", m.Code(), parts)
		}
		seen, last := map[[2]int]bool{}, 0
		for entry := range strings.SplitSeq(strings.TrimSuffix(parts[1], ";"), ";") {
			var r0, c0, r1, c1 int
			fmt.Sscanf(entry, " (%d,%d) <--> (%d,%d)", &r0, &c0, &r1, &c1)
			a, b := 7*r0+c0, 7*r1+c1
			if seen[[2]int{min(a, b), max(a, b)}] = true; !m.Linked(a, b) {
				t.Fatalf("%s has no passage %s", m.Code(), entry)
			}
			if a > last {
				rising++
			}
			if all, last = all+1, a; a < b {
				forwards++
			}
		}
		if len(seen) != m.Stats().Passages || len(seen) != strings.Count(parts[1], ";") {
			t.Errorf("%s: %d passages", m.Code(), len(seen))
		}
	}
	for _, count := range []int{rising, forwards} {
		if share := float64(count) / float64(all); share < 0.44 || share > 0.56 {
			t.Errorf("of %d passages %d rise and %d run forwards", all, rising, forwards)
		}
	}
}

func TestTokensAreReadAsOtherTokenizersWriteThem(t *testing.T) {
	want, _ := read(t, comb, format.ReadOptions{})
	plain := "<ADJLIST_START> (0,1) <--> (0,0) ; (1,1) <--> (1,2) ; (0,1) <--> (1,1) ; (0,2) <--> (0,1) ; (1,0) <--> (1,1) ; <ADJLIST_END> <ORIGIN_START> (0,0) <ORIGIN_END> <TARGET_START> (1,2) <TARGET_END>"
	for _, text := range []string{
		plain, plain + " <PATH_START> (0,0)", strings.ReplaceAll(plain, "; ", ";\n"), strings.NewReplacer("(", "( ", ",", " , ", ")", " )").Replace(plain),
		"['" + strings.ReplaceAll(plain, " ", "', '") + "']", strings.Replace(plain, "; ", "; (0,0) <XX> (1,0) ; ", 1), strings.Split(plain, " <ORIGIN")[0],
	} {
		if got, _, err := format.Read(strings.NewReader(text), format.ReadOptions{}); err != nil || describe(got) != describe(want) {
			t.Errorf("%q: %v", text, err)
		}
	}
	for text, message := range map[string]string{
		plain[:60]: "cut off", plain + "\n" + plain: "line 2.*several", strings.Replace(plain, "(0,0)", "(2,2)", 1): "is no passage",
		strings.Replace(plain, "(1,2) <T", "<T", 1): "needs one place", strings.Replace(plain, "(1,2) <T", "(99999,2) <T", 1): "not allowed",
	} {
		if _, _, err := format.Read(strings.NewReader(text), format.ReadOptions{}); !regexp.MustCompile(message).MatchString(fmt.Sprint(err)) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

// The answer is followed through the prompt's own text, as a model would have to.
func TestAPromptHasAllThatItsAnswerNeeds(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, spec := range []maze.Spec{{}, {Keys: 2}, {Rooms: 2}, {Shape: maze.Hex, Keys: 1}, {Shape: maze.Circle}, {Weave: 1}, {Floors: 2}} {
		spec.Width, spec.Height, spec.Seed = 9, 9, random.Uint64()
		m := generate(t, spec)
		for _, korean := range []bool{false, true} {
			var p struct {
				Code, Prompt, Answer string
				FewestMoves          int
			}
			if err := json.Unmarshal([]byte(write(t, m, format.Prompts, format.WriteOptions{Korean: korean})), &p); err != nil || p.Code != m.Code() || strings.Contains(p.Prompt, "정답") != korean {
				t.Fatalf("%s: %v, %+v", m.Code(), err, p)
			}
			body, moves := strings.Split(p.Prompt, "\n\n")[1], 0
			if cells := strings.Fields(p.Answer); len(cells) > 1 {
				passages := strings.Fields(body)
				for moves = 0; moves+1 < len(cells) && (slices.Contains(passages, cells[moves]+"-"+cells[moves+1]) || slices.Contains(passages, cells[moves+1]+"-"+cells[moves])); {
					moves++
				}
			} else {
				rows, at := strings.Split(body, "\n"), strings.Index(body, "S")
				x, y := at%(len(rows[0])+1), at/(len(rows[0])+1)
				for _, letter := range p.Answer {
					step := map[rune]image.Point{'R': {2, 0}, 'L': {-2, 0}, 'D': {0, 1}, 'U': {0, -1}}[letter]
					if strings.ContainsRune("|-", rune(rows[y+step.Y][x+step.X])) {
						break
					}
					x, y, moves = x+2*step.X, y+2*step.Y, moves+1
				}
				if rows[y][x] != 'G' {
					t.Errorf("%s: the answer ends on %c", m.Code(), rows[y][x])
				}
			}
			if moves != p.FewestMoves || moves != m.Stats().SolutionLength-1 {
				t.Errorf("%s: %d legal moves of %d", m.Code(), moves, p.FewestMoves)
			}
		}
	}
}

func TestATilePNGShowsItsEndsToAnyProgram(t *testing.T) {
	m := generate(t, maze.Spec{Width: 6, Height: 5, Seed: 3, Ends: "random"})
	decoded, err := png.Decode(strings.NewReader(write(t, m, format.TilePNG, format.WriteOptions{ShowEnds: true})))
	if err != nil {
		t.Fatal(err)
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	for cell, want := range map[int]color.RGBA{m.Start(): {0, 255, 0, 255}, m.Goals()[0]: {255, 0, 0, 255}} {
		if at := m.Point(cell); picture.RGBAAt(2*at.X+1, 2*at.Y+1) != want {
			t.Errorf("cell %d is %v", cell, picture.RGBAAt(2*at.X+1, 2*at.Y+1))
		}
	}
	var bare strings.Builder
	png.Encode(&bare, picture)
	if back, _ := read(t, bare.String(), format.ReadOptions{Fold: true}); describe(back) != describe(m) {
		t.Errorf("without its record it reads as %s, not %s", describe(back), describe(m))
	}
}

func TestFrozenFilesOfSets(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/frozen/sets/*")
	if len(paths) < 8 {
		t.Fatal(paths)
	}
	for _, path := range paths {
		spec, _ := maze.ParseCode(map[bool]string{true: "m1-wilson-5x4-7-k3-v71b", false: "m1-wilson-4x4-7-knnq"}[strings.Contains(filepath.Base(path), "keys")])
		m := generate(t, spec)
		text, _ := os.ReadFile(path)
		back, _ := read(t, string(text), format.ReadOptions{Fold: true, Size: &maze.Point{X: spec.Width, Y: spec.Height}})
		if describe(back) != describe(m) || !slices.Equal(back.Keys(), m.Keys()) {
			t.Errorf("%s is %s with the keys %v", path, describe(back), back.Keys())
		}
	}
}
