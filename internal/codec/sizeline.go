package codec

import (
	"regexp"
	"strconv"
)

// A SizeLine is a line such as "13 9" above a picture.
type SizeLine struct {
	Position
	text  string
	sides [2]int
}

var sizePattern = regexp.MustCompile(`^\s*(\d+)(?:\s*[\s,;xX×]\s*(\d+))?[\s,;]*$`)

// ParseSizeLine returns nil for a line that is none.
func ParseSizeLine(l Line) *SizeLine {
	if len(l.Text) > 200 {
		return nil
	}
	match := sizePattern.FindSubmatch(l.Text)
	if match == nil {
		return nil
	}
	// A number too large to parse becomes the largest, which fits no picture.
	first, _ := strconv.Atoi(string(match[1]))
	second, _ := strconv.Atoi(string(match[2]))
	if match[2] == nil {
		second = first
	}
	return &SizeLine{l.At(0), string(match[0]), [2]int{first, second}}
}

// Check accepts the sides in either order, and in tiles or in cells, since
// files have all four. A single number need only be one of the sides.
func (s *SizeLine) Check(width, height int) error {
	if s == nil {
		return nil
	}
	for _, sides := range [][2]int{{width, height}, {height, width}} {
		inCells := sides[0]%2 == 1 && sides[1]%2 == 1 && s.sides == [2]int{sides[0] / 2, sides[1] / 2}
		if s.sides == sides || inCells || s.text == strconv.Itoa(sides[0]) {
			return nil
		}
	}
	return s.Errorf("the size is given as %q, but the maze below has %d columns and %d rows: if it is not cut off, correct or delete this line",
		"크기는 %q인데 아래의 미로는 %d열 %d행입니다. 파일이 잘린 것이 아니라면 이 줄을 고치거나 지우세요", s.text, width, height)
}
