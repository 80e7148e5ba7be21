package mask

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/masks"
)

// drawn writes a mask as FromText reads it, with / between the rows, or its error.
func drawn(m *maze.Mask, err error) string {
	if err != nil {
		return "error: " + err.Error()
	}
	width, height := m.Size()
	rows := make([]string, height)
	for y := range rows {
		row := bytes.Repeat([]byte{'X'}, width)
		for x := range row {
			if m.On(x, y) {
				row[x] = '.'
			}
		}
		rows[y] = string(row)
	}
	return strings.Join(rows, "/")
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	for name, text := range map[string]string{
		"plain":            "X..\n.X.\n",
		"no last newline":  "X..\n.X.",
		"CRLF and BOM":     "\ufeffX..\r\n.X.\r\n",
		"CR":               "X..\r.X.\r",
		"Ctrl-Z":           "X..\r\n.X.\r\n\x1a",
		"UTF-16LE":         "\xff\xfeX\x00.\x00.\x00\n\x00.\x00X\x00",
		"UTF-16BE":         "\xfe\xff\x00X\x00.\x00.\x00\n\x00.\x00X",
		"ragged":           "X\n.X.\n",
		"spaces are on":    "X  \n X\n",
		"stray spaces":     "\n \n  X..  \n  .X.\t\n \n\n",
		"wide characters":  "x·칸\n█x·\n",
		"size":             "3x2\nX--\n-X-\n",
		"size, rows first": "2 3\nX--\n-X-\n",
		"title":            "My mask\n\nX..\n.X.\nby Kim\n",
		"Korean title":     "고양이\n3x2\nX..\n.X.\n",
		"Markdown":         "Use this:\n```text\nX..\n.X.\n```\n",
		"commas":           "X,.,.\n., X,.\n",
		"spreadsheet":      "Mask,,\nX,,\n,X,\n",
		"semicolons":       "\"X\";1;1\n1;\"X\";1\n",
		"tabs":             "X\t\t\n\tX\t\n",
		"spaced":           "X . .\n. X .\n",
		"commas are on":    "X,,\n,X\n",
		"letters are on":   "Xoo\noXa\n",
		"size widens":      "3x2\nX\n X\n",
	} {
		if got := drawn(Read(strings.NewReader(text), Options{})); got != "X../.X." {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestBadTextIsExplained(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "no pixels",
		"XX\nXX":                        "empty",
		"##.\n.##":                      "no X",
		"X\t.\n...":                     "tab",
		"3x3\nX..\n.X.\n":               "says 3x3, but the picture under it is 3x2",
		"999999999x1\nX.":               "at most 1024",
		"X\x00.":                        "neither an image nor text",
		"X\xb7.":                        "UTF-8",
		"X" + strings.Repeat(".", 1024): "at most 1024",
		strings.Repeat("X.\n", 1025):    "at most 1024",
		"\x89PNG\r\n\x1a\n\x00":         "cannot be read",
	} {
		if got := drawn(Read(strings.NewReader(text), Options{})); !strings.HasPrefix(got, "error") || !strings.Contains(got, want) {
			t.Errorf("%.20q: %.80s, want an error with %q", text, got, want)
		}
	}
}

func row(colours ...color.Color) image.Image {
	picture := image.NewNRGBA(image.Rect(-1, 5, len(colours)-1, 6))
	for x, colour := range colours {
		picture.Set(x-1, 5, colour)
	}
	return picture
}

func TestImages(t *testing.T) {
	greys := row(color.Black, color.RGBA{0, 0, 1, 255}, color.Gray{127}, color.Gray{128}, color.White)
	cutOut := row(color.Black, color.NRGBA{255, 255, 255, 100}, color.White, color.Transparent)
	for _, c := range []struct {
		picture image.Image
		options Options
		want    string
	}{
		{greys, Options{}, "XXX.."},
		{greys, Options{Invert: true}, "...XX"},
		{greys, Options{Threshold: new(0.0)}, "X...."},
		{greys, Options{Threshold: new(0.9)}, "XXXX."},
		{greys, Options{Width: 2}, "X."},
		{greys, Options{Height: 2}, "XXXXXX..../XXXXXX...."},
		{cutOut, Options{}, ".X.X"},
		{cutOut, Options{Threshold: new(0.2)}, "...X"},
		{greys, Options{Threshold: new(math.NaN())}, "error: threshold"},
		{greys, Options{Width: -1}, "error: a mask of"},
		{greys, Options{Height: 1024}, "error: a mask of 5120x1024"},
		{image.NewGray(image.Rectangle{}), Options{}, "error: the mask has no pixels"},
		{image.White, Options{}, "error: an image of"},
	} {
		if got := drawn(FromImage(c.picture, c.options)); got != c.want && !(c.want[0] == 'e' && strings.HasPrefix(got, c.want)) {
			t.Errorf("%+v: %s, want %s", c.options, got, c.want)
		}
	}
}

func TestReadsEachImageFormatAndShrinksLargeImages(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 2048, 32))
	for i := range picture.Pix {
		picture.Pix[i] = byte(i % 2048 / 1024 * 255)
	}
	var files [3]bytes.Buffer
	for i, err := range []error{png.Encode(&files[0], picture), jpeg.Encode(&files[1], picture, nil), gif.Encode(&files[2], picture, nil)} {
		if err != nil {
			t.Fatal(err)
		}
		want := strings.Repeat("/"+strings.Repeat("X", 512)+strings.Repeat(".", 512), 16)[1:]
		if got := drawn(Read(&files[i], Options{})); got != want {
			t.Errorf("format %d: %.80s", i, got)
		}
	}
}

