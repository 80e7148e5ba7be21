package format

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/maze/maze/internal/i18n"
)

var (
	jsonPattern     = regexp.MustCompile(`(?m)^[\s\[]*(\{)\s*(?:"[a-zA-Z$]|\}|\z)`)
	stringsPattern  = regexp.MustCompile(`^\s*\[\s*"`)
	movingAIPattern = regexp.MustCompile(`(?i)^\s*type\s+(octile|tile)`)
	wallLinePattern = regexp.MustCompile(`^\s*(?:[ :o+.-]*[o+]-+[o+][ :o+.-]*|\.(?:---\.)+|\+(?:   \+)+)$`)
	edgesPattern    = regexp.MustCompile(`^\s*a,b(,key)?\s*(\n\d+,\d+(,\d*)?\s|$)`)
	scenarioPattern = regexp.MustCompile(`^version \d[.\d]*\s+\d+\s+\S+\.map\s`)
)

// headBytes is how far into a text a format's signature is looked for.
const headBytes = 1024

// detect tells the format of a text.
func detect(text []byte, wall string) (Format, error) {
	head := text[:min(len(text), headBytes)]
	switch start := bytes.TrimSpace(head); {
	case jsonPattern.Match(head), bytes.HasPrefix(start, []byte("[")) && stringsPattern.Match(head) && json.Valid(text):
		return JSON, nil
	case bytes.HasPrefix(start, []byte("<")) && bytes.Contains(start, []byte("<map")):
		return TMX, nil
	case bytes.HasPrefix(start, []byte("<")) && bytes.Contains(start, []byte("<svg")):
		return "", i18n.Errorf("SVG cannot be read here: save it as PNG, or give it to the command line or the page",
			"여기서는 SVG를 읽을 수 없습니다. PNG로 저장하거나 명령줄, 페이지에서 여세요")
	case bytes.HasPrefix(start, []byte("<?xml")), bytes.HasPrefix(start, []byte("%PDF-")):
		return "", i18n.Errorf("XML and PDF cannot be read: use the maze's code, its JSON or a PNG",
			"XML과 PDF는 읽을 수 없습니다. 미로 코드나 JSON, PNG를 쓰세요")
	case edgesPattern.Match(head):
		return "", i18n.Errorf("a list of edges has no size or shape, and cannot be read: use the maze's code or its JSON",
			"간선 목록에는 크기와 모양이 없어 읽을 수 없습니다. 미로 코드나 JSON을 쓰세요")
	case scenarioPattern.Match(head):
		return "", i18n.Errorf("this is a Moving AI scenario: open the map that it names, and give its start and goal",
			"Moving AI 시나리오 파일입니다. 여기에 적힌 지도 파일을 열고 출발과 도착을 지정하세요")
	}
	switch {
	case cellHeader(text) != nil:
		return CSV, nil
	case wall == "" && isHexCells(text):
		return Micromouse, nil
	}
	return vote(text, wall), nil
}

// vote lets the first lines decide, since the rest may stand under a title.
func vote(text []byte, wall string) Format {
	const voters = 40
	var lines []line
	var lists, tiles, either int
	for l := range eachLine(text) {
		l.text = l.text[:min(len(l.text), sampleBytes)]
		lines = append(lines, l)
		switch front := l.text; {
		case movingAIPattern.Match(front):
			return MovingAI
		case wall == "" && (isBoxTop(front) || isShaded(front) || underscoreArt(lines[max(len(lines)-2, 0):]) >= 0):
			return Text
		case wall == "" && wallLinePattern.Match(front) && (bytes.Contains(front, []byte("-")) || bytes.Contains(text, []byte("|"))):
			if bytes.ContainsAny(front, "o.") || !bytes.Contains(text, []byte(":::")) && bytes.Contains(front, []byte("+---+")) {
				return Micromouse
			}
			return Text
		}
		switch ballot(l, wall) {
		case CSV:
			lists++
		case Tiles:
			tiles++
		case eitherFormat:
			either++
		}
		if len(lines) == voters {
			break
		}
	}
	if tiles == 0 {
		lists += either
	}
	switch {
	case lists <= tiles && checkNotPositions(lines) == nil && !nestedArray.Match(text[:min(len(text), headBytes)]):
		return Tiles
	case wall == "" && looksNumeric(text):
		return Micromouse
	}
	return CSV
}

var nestedArray = regexp.MustCompile(`\[\s*\[\s*[^\s\[\],]+\s*,`)

// eitherFormat is the ballot of "1 1 1": a list, or walls with spaces for floor.
const eitherFormat Format = "either"

// ballot says what one line looks like: a row of CSV, a row of Tiles, or neither.
func ballot(l line, wall string) Format {
	if match := quotedRow.FindSubmatch(l.text); match != nil && len(match[2]) > 2 && !bytes.ContainsAny(match[1], listSeparators) {
		l.text = match[2]
	}
	row := values(l)
	var numbers, bits, signs int
	for _, value := range row {
		switch {
		case isOneOf(value, "01"):
			bits++
			fallthrough
		case isInteger(value):
			numbers++
		case utf8.RuneCountInString(value) == 1:
			signs++
		}
	}
	text := bytes.TrimSpace(l.text)
	parted := bytes.ContainsAny(text, ",;\t") || bytes.Count(text, []byte("|")) >= len(row)-1 && bits > 0 && signs+bits == len(row)
	// With spaces for floor, a row of walls that are digits is a list of that digit.
	digits := slices.Compact(slices.Sorted(strings.SplitSeq(strings.Join(row, ""), "")))
	oneDigit := len(slices.DeleteFunc(digits, func(char string) bool { return char != "-" && !isInteger(char) })) < 2
	switch {
	case len(row) < 2:
	case len(row) == 2 && numbers == 2 && bits < 2:
		return "" // a size or a position
	case parted && (2*(numbers+signs) > len(row) || 2*bits >= len(row)), 2*numbers >= len(row) && !oneDigit:
		return CSV
	case 2*bits >= len(row) && bits+signs == len(row) && len(text) > 2*len(row) && !bytes.Contains(text, []byte("  ")):
		return CSV // 1.0 1.0, or True True
	case parted && len(slices.Compact(slices.Sorted(slices.Values(row)))) <= len(row)/2:
		return CSV // wall,path,wall,wall
	case 2*bits >= len(row) && len(text) == 2*len(row)-1:
		return eitherFormat
	case 2*bits >= len(row):
		return Tiles
	}
	if (bytes.ContainsAny(l.text, usualWalls+wall) || bytes.Contains(l.text, []byte("000"))) && l.length() > 2 && !hasWord(l, isTileCharacter) {
		return Tiles
	}
	return ""
}

// isBoxTop goes by a corner and a wall, or by two posts where a gap has taken those.
func isBoxTop(text []byte) bool {
	return bytes.ContainsAny(text, "┌╔╭┏┐╷") && bytes.ContainsAny(text, "─═━") || bytes.Contains(text, []byte("╷   ╷"))
}

// isShaded reports whether a line is the top of line art that is masked there.
func isShaded(text []byte) bool {
	text = bytes.TrimSpace(text)
	return len(text) >= 5 && (len(bytes.Trim(text, "░")) == 0 || len(bytes.Trim(text, ":")) == 0)
}
