package tiletext

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A jsonCell is what one object of a grid says, whatever it calls things.
type jsonCell struct {
	// symbols has wallSymbol, floorSymbol or a type for each kind of field that the object has.
	symbols [fieldKinds]string
	// sides has a bit for each side that is set, in the order of codec.CompassSides if the sides are named.
	sides           byte
	form            sideForm
	isStart, isGoal bool
	x, y            *float64
	offset          int // in the file
}

const wallSymbol, floorSymbol = "#", "."

// A fieldKind is what a field's name says of walls, the surest last.
type fieldKind int

const (
	noFlag    fieldKind = iota
	pathFlag            // may mark the floor, or only a route or a search
	typeField           // has a word or a number for each kind of tile
	floorFlag
	wallFlag
	fieldKinds
)

// A sideForm is how an object gives its sides.
type sideForm struct {
	// listed has a bit for each side that is given, and ordered is set if they have no names.
	listed  byte
	ordered bool
	// means is noFlag if the names do not tell a wall from a passage.
	means fieldKind
}

const allSides = 15

// Names are matched in lower case, with those of nested objects joined.
var (
	wallFlagName  = regexp.MustCompile(`^(?:is|has)?(?:maze)?(?:wall|blocked|block|solid|obstacle|barrier)$`)
	floorFlagName = regexp.MustCompile(`^(?:is|can)?(?:walkable|walk|passable|traversable|floor)$`)
	pathFlagName  = regexp.MustCompile(`^(?:is)?(?:open|free|passage|path|empty)$`)
	endFlagName   = regexp.MustCompile(`^(?:is)?(?:(` + strings.Join(startNames, "|") + `)|` + strings.Join(goalNames, "|") + `)(?:` + strings.Join(endSuffixes, "|") + `)$`)
	typeName      = regexp.MustCompile(`^(?:cell|tile|node)?(?:type|kind|value|val|state|status|terrain|symbol|char|content|tile)$`)
	xName         = regexp.MustCompile(`^(?:pos|position|coords?|coordinates?|grid)?(?:x|col|column|c|j)(?:num|index|idx)?$`)
	yName         = regexp.MustCompile(`^(?:pos|position|coords?|coordinates?|grid)?(?:y|row|r|i)(?:num|index|idx)?$`)
	pairName      = regexp.MustCompile(`^(?:pos|position|coords?|coordinates?)$`)

	wallWords    = `walls?|borders?|blocked|closed`
	passageWords = `open|opens|openings?|passages?|paths?|links?|doors?|exits?|connections?|connected|neighbou?rs?|cango|canmove|moves`
	sideWords    = `(?:has|is)?(?:(` + wallWords + `)|(` + passageWords + `)|sides?|edges?|directions?|dirs?)?`
	sidesName    = regexp.MustCompile(`^` + sideWords + `$`)
	sideName     = regexp.MustCompile(`^` + sideWords + `(north|top|up|east|right|south|bottom|down|west|left|[ntuersbdwl])` + sideWords + `$`)
	sideLetters  = regexp.MustCompile(`^(?:[nesw]{0,4}|[urdl]{1,4}|[trbl]{1,4})$`)
)

// sideBit goes by a side's first letter.
func sideBit(name string) byte {
	for i, letters := range []string{"ntu", "er", "sbd", "wl"} {
		if strings.Contains(letters, name[:1]) {
			return 1 << i
		}
	}
	return 0
}

// A fieldRole is what a name can mean. The value decides between them.
type fieldRole struct {
	kind                    fieldKind
	start, goal, x, y, pair bool
	// side is set for one side, and sides for all four. family is the name without the side.
	side   byte
	sides  bool
	family string
	means  fieldKind
}

// A cellParser remembers the roles of names, which recur in every cell.
type cellParser map[string]fieldRole

func (known cellParser) role(path string) fieldRole {
	role, found := known[path]
	if found {
		return role
	}
	name := plainName(path)
	role = fieldRole{x: xName.MatchString(name), y: yName.MatchString(name), pair: pairName.MatchString(name)}
	for kind, pattern := range map[fieldKind]*regexp.Regexp{pathFlag: pathFlagName, typeField: typeName, floorFlag: floorFlagName, wallFlag: wallFlagName} {
		if pattern.MatchString(name) {
			role.kind = kind
		}
	}
	if match := endFlagName.FindStringSubmatch(name); match != nil {
		role.start, role.goal = match[1] != "", match[1] == ""
	}
	var wall, passage string
	if match := sidesName.FindStringSubmatch(name); match != nil {
		role.sides, role.family, wall, passage = true, name, match[1], match[2]
	}
	// A name can be both, as "walls" and "wallS" are.
	if at := sideName.FindStringSubmatchIndex(name); at != nil {
		match := sideName.FindStringSubmatch(name)
		role.side, role.family, wall, passage = sideBit(match[3]), name[:at[6]]+name[at[7]:], match[1]+match[4], match[2]+match[5]
		if len(match[3]) == 1 && strings.Contains("tubdlr", match[3]) {
			role.family += "." // "r" may be the row, so it does not join "top" or "n"
		}
	}
	if wall != "" {
		role.means = wallFlag
	} else if passage != "" {
		role.means = floorFlag
	}
	known[path] = role
	return role
}

