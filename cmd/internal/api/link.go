package api

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

// Parameters of the page's address. The page writes them, and asks the engine what they mean.
var (
	// ReadingParams say how the opened file is read.
	ReadingParams = []string{"format", "wall", "fold", "start", "goal", "startpixel", "goalpixel", "grid"}
	// SearchEdits are what a pupil changes on the search lesson's board. Each follows "lesson.".
	SearchEdits = []string{"mud", "walls", "from", "to"}
	// GameMarks make the code beside them a game that Play chose, which Compare and the lessons ignore.
	GameMarks = []string{"level", "daily", "stage", "play.size"}
	// GameOptions are the parts of a recipe that make a kind of game, which a level's search keeps.
	GameOptions = []string{"route", "rooms", "trim", "cave", "keys", "weave", "floors", "corridors", "room-size"}
)

// The sides of a lesson's board.
const LeastLessonSide, UsualLessonSide, MostLessonSide = 3, 5, 8

// The search for the maze of a day.
const dailyLevel, dailySeedPrefix = "5", "daily-"

// LinkParams lists the parameters on which the answer to "link" depends.
func LinkParams() []string {
	names := slices.Concat([]string{"mode", "view", "code", "board", "side", "lesson.board"}, ReadingParams, GameMarks)
	for prefix, fields := range Scopes {
		for _, field := range fields {
			names = append(names, prefix+field)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// A query holds parameters by name. In an address, "file" stands for the file after the #.
type query map[string]string

func queryOf(values url.Values) query {
	q := query{}
	for name, all := range values {
		q[name] = all[len(all)-1]
	}
	return q
}

func (q query) has(name string) bool {
	_, found := q[name]
	return found
}

// pick returns those of the named parameters that q has under a prefix.
func (q query) pick(prefix string, names ...string) query {
	picked := query{}
	for _, name := range names {
		if value, found := q[prefix+name]; found {
			picked[name] = value
		}
	}
	return picked
}

func (q query) request() Request {
	values := url.Values{}
	for name, value := range q {
		values.Set(name, value)
	}
	return Request{Params: values}
}

func (q query) isGame() bool { return slices.ContainsFunc(GameMarks, q.has) }

// withoutGame returns the address as Compare and the lessons read it.
func (q query) withoutGame() query {
	if q.isGame() {
		q = maps.Clone(q)
		delete(q, "code")
	}
	return q
}

// A target is the maze that an address names.
type target struct {
	// Params ask for the maze, with the opened file as the body if File is set.
	Params query `json:"params"`
	File   bool  `json:"file"`
	// ByLevel marks Params as a request for "level", which answers with the code.
	ByLevel bool `json:"byLevel"`
	// Marks are set for a game that has no code yet. Play writes them beside the code, as the only GameMarks.
	Marks query `json:"marks"`
}

// current returns the maze that all modes share: a game, an opened file or code, or else Compare's current board.
func (q query) current() target {
	switch {
	case q.has("code") && (q.isGame() || !q.has("file")):
		return target{Params: q.pick("", "code")}
	case q.has("file"):
		return q.file()
	}
	return target{Params: forAlgorithm(q.scope("", nil).Parts, "")}
}

func (q query) file() target {
	reading := q.pick("", ReadingParams...)
	reading["first"] = "1" // Open refuses a file of several mazes, but a stored link may hold one
	return target{Params: reading, File: true}
}

// game returns the maze of Play, which may be asked for by stage, day, level, algorithm or size.
func (q query) game() (target, error) {
	own := q.scope("play.", nil)
	switch {
	case q["stage"] != "":
		// It overrules a code, so that no other maze can earn a stage's stars.
		stage, err := q.request().Number("stage", 0, 1, len(Stages))
		if err != nil {
			return target{}, err
		}
		return target{Params: query{"code": Stages[stage-1]}, Marks: query{"stage": strconv.Itoa(stage)}}, nil
	case q.has("code") || q.has("file") && !q.isGame():
	case q.has("daily"):
		if !isDate(q["daily"]) {
			return target{}, Blame("daily", i18n.Errorf("daily %s is not a date: give one such as 2027-03-01",
				"날짜 %s: 달력에 있는 날짜를 2027-03-01처럼 쓰세요", i18n.Quote(q["daily"])))
		}
		return target{Params: query{"level": dailyLevel, "seed": dailySeedPrefix + q["daily"]}, ByLevel: true, Marks: q.pick("", "daily")}, nil
	case q.has("level"):
		search := q.pick("", append([]string{"level", "seed", "shape", "mask"}, GameOptions...)...)
		search["algo"] = q["play.algo"]
		return target{Params: search, ByLevel: true, Marks: q.pick("", "level")}, nil
	case own.HasOwn:
		sized := forAlgorithm(q.scope("", nil).Parts, own.Parts["algo"])
		sized["size"] = cmp.Or(own.Parts["size"], "10")
		return target{Params: sized, Marks: query{"play.size": q["play.size"]}}, nil
	}
	return q.current(), nil
}

// isDate reports whether a text is a day as YYYY-MM-DD. time.Parse would add 10 KB to the site's first load.
func isDate(text string) bool {
	var numbers [3]int
	for i, part := range strings.SplitN(text, "-", len(numbers)) {
		numbers[i], _ = strconv.Atoi(part) // what is no number does not come back the same
	}
	year, month, day := time.Date(numbers[0], time.Month(numbers[1]), numbers[2], 0, 0, 0, 0, time.UTC).Date()
	return len(text) == len(time.DateOnly) && text == fmt.Sprintf("%04d-%02d-%02d", year, month, day)
}

// lessonSizes are for the shapes on which a board of side×side would be too large or too tall.
var lessonSizes = map[maze.Shape]func(side int) (width, height int){
	maze.Circle:   func(side int) (int, int) { return (side + 1) / 2, (side + 1) / 2 },
	maze.Triangle: func(side int) (int, int) { return side, (3*side + 4) / 5 },
}

// lesson returns the small board on which a recipe's carving is taught.
func (q query) lesson(parts query) (target, error) {
	width, err := q.request().Number("side", UsualLessonSide, LeastLessonSide, MostLessonSide)
	height := width
	if size := lessonSizes[maze.Shape(parts["shape"])]; size != nil {
		width, height = size(width)
	}
	sized := forAlgorithm(parts, "")
	sized["size"] = strconv.Itoa(width) + "x" + strconv.Itoa(height)
	return target{Params: sized}, err
}

// searchSizes are those of the search lesson's own maze, by shape.
var searchSizes = query{string(maze.Circle): "4x4", string(maze.Triangle): "11x5"}

// search returns the maze of the search lesson, before the pupil's changes. The page holds the prepared
// boards, whose names come through as "prepared".
func (q query) search(s scope) target {
	_, codeErr := maze.ParseCode(q["lesson.board"])
	switch board := q["lesson.board"]; {
	case codeErr == nil:
		return target{Params: query{"code": board}}
	case board == "current" || board == "" && !s.HasOwn && (q.has("file") || s.FromCode):
		if q.has("file") {
			return q.file()
		}
		return q.withoutGame().current()
	case board == "" || board == "small":
		small := forAlgorithm(s.Parts, "")
		// Without loops, every method would find the same route.
		small["size"], small["braid"] = cmp.Or(searchSizes[small["shape"]], "8x6"), "1"
		if small["shape"] == string(maze.Circle) {
			small["ends"] = string(maze.Farthest) // its middle is only a few moves away
		}
		return target{Params: small}
	default:
		return target{Params: query{"prepared": board}}
	}
}

// A link is what an address means to the view that it opens.
type link struct {
	Maze   target `json:"maze"`
	Recipe scope  `json:"recipe"`
}

func (q query) resolve(ctx context.Context) (l link, err error) {
	switch mode, view := cmp.Or(q["mode"], "compare"), q["view"]; {
	case mode == "compare":
		l.Maze = q.withoutGame().current()
		l.Recipe, err = q.scopeOf(ctx, "", l.Maze)
	case mode == "play":
		l.Recipe = q.scope("play.", nil)
		l.Maze, err = q.game()
	case mode != "learn":
		l.Maze, l.Recipe = q.current(), q.scope("", nil)
	case view == "solve" || view == "edit":
		if l.Maze = q.current(); q.has("file") {
			l.Maze = q.file()
		}
		if l.Recipe, err = q.scopeOf(ctx, "race.", l.Maze); l.Recipe.HasOwn {
			l.Maze = target{Params: forAlgorithm(l.Recipe.Parts, "")}
		}
	default:
		if l.Recipe, err = q.scopeOf(ctx, "lesson.", q.withoutGame().current()); view == "search" {
			l.Maze = q.search(l.Recipe)
		} else if err == nil && view == "code" {
			// A carver takes only the board. A solver needs loops, or any route would be the shortest.
			parts := forAlgorithm(l.Recipe.Parts, string(maze.Wilson))
			parts["braid"] = "1"
			l.Maze, err = q.lesson(parts)
		} else if err == nil {
			l.Maze, err = q.lesson(l.Recipe.Parts)
		}
	}
	return l, err
}

// resolveLink answers with what the page's address means.
func resolveLink(ctx context.Context, request Request) (*Reply, error) {
	l, err := queryOf(request.Params).resolve(ctx)
	return &Reply{Value: l}, err
}

func (t target) spec(ctx context.Context) (maze.Spec, error) {
	if t.ByLevel {
		return t.Params.request().findLevel(ctx)
	}
	return t.Params.request().Spec()
}

// A Linked is the maze that a link shows: a recipe, or else a file and how to read it.
type Linked struct {
	Spec maze.Spec
	// File is as the link has it: deflated, in URL-safe base 64.
	File string
	// Reading has Params only if there is a file.
	Reading Request
}

// Follow returns the maze that a link to the page shows: in Compare, the current one.
func Follow(ctx context.Context, link string) (linked Linked, err error) {
	// The host may be typed in any way, or left out.
	address, fragment, _ := strings.Cut(strings.TrimSpace(link), "#")
	_, address, _ = strings.Cut(address, "?")
	values, _ := url.ParseQuery(address) // a browser, too, passes over what is malformed
	q := queryOf(values)
	if strings.HasPrefix(fragment, "program=") {
		_, fragment, _ = strings.Cut(fragment, "&")
	}
	file, hasFile := strings.CutPrefix(fragment, "file=")
	if delete(q, "file"); hasFile {
		q["file"] = ""
	}
	if q["mode"] == "play" && q.has("world") {
		return linked, i18n.Errorf("%s names a place in an endless world: give its code and place to \"maze world CODE --at=X,Y\"",
			"%s: 끝없는 세계의 한 곳을 가리키는 링크입니다. 코드와 위치를 \"maze world CODE --at=X,Y\"에 주세요", i18n.Quote(link))
	}
	if q.has("daily") {
		q["daily"] = cmp.Or(q["daily"], time.Now().UTC().Format(time.DateOnly))
	}
	l, err := q.resolve(ctx)
	shown := l.Maze
	// A code need not keep to the page's limits, which only its settings do.
	if shown.Params.has("code") {
		err = nil
	}
	edited := q["mode"] == "learn" && q["view"] == "search" && len(q.pick("lesson.", "walls", "from", "to")) > 0
	isMap := q["mode"] == "play" && q.has("stage") && q["stage"] == ""
	byOwnCode := q["mode"] == "learn" && q["view"] == "code" || cmp.Or(q["mode"], "compare") == "compare" && !shown.File && q["mine"] == strconv.Itoa(l.Recipe.Board+1)
	switch {
	case err != nil:
	// With no seed the page draws one.
	case edited || byOwnCode || isMap || !slices.Contains([]string{"", "compare", "learn", "play"}, q["mode"]) || !shown.File && !shown.Params.has("code") && !shown.Params.has("seed"):
		err = i18n.Errorf("%s names no single maze: open it in the page, and take the code or a file from Export",
			"%s: 미로 하나를 가리키는 링크가 아닙니다. 페이지에서 열고 내보내기에서 코드나 파일을 받으세요", i18n.Quote(link))
	case shown.File:
		linked = Linked{File: file, Reading: shown.Params.request()}
	default:
		linked.Spec, err = shown.spec(ctx)
	}
	return linked, err
}
