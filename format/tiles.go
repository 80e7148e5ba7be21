package format

import (
	"bufio"
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

func writeTiles(w *bufio.Writer, c *canvas) error {
	key := &legend{' ', '#', '.', 'G', 'S'}
	if c.board.Tiles && c.spacesWouldVanish() {
		key[floorTile], key[routeTile] = '.', 'o'
	}
	c.writeCharacters(w, key)
	return nil
}

// spacesWouldVanish reports whether a reader could take a maze's floor for a
// blank line, for indentation or for trailing space, or its last row for cut off.
func (c *canvas) spacesWouldVanish() bool {
	row := make([]byte, c.tiles.Width)
	var left, right byte
	for y := range c.tiles.Height {
		c.tiles.Row(y, row)
		if !slices.Contains(row, wallTile) {
			return true
		}
		left, right = left|row[0], right|row[len(row)-1]
	}
	return left&right == floorTile || len(row) > 1 && row[len(row)-2]|row[len(row)-1] == floorTile
}

const (
	wallCandidates  = "#X*%█1@x■▓▉⬛"
	floorCharacters = " .0o_·•░□⬜"
	// strangeTile is a character that means nothing in a picture.
	strangeTile = -1
)

func isTileCharacter(char rune) bool {
	return strings.ContainsRune(wallCandidates+floorCharacters+"SAGEBPsagebp", char)
}

// An alphabet says what each character of tile text means.
type alphabet struct {
	walls string
	// chosen is set if the user named the walls, so that all else is floor.
	chosen, pacman bool
	ascii          [utf8.RuneSelf]int
}

func (r *reader) alphabet(lines []line) (*alphabet, error) {
	a := &alphabet{walls: r.Wall, chosen: r.Wall != ""}
	rows := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return !a.chosen && hasWord(l, isTileCharacter) })
	count := func(text string) (total int) {
		for _, l := range rows {
			total += bytes.Count(l.text, []byte(text))
		}
		return total
	}
	if !a.chosen {
		most := 0
		for _, candidate := range wallCandidates {
			if found := count(string(candidate)); found > most {
				a.walls, most = string(candidate), found
			}
		}
		if a.walls == "" && count(".") == 0 {
			return nil, i18n.Errorf("no maze was found: walls are # X * %% █ or 1, or else name the wall character",
				"미로를 찾지 못했습니다. 벽은 # X * %% █ 1 중 하나로 그리거나 벽 문자를 지정하세요")
		}
		if strings.EqualFold(a.walls, "x") {
			a.walls = "Xx"
		}
	}
	a.pacman = a.walls == "%" && count("P")+count("p") > 0
	for char := range a.ascii {
		a.ascii[char] = a.lookUp(rune(char))
	}
	return a, nil
}

func (a *alphabet) kind(char rune) int {
	if char < utf8.RuneSelf {
		return a.ascii[char]
	}
	return a.lookUp(char)
}

func (a *alphabet) lookUp(char rune) int {
	starts, goals, floors := "SsAa", "GgEeBb", floorCharacters
	if a.pacman {
		starts, goals, floors = "Pp", ".", " GgOo1234" // ghosts and capsules stand on floor
	}
	switch {
	case strings.ContainsRune(a.walls, char):
		return wallTile
	case strings.ContainsRune(starts, char):
		return startTile
	case strings.ContainsRune(goals, char):
		return goalTile
	case strings.ContainsRune(floors, char), a.chosen && char != '\t':
		return floorTile
	}
	return strangeTile
}

// isTitle tells a title from a row with a slip in it, which must be reported.
func (a *alphabet) isTitle(l line) bool {
	walls, strange := 0, 0
	for _, char := range string(bytes.TrimSpace(l.text)) {
		if kind := a.kind(char); kind == wallTile {
			walls++
		} else if kind == strangeTile {
			strange++
		}
	}
	// Letters that are walls, as X is, make no word however many there are.
	prose := l
	if walls > 0 {
		prose.text = bytes.Map(func(char rune) rune {
			if a.kind(char) == wallTile {
				return ' '
			}
			return char
		}, l.text)
	}
	isSize := parseSizeLine(l) != nil && (strange > 0 || a.chosen && walls == 0 && a.walls != "1" || bytes.ContainsFunc(bytes.TrimSpace(l.text), unicode.IsSpace))
	return isSize || strange > 0 && 2*strange >= walls || hasWord(prose, isTileCharacter) && (!a.chosen || walls < 3)
}