func TestHugeImageIsRefusedFromItsHeader(t *testing.T) {
	const header = "GIF89a\x01\x40\x00\x40\x00\x00\x00"
	if got := drawn(Read(strings.NewReader(header), Options{})); !strings.Contains(got, "16385x16384 is too large") {
		t.Error(got)
	}
}

func TestScalingTakesTheMajorityOfEachArea(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		ownWidth, ownHeight, width, height := 1+random.IntN(9), 1+random.IntN(9), 1+random.IntN(9), 1+random.IntN(9)
		source, err := maze.NewMask(ownWidth, ownHeight, func(x, y int) bool { return x+y == 0 || random.IntN(3) > 0 })
		if err != nil {
			t.Fatal(err)
		}
		want := drawn(maze.NewMask(width, height, func(x, y int) bool {
			on := 0
			for i := range ownWidth * ownHeight {
				if source.On((x*ownWidth+i%ownWidth)/width, (y*ownHeight+i/ownWidth)/height) {
					on++
				}
			}
			return 2*on > ownWidth*ownHeight
		}))
		if got := drawn(public(masks.TwoTone(ownWidth, ownHeight, source.On, masks.Options{Width: width, Height: height}))); got != want {
			t.Fatalf("%s at %dx%d is %s, want %s", drawn(source, nil), width, height, got, want)
		}
	}
}

func TestOutlinesAreOnePieceAndFillTheirBox(t *testing.T) {
	for _, name := range Outlines() {
		m, err := Outline(name, Options{})
		if err != nil {
			t.Fatal(err)
		}
		width, height := m.Size()
		var ink image.Rectangle
		for i := range width * height {
			if x, y := i%width, i/width; m.On(x, y) {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if max(width, height) != 500 || ink.Dx() < width-8 || ink.Dy() < height-8 || m.On(0, 0) {
			t.Errorf("%s covers %v of %dx%d", name, ink, width, height)
		}
		carved, err := maze.Generate(maze.Spec{Algorithm: maze.DFS, Width: width, Height: height, Mask: m})
		if err != nil || carved.Islands() != 1 {
			t.Errorf("%s is in pieces, or gives error %v", name, err)
		}
	}
	if got := drawn(Outline("blob", Options{})); !strings.Contains(got, "heart, star") {
		t.Error(got)
	}
}

func FuzzRead(f *testing.F) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, row(color.Black, color.White)); err != nil {
		f.Fatal(err)
	}
	for _, seed := range []string{"3x2\nX..\n .X\r\n", "\xff\xfeX\x00.\x00", picture.String()} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Read(bytes.NewReader(data), Options{})
		if err != nil {
			return
		}
		want := drawn(m, nil)
		if got := drawn(FromText(strings.ReplaceAll(want, "/", "\n"), Options{})); got != want {
			t.Errorf("%s reads back as %s", want, got)
		}
	})
}
