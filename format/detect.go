package format

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"github.com/maze/maze/internal/i18n"
)

var (
	jsonPattern     = regexp.MustCompile(`(?m)^[\s\[]*(\{)\s*(?:"[a-zA-Z$]|\}|\z)`)
	movingAIPattern = regexp.MustCompile(`(?i)^\s*type\s+(octile|tile)`)
	wallLinePattern = regexp.MustCompile(`^\s*(?:[ :o+.-]*[o+]-+[o+][ :o+.-]*|\.(?:---\.)+)$`)
	edgesPattern    = regexp.MustCompile(`^\s*a,b\s*(\n\d+,\d+\s|$)`)
	scenarioPattern = regexp.MustCompile(`^version \d[.\d]*\s+\d+\s+\S+\.map\s`)
)

// headBytes is how far into a text a format's signature is looked for.
const headBytes = 1024

// detect tells the format of a text.
func detect(text []byte, wall string) (Format, error) {
	head := text[:min(len(text), headBytes)]
	switch start := bytes.TrimSpace(head); {
	case jsonPattern.Match(head):
		return JSON, nil
	case bytes.HasPrefix(start, []byte("<")) && bytes.Contains(start, []byte("<map")):
		return "", errTiledMap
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
	// The rest may stand under a title, so the first lines vote.
	const voters = 40
	var lines, lists, tiles int
	for l := range eachLine(text) {
		front := l.text[:min(len(l.text), 4096)]
		switch {
		case movingAIPattern.Match(front):
			return MovingAI, nil
		case wall == "" && (bytes.ContainsAny(front, "┌╔╭┏") && bytes.ContainsAny(front, "─═━") || isShaded(front)):
			return Text, nil
		case wall == "" && wallLinePattern.Match(front):
			if bytes.ContainsAny(front, "o.") || !bytes.Contains(text, []byte(":::")) && bytes.Contains(front, []byte("+---+")) {
				return Micromouse, nil
			}
			return Text, nil
		case looksLikeList(front):
			lists++
		case bytes.ContainsAny(front, wallCandidates+wall) && utf8.RuneCount(front) > 2 && !hasWord(line{text: front}, isTileCharacter):
			tiles++
		}
		lines++
		if lines == voters {
			break
		}
	}
	switch {
	case lists <= tiles:
		return Tiles, nil
	case wall == "" && looksNumeric(text):
		return Micromouse, nil
	}
	return CSV, nil
}

// isShaded reports whether a line is the top of line art that is masked there.
func isShaded(text []byte) bool {
	text = bytes.TrimSpace(text)
	return len(text) >= 5 && (len(bytes.Trim(text, "░")) == 0 || len(bytes.Trim(text, ":")) == 0)
}

var errTiledMap = i18n.Errorf("Tiled maps are written but not read: export the layer as CSV, or use the maze's code or its JSON",
	"Tiled 지도는 쓸 수만 있고 읽을 수는 없습니다. 레이어를 CSV로 내보내거나 미로 코드, JSON을 쓰세요")
