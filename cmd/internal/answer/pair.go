package answer

import (
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/open"
	"github.com/maze/maze/internal/i18n"
)

// CheckFor refuses an answer that names another maze, or that would score the prompt's own key.
func (e Entry) CheckFor(m *maze.Maze) error {
	if e.hasReply {
		return i18n.Errorf("this is a prompt with a reply added, and its \"answer\" is still the key: put the reply in \"answer\", and remove the other field",
			"문제에 응답을 덧붙인 줄이라 \"answer\"에는 여전히 정답이 들어 있습니다. 응답을 \"answer\"에 넣고 다른 필드는 빼세요")
	}
	if e.Code == "" || m.Code() == "" || e.Code == m.Code() {
		return nil
	}
	// A field of that name may be anything, such as a status.
	if spec, err := maze.ParseCode(e.Code); err != nil || spec.Code() == m.Code() {
		return nil
	}
	return i18n.Errorf("the answer is to %s, and the maze is %s: give the answers in the order of their mazes",
		"답은 %s의 것인데 미로는 %s입니다. 답을 미로와 같은 순서로 주세요", i18n.Quote(e.Code), i18n.Quote(m.Code()))
}

// Pair marks each answer against the maze in its place of a set. If the set has just one maze, all the answers are to that.
func (l *Lines) Pair(mazes func(use func(open.Input) error) error, use func(*maze.Maze, Result) error) error {
	var m *maze.Maze
	var marker Marker
	count := 0
	mark := func(entry Entry) error {
		if err := entry.CheckFor(m); err != nil {
			return i18n.Errorf("line %d of the answers: %v", "답의 %d번째 줄: %v", l.number, err)
		}
		return use(m, marker.Mark(entry.Text))
	}
	err := mazes(func(in open.Input) error {
		m, marker = in.Maze, NewMarker(in.Maze, in.Format)
		entry, err := l.next()
		if err == io.EOF && !l.takeBlank() {
			return i18n.Errorf("it has no answer, since there are only %d: give a line for each maze, and a blank one where there is no answer",
				"답이 %d개뿐이라 이 미로의 답이 없습니다. 미로마다 한 줄씩 적고, 답이 없으면 빈 줄을 두세요", count)
		} else if err != nil && err != io.EOF {
			return err
		}
		count++
		return mark(entry)
	})
	for err == nil {
		var entry Entry
		switch entry, err = l.next(); {
		case err == io.EOF:
			return nil
		case err == nil && count > 1:
			return i18n.Errorf("the answers go on at line %d, after the last of %d mazes, so they may all be out of step: give one line for each maze, with no header, or JSON with \"answer\" for answers of several lines",
				"미로 %[2]d개가 끝났는데 답이 %[1]d번째 줄에서 이어지므로 모두 어긋났을 수 있습니다. 머리글 없이 미로마다 한 줄씩 적고, 여러 줄인 답은 \"answer\"가 있는 JSON으로 적으세요", l.number, count)
		case err == nil:
			err = mark(entry)
		}
	}
	return err
}
