package answer

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type kind int

const (
	unknown kind = iota
	filler
	direction
	number
	count // a number in words, which can only repeat a move
)

// A token is a word, a letter of a word such as RRDL, an arrow or a number. Fillers are left out.
type token struct {
	kind kind
	// value is a heading, or the number.
	value int
	// gap is all that stands between the token before and this one.
	text, gap string
	sentence  int
	// guessed marks a direction that could be something else: a letter of "we", or an arrow between two cells.
	guessed bool
	// spelled marks a letter of a longer word, and aside what stands in round brackets.
	spelled, aside bool
}

// A style is a way to write a direction.
type style int

const (
	inWords style = iota
	inLetters
	inArrows
)

func (t token) style() style {
	if isArrowText(t.text) {
		return inArrows
	} else if len(t.text) == 1 {
		return inLetters
	}
	return inWords
}

type scanner struct {
	text   string
	tokens []token
	// end is where the last token ended.
	end, sentence, listItems int
	inBrackets               bool
}

// scan splits a text into tokens.
func scan(text string) []token {
	s := scanner{text: text, tokens: make([]token, 0, min(len(text), 256))}
	for at := 0; at < len(text); {
		char, size := utf8.DecodeRuneInString(text[at:])
		end := at + size
		switch {
		case isDigit(char):
			end = at + span(text[at:], isDigit)
			s.number(at, end)
		case unicode.IsLetter(char):
			latin := char < utf8.RuneSelf
			end = at + span(text[at:], func(c rune) bool { return unicode.IsLetter(c) && c < utf8.RuneSelf == latin })
			// An apostrophe must not set the s of "it's" free as south.
			if rest, found := strings.CutPrefix(text[end:], "'"); found {
				if letters := span(rest, unicode.IsLetter); letters > 0 {
					end += 1 + letters
				}
			}
			s.word(at, end)
		case slices.Contains(arrows, char):
			s.add(token{kind: direction, value: slices.Index(arrows, char), guessed: char == '→'}, at, end)
		case char == '(' || char == ')':
			s.inBrackets = char == '('
		case char == '\n' || strings.ContainsRune(".!?:;", char) && (end == len(text) || text[end] == ' '):
			s.sentence++
		}
		at = end
	}
	return s.settled()
}

func isDigit(char rune) bool { return '0' <= char && char <= '9' }

func isArrowText(text string) bool {
	char, _ := utf8.DecodeRuneInString(text)
	return char >= '←' && slices.Contains(arrows, char)
}

// span returns how many bytes of a text's beginning pass a test.
func span(text string, test func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, test))
}

func (s *scanner) add(t token, from, to int) {
	t.text, t.gap, t.sentence, t.aside = s.text[from:to], s.text[s.end:from], s.sentence, s.inBrackets
	s.tokens, s.end = append(s.tokens, t), to
}

func (s *scanner) number(from, to int) {
	value, _ := strconv.Atoi(s.text[from:to]) // one too large becomes the largest
	gap, rest := s.text[s.end:from], s.text[to:]
	opens := len(s.tokens) == 0 || s.tokens[len(s.tokens)-1].sentence < s.sentence
	numbered := strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ": ") || opens && strings.HasPrefix(rest, ") ") && !strings.Contains(gap, "(")
	inTable := opens && strings.HasPrefix(strings.TrimLeft(rest, " "), "|")
	if (numbered || inTable) && value == s.listItems+1 && (opens || value > 1) {
		s.listItems++
		return
	}
	if before, minus := strings.CutSuffix(gap, "-"); minus && strings.ContainsAny(before, "([,") {
		value = -value
	}
	s.add(token{kind: number, value: value}, from, to)
}

func (s *scanner) word(from, to int) {
	typed := s.text[from:to]
	word := strings.ToLower(typed)
	t, known := vocabulary[word]
	for i := 0; !known && word[0] >= utf8.RuneSelf && i < len(particles); i++ {
		if stem, found := strings.CutSuffix(word, particles[i]); found && stem != "" {
			word = stem
			t, known = vocabulary[word]
		}
	}
	// An x is an axis or a times sign, and before another move it is a slip.
	if next := strings.TrimLeft(s.text[to:], " ,"); word == "x" && span(next, unicode.IsLetter) > 0 && !strings.HasPrefix(lowerASCII(next[:1]), "y") {
		t.kind = unknown
	}
	if t.kind == filler {
		return
	}
	for i, alphabet := range alphabets {
		if known || strings.Trim(word, string(alphabet)) != "" {
			continue
		}
		for at, letter := range word {
			// English has many words in the letters of the compass.
			t = token{kind: direction, value: slices.Index(alphabet, letter), guessed: i == 1 && typed != strings.ToUpper(typed), spelled: letter < utf8.RuneSelf && len(word) > 2}
			s.add(t, from+at, from+at+utf8.RuneLen(letter))
		}
		s.end = to
		return
	}
	s.add(t, from, to)
}

// settled decides what the guessed directions are. Letters count where no word is unknown, and → where nothing else gives the route.
func (s *scanner) settled() []token {
	var prose, spelled, otherArrows, numbers bool
	for _, t := range s.tokens {
		isArrow := t.style() == inArrows
		prose, numbers = prose || t.kind == unknown, numbers || t.kind == number
		spelled, otherArrows = spelled || t.kind == direction && !isArrow && !t.guessed, otherArrows || isArrow && !t.guessed
	}
	kept, carried := s.tokens[:0], ""
	for _, t := range s.tokens {
		switch {
		case t.text == "→" && !otherArrows && (spelled || numbers):
			carried += t.gap + t.text
			continue
		case t.guessed && t.text != "→" && prose:
			t.kind = unknown
		}
		t.gap, carried = carried+t.gap, ""
		kept = append(kept, t)
	}
	return kept
}
