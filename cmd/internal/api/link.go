package api

import (
	"cmp"
	"context"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

// What the page takes for granted in its own address.
var (
	Boards          = []string{"dfs", "kruskal", "wilson"}
	DailyLevel      = 5
	DailySeedPrefix = "daily-"
	// GameOptions are the parts of a recipe that make a kind of game, which a level's search keeps.
	GameOptions = []string{"route", "rooms", "trim", "cave", "keys", "weave", "floors"}
)

// LinkedSpec returns the recipe of the maze that a link to Compare or Play
// shows: in Compare, that of the current board.
func LinkedSpec(ctx context.Context, link string) (maze.Spec, error) {
	// The host may be typed in any way, or left out.
	address, fragment, _ := strings.Cut(strings.TrimSpace(link), "#")
	_, address, _ = strings.Cut(address, "?")
	query, _ := url.ParseQuery(address) // a browser, too, passes over what is malformed
	playing := query.Get("mode") == "play"
	// A code beside these is a game that Play chose, which no other mode shows.
	if !playing && (query.Has("level") || query.Has("daily") || query.Has("play.size")) {
		query.Del("code")
	}
	switch {
	case playing && query.Has("world"):
		return maze.Spec{}, i18n.Errorf("%s names a place in an endless world: give its code and place to \"maze world CODE --at=X,Y\"",
			"%s: 끝없는 세계의 한 곳을 가리키는 링크입니다. 코드와 위치를 \"maze world CODE --at=X,Y\"에 주세요", i18n.Quote(link))
	case query.Has("code"):
		return maze.ParseCode(query.Get("code"))
	case strings.HasPrefix(fragment, "file=") || !playing && cmp.Or(query.Get("mode"), "compare") != "compare" || !query.Has("seed") && !query.Has("daily"):
		return maze.Spec{}, i18n.Errorf("%s names no single maze: open it in the page, and take the code or a file from Export",
			"%s: 미로 하나를 가리키는 링크가 아닙니다. 페이지에서 열고 내보내기에서 코드나 파일을 받으세요", i18n.Quote(link))
	case playing && query.Has("daily"):
		day := cmp.Or(query.Get("daily"), time.Now().UTC().Format(time.DateOnly))
		if _, err := time.Parse(time.DateOnly, day); err != nil {
			return maze.Spec{}, i18n.Errorf("daily %s is not a date: give one such as 2027-03-01", "날짜 %s: 2027-03-01처럼 쓰세요", i18n.Quote(day))
		}
		return Request{Params: url.Values{"level": {strconv.Itoa(DailyLevel)}, "seed": {DailySeedPrefix + day}}}.findLevel(ctx)
	case playing && query.Has("level"):
		search := url.Values{"algo": query["play.algo"]}
		for _, name := range append([]string{"level", "seed", "shape", "mask"}, GameOptions...) {
			search[name] = query[name]
		}
		return Request{Params: search}.findLevel(ctx)
	}
	board := max(0, slices.Index([]string{"1", "2", "3"}, query.Get("board")))
	query.Set("algo", cmp.Or(strings.Split(query.Get("algo")+",,", ",")[board], Boards[board]))
	for _, name := range []string{"algo", "size"} {
		if own := query.Get("play." + name); playing && own != "" {
			query.Set(name, own)
		}
	}
	if query.Get("algo") != string(maze.GrowingTree) {
		query.Del("bias")
	}
	if query.Get("algo") != string(maze.DFS) {
		query.Del("root")
	}
	return Request{Params: query}.Spec()
}
