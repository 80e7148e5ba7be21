package answer

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"regexp"
	"slices"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

// An Entry is one answer of a file.
type Entry struct {
	Text string
	// Code is the maze that it says it answers, if it does.
	Code string
	// hasReply is set for a line of prompts to which a reply was added, under another name than "answer".
	hasReply bool
}

// Parse takes the answer out of a JSON object that has one, or the path out of that of "maze solve". Any other text is the answer.
func Parse(text []byte) Entry {
	var object struct {
		Answer, Path                                                       json.RawMessage
		Code, FewestMoves, Response, Reply, Output, Completion, Prediction any
	}
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) || json.Unmarshal(text, &object) != nil || object.Answer == nil && object.Path == nil {
		return Entry{Text: string(text)}
	}
	if object.Answer == nil {
		object.Answer = object.Path
	}
	entry := Entry{Text: string(object.Answer)}
	entry.hasReply = object.FewestMoves != nil && slices.ContainsFunc([]any{object.Response, object.Reply, object.Output, object.Completion, object.Prediction}, func(value any) bool { return value != nil })
	entry.Code, _ = object.Code.(string)
	_ = json.Unmarshal(object.Answer, &entry.Text) // an array is read as it stands
	return entry
}

// Lines reads a file with an answer on each line, in constant memory.
type Lines struct {
	scanner *bufio.Scanner
	// number is the line of the last answer.
	number int
	// ahead is a line that follows so many blank ones.
	ahead  []byte
	blanks int
	inJSON bool
}

var arrayPattern = regexp.MustCompile(`(?s)^\s*\[\s*\{.*"answer"`)

// NewLines takes a JSON array of objects for a line each.
func NewLines(from io.Reader) *Lines {
	file := bufio.NewReaderSize(from, 64<<10)
	if head, _ := file.Peek(file.Size()); !arrayPattern.Match(infile.Text(head)) {
		return &Lines{scanner: infile.Lines(file)}
	}
	lines, w := io.Pipe()
	go func() {
		for object, err := range infile.Objects(file) {
			if err == nil {
				_, err = w.Write(append(bytes.Join(bytes.FieldsFunc(object.Text, func(char rune) bool { return char == '\n' || char == '\r' }), nil), '\n'))
			}
			if err != nil {
				w.CloseWithError(i18n.Errorf("line %d of the answers: %v", "답의 %d번째 줄: %v", object.Line, err))
				return
			}
		}
		w.Close()
	}()
	return &Lines{scanner: infile.Lines(lines)}
}

// next returns io.EOF after the last answer. A blank line among lines of text is an empty answer, and keeps the others in their places.
func (l *Lines) next() (Entry, error) {
	for l.ahead == nil {
		if !l.scanner.Scan() {
			if err := l.scanner.Err(); err != nil {
				return Entry{}, err
			}
			return Entry{}, io.EOF
		}
		if line := bytes.TrimSpace(l.scanner.Bytes()); len(line) > 0 {
			l.ahead = line
		} else {
			l.blanks++
		}
	}
	isJSON := l.ahead[0] == '{'
	if l.number == 0 {
		l.inJSON = isJSON
	}
	if l.blanks > 0 && !l.inJSON {
		l.blanks, l.number = l.blanks-1, l.number+1
		return Entry{}, nil
	}
	line := l.ahead
	l.ahead, l.blanks, l.number = nil, 0, l.number+l.blanks+1
	entry := Parse(line)
	// Marking such a line wrong would put a fault of the file down to whoever answered.
	if l.inJSON && isJSON && entry.Text == string(line) {
		return entry, i18n.Errorf("line %d of the answers is no JSON object with \"answer\": give each on one line, as in {\"answer\": \"RRDL\"}",
			"답의 %d번째 줄은 \"answer\"가 있는 JSON 객체가 아닙니다. {\"answer\": \"RRDL\"}처럼 한 줄에 하나씩 적으세요", l.number)
	}
	return entry, nil
}

// takeBlank takes one of the blank lines that end the file for an empty answer, where a maze still needs one.
func (l *Lines) takeBlank() bool {
	if l.inJSON || l.blanks == 0 {
		return false
	}
	l.blanks, l.number = l.blanks-1, l.number+1
	return true
}