func (r *reader) tiles(text []byte) (*maze.Maze, error) {
	lines, err := pictureLines(text)
	if err != nil {
		return nil, err
	}
	a, err := r.alphabet(lines)
	if err != nil {
		return nil, err
	}
	rows, size := r.body(lines, a.isTitle)
	if len(rows) == 0 {
		return nil, lines[0].at(0).errorf("no maze was found: no line is a row of walls and floor", "미로를 찾지 못했습니다. 벽과 바닥으로 된 줄이 없습니다")
	}
	r.noteLayout(rows)
	width := 0
	for _, l := range rows {
		width = max(width, l.length())
	}
	p, err := linePicture(width, rows)
	if err != nil {
		return nil, err
	}
	if err := a.fill(p, rows); err != nil {
		return nil, err
	}
	if err := size.check(p.width, p.height); err != nil {
		return nil, err
	}
	if err := checkLastRow(rows, width); err != nil {
		return nil, err
	}
	if a.pacman {
		r.notef("This was read as a Pacman layout: P is the start, each dot is a goal, and G is a ghost.",
			"팩맨 배치로 읽었습니다. P는 출발, 점은 모두 도착, G는 유령입니다.")
	}
	return r.fromPicture(p)
}

// noteLayout unindents rows, and owns up to white space that might have been floor.
func (r *reader) noteLayout(rows []line) {
	if unindent(rows) > 0 {
		r.notef("The indentation was not counted as floor.", "들여쓰기는 바닥으로 치지 않았습니다.")
	}
	for i := range rows[1:] {
		if blank := rows[i].number + 1; rows[i+1].number != blank {
			r.notef("Blank lines, from line %d on, were skipped. For a row that is all floor, type dots.",
				"%d번째 줄부터 나오는 빈 줄은 건너뛰었습니다. 바닥뿐인 행은 점으로 채우세요.", blank)
			return
		}
	}
}

func (a *alphabet) fill(p *picture, rows []line) error {
	for y, l := range rows {
		x := 0
		for _, char := range string(l.text) {
			switch kind := a.kind(char); {
			case kind == floorTile:
			case char == '\t':
				return l.at(x).errorf("a tab has no fixed width: type spaces", "탭은 너비가 정해져 있지 않습니다. 공백으로 바꾸세요")
			case char == utf8.RuneError:
				return l.at(x).errorf("this character is not UTF-8: save the file as UTF-8", "UTF-8이 아닌 글자입니다. 파일을 UTF-8로 저장하세요")
			case kind == strangeTile:
				return l.at(x).errorf("%s is neither wall (%s), floor (space . 0), start (S A) nor goal (G E B): correct it, or name the wall characters",
					"%s: 벽(%s)도 바닥(공백 . 0)도 출발(S A)도 도착(G E B)도 아닙니다. 고치거나 벽 문자를 지정하세요", quoteRune(char), a.walls)
			default:
				if err := p.put(x, y, kind, l.at(x)); err != nil {
					return err
				}
			}
			x++
		}
	}
	return nil
}

// checkLastRow tells a cut-off file from trimmed spaces: all rows but the last
// reach the right wall. One missing tile may be an exit in the corner.
func checkLastRow(rows []line, width int) error {
	last := rows[len(rows)-1]
	if len(rows) < 3 || last.length() >= width-1 || slices.ContainsFunc(rows[:len(rows)-1], func(l line) bool { return l.length() < width }) {
		return nil
	}
	return last.at(last.length()).errorf("the last row has %d of %d tiles, so the file seems cut off: if the rest is floor, type it as dots",
		"마지막 행에 타일이 %[2]d개 중 %[1]d개뿐이라 파일이 잘린 것 같습니다. 나머지가 바닥이라면 점으로 채우세요", last.length(), width)
}