// truth reads true and false, and 1 and 0.
func truth(value any) (set, ok bool) {
	switch value {
	case true, 1.0:
		return true, true
	case false, 0.0:
		return false, true
	}
	return false, false
}

// A sideSet is the fields of one family, such as wallTop and wallLeft.
type sideSet struct {
	sideForm
	set byte
	// apart is set if each side has a field of its own.
	apart bool
}

func (known cellParser) parse(object map[string]any) (c jsonCell) {
	families := map[string]sideSet{}
	var visit func(prefix string, object map[string]any)
	visit = func(prefix string, object map[string]any) {
		for _, name := range slices.Sorted(maps.Keys(object)) {
			if inner, nested := object[name].(map[string]any); !nested {
				role := known.role(prefix + name)
				c.take(role, object[name])
				if sides, ok := families[role.family].with(role, object[name]); ok {
					families[role.family] = sides
				}
			} else if prefix == "" {
				visit(name, inner)
			}
		}
	}
	visit("", object)
	var best sideSet
	for _, family := range slices.Sorted(maps.Keys(families)) {
		if sides := families[family]; sides.isWhole() && sides.rank() > best.rank() {
			best = sides
		}
	}
	c.form, c.sides = best.sideForm, best.set
	return c
}

// rank puts walls first, and last a list such as "neighbours", which a search may have left empty.
func (s sideSet) rank() int {
	return slices.Index([]bool{s.listed == 0, !s.apart && s.means != wallFlag, s.means != wallFlag, true}, true)
}

// isWhole is true of all four sides, and of one across and one upright, which leave the others to the neighbours.
func (f sideForm) isWhole() bool {
	return f.listed == allSides || slices.Contains([]byte{1 | 2, 2 | 4, 4 | 8, 8 | 1}, f.listed)
}

// take notes a field that is about the whole cell.
func (c *jsonCell) take(role fieldRole, value any) {
	set, isFlag := truth(value)
	number, isNumber := value.(float64)
	pair, _ := value.([]any)
	switch {
	case role.kind == typeField && value != nil && pair == nil:
		c.takeType(value)
	case isFlag && role.kind != noFlag:
		if set == (role.kind == wallFlag) {
			c.symbols[role.kind] = wallSymbol
		} else if c.symbols[role.kind] == "" {
			c.symbols[role.kind] = floorSymbol
		}
	case isFlag && set && (role.start || role.goal):
		c.isStart, c.isGoal = c.isStart || role.start, c.isGoal || role.goal
	case isNumber && role.x:
		c.x = &number
	case isNumber && role.y:
		c.y = &number
	case isNumber && role.kind != noFlag:
		c.symbols[role.kind] = fmt.Sprint(number) // no flag, so its bits may be the sides
	case len(pair) == 2 && role.pair:
		c.take(fieldRole{x: true}, pair[0])
		c.take(fieldRole{y: true}, pair[1])
	}
}

// takeType keeps a wall, or else the last of several fields, since "type" and "value" sort after "state".
func (c *jsonCell) takeType(value any) {
	text := fmt.Sprint(value)
	switch name, end := plainName(text), endFlagName.FindStringSubmatch(plainName(text)); {
	case end != nil:
		c.isStart, c.isGoal, c.symbols[typeField] = c.isStart || end[1] != "", c.isGoal || end[1] == "", floorSymbol
	case wallFlagName.MatchString(name):
		c.symbols[typeField] = wallSymbol
	case c.symbols[typeField] == wallSymbol:
	case floorFlagName.MatchString(name) || pathFlagName.MatchString(name) || strings.TrimSpace(text) == "":
		c.symbols[typeField] = floorSymbol
	default:
		c.symbols[typeField] = plainValue([]byte(text))
	}
}

// with adds a field that has one side, or all four as flags, as bits or by name.
func (s sideSet) with(role fieldRole, value any) (sideSet, bool) {
	s.means = role.means
	if word, isWord := value.(string); isWord && role.side != 0 {
		if word = plainName(word); wallFlagName.MatchString(word) || pathFlagName.MatchString(word) {
			value, s.means = wallFlagName.MatchString(word), wallFlag
		}
	}
	if set, isFlag := truth(value); role.side != 0 && isFlag {
		if s.listed, s.apart = s.listed|role.side, true; set {
			s.set |= role.side
		}
		return s, true
	}
	s.listed, s.set = allSides, 0
	switch value := value.(type) {
	case float64:
		s.set, s.ordered = byte(value), true
		return s, role.sides && role.means != noFlag && float64(s.set&allSides) == value
	case string:
		if !role.sides || !sideLetters.MatchString(strings.ToLower(value)) {
			return s, false
		}
		for _, letter := range strings.ToLower(value) {
			s.set |= sideBit(string(letter))
		}
		return s, true
	case []any:
		for i, item := range value {
			name, _ := item.(string)
			if set, isFlag := truth(item); isFlag && len(value) == 4 {
				if s.ordered = true; set {
					s.set |= 1 << i
				}
			} else if match := sideName.FindStringSubmatch(plainName(name)); match != nil {
				s.set |= sideBit(match[3])
			} else {
				return s, false
			}
		}
		return s, role.sides
	}
	return s, false
}
