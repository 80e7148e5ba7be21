package lineart

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/tilemap"
)

const postlessWalls = acrossWalls + "_"

var (
	// An end may stand in a gap of the top or the bottom wall.
	postlessTop  = regexp.MustCompile(`^[ ─━═_-]*\pL?[ ─━═_-]*\pL?[ ─━═_-]*$`)
	postlessWall = regexp.MustCompile(`^[ |│┃║─━═_*.·•-]*\pL?[ |│┃║─━═_*.·•-]*\pL?[ |│┃║─━═_*.·•-]*$`)
)

// A postless drawing has walls and nothing at their corners. A line of it with no wall is blank, so only line numbers tell its rows.
type postless struct {
	// lines run from the top wall to the bottom one, and step is from one's number to the next's.
	lines       []codec.Line
	step, pitch int
	// left and right are the columns of the side walls.
	left, right int
}

// findPostless returns nil if the lines do not begin such a drawing.
func findPostless(lines []codec.Line) *postless {
	isTop := func(l codec.Line) bool { return bytes.ContainsAny(l.Text, postlessWalls) && postlessTop.Match(l.Text) }
	for y := 0; y+2 < min(len(lines), codec.SampleLines); y++ {
		if isTop(lines[y]) && bytes.ContainsAny(lines[y+1].Text, UprightWalls) {
			end := len(lines)
			for !bytes.ContainsAny(lines[end-1].Text, UprightWalls) && !isTop(lines[end-1]) {
				end--
			}
			p := &postless{lines: lines[y:end], step: lines[y+1].Number - lines[y].Number}
			if p.measure() {
				return p
			}
			break
		}
	}
	return nil
}

// row counts from the top wall, so cells are in the odd rows.
func (p *postless) row(l codec.Line) int { return (l.Number - p.lines[0].Number) / p.step }

// measure takes the widest pitch that the upright walls keep to, and that cuts no wall across in two.
func (p *postless) measure() bool {
	sample := p.lines[:min(len(p.lines), codec.SampleLines)]
	var columns []int
	var across [][]rune
	for _, l := range sample {
		if (l.Number-p.lines[0].Number)%p.step != 0 || bytes.ContainsAny(l.Text, "+"+boxCorners) || p.row(l)%2 == 0 && !postlessWall.Match(l.Text) {
			return false
		}
		// Underscores beside upright walls are the floors of cells, as in underscores.go.
		if bytes.ContainsAny(l.Text, UprightWalls) && bytes.Contains(l.Text, []byte("_")) {
			return false
		}
		row := bytes.Runes(l.Text)
		if p.row(l)%2 == 0 {
			across = append(across, row)
		}
		for x, char := range row {
			if strings.ContainsRune(UprightWalls, char) {
				columns = append(columns, x)
			}
		}
	}
	p.left, p.right = slices.Min(columns), slices.Max(columns)
	spacing := 0
	for _, x := range columns {
		spacing = codec.GCD(spacing, x-p.left)
	}
	for p.pitch = min(spacing, widestPitch); p.pitch >= 2; p.pitch-- {
		if spacing%p.pitch == 0 && !slices.ContainsFunc(across, p.cutsAWall) {
			return true
		}
	}
	return false
}

func (p *postless) cutsAWall(row []rune) bool {
	isWall := func(x int) bool { return x < len(row) && strings.ContainsRune(postlessWalls, row[x]) }
	for x := p.left + 1; x < min(p.right, len(row)+1); x++ {
		if (x-p.left)%p.pitch > 1 && isWall(x) != isWall(x-1) {
			return true
		}
	}
	return false
}

// withPosts returns all the lines of the file, with the drawing's as ordinary line art.
func (p *postless) withPosts(r *codec.Reader, all []codec.Line) ([]codec.Line, error) {
	top, rows := p.lines[0], p.row(p.lines[len(p.lines)-1])+1
	if err := tilemap.CheckSize(p.right+1, rows); err != nil {
		return nil, err
	} else if err := r.CheckDeclared(float64(p.right+1) * float64(rows)); err != nil {
		return nil, err
	}
	drawn := make([]codec.Line, rows)
	for _, l := range p.lines {
		drawn[p.row(l)] = l
	}
	for y := 0; y < rows; y++ {
		drawn[y].Number = top.Number + y*p.step
		if y%2 == 1 {
			if drawn[y].Text == nil { // a row of cells has its side walls
				return nil, drawn[y].At(0).Errorf("this line is blank, where a row of cells belongs", "칸이 있어야 할 줄이 비어 있습니다")
			}
			continue
		}
		row := bytes.Runes(bytes.ReplaceAll(drawn[y].Text, []byte("_"), []byte("-")))
		for len(row) <= p.right {
			row = append(row, ' ')
		}
		for x := p.left; x <= p.right; x += p.pitch {
			row[x] = '+'
		}
		drawn[y].Text = []byte(string(row))
	}
	first := slices.IndexFunc(all, func(l codec.Line) bool { return l.Number == top.Number })
	return slices.Concat(all[:first], drawn, all[first+len(p.lines):]), nil
}
