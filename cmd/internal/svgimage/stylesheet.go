package svgimage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

type declaration struct {
	name, value string
	important   bool
}

// A rule is one selector with its declarations.
type rule struct {
	selector
	order        int
	declarations *[]declaration // shared by the selectors of a list
}

// A ruleIndex holds rules by their selectors' keys, so that an element is tried only against those that may match.
type ruleIndex map[string][]*rule

func parseSheets(sheets []*element, b *budget) ruleIndex {
	index, count := ruleIndex{}, 0
	for _, sheet := range sheets {
		// These are the at-rules that enclose the next rule.
		var enclosing []string
		if media := sheet.get("media"); media != "" && media != "all" && media != "screen" {
			enclosing = append(enclosing, "@media")
		}
		var block *[]declaration
		eachCSS(string(sheet.text), false, b, func(kind css.GrammarType, name string, tokens []css.Token) {
			switch {
			case kind == css.AtRuleGrammar && name == "@import":
				b.refuse(name)
			case kind == css.BeginAtRuleGrammar && block != nil, kind == css.BeginRulesetGrammar && block != nil:
				b.refuse(cmp.Or(name, joined(tokens)) + " {")
			case kind == css.BeginAtRuleGrammar:
				enclosing = append(enclosing, name)
			case kind == css.EndAtRuleGrammar && len(enclosing) > 0:
				enclosing = enclosing[:len(enclosing)-1]
			case kind == css.TokenGrammar && len(enclosing) > 0 && name == "{":
				// The parser gives the rules of an at-rule that it does not know as bare tokens.
				b.refuse(enclosing[len(enclosing)-1])
			case kind == css.BeginRulesetGrammar:
				block = new([]declaration)
				if len(enclosing) > 0 && strings.HasSuffix(enclosing[len(enclosing)-1], "keyframes") {
					return
				}
				for _, s := range parseSelectors(tokens) {
					if len(enclosing) > 0 {
						s.unsupported = enclosing[0]
					}
					index[s.key()], count = append(index[s.key()], &rule{s, count, block}), count+1
					b.spend(costOfElement, 1)
				}
			case kind == css.EndRulesetGrammar:
				block = nil
			case kind == css.DeclarationGrammar && block != nil:
				*block = append(*block, newDeclaration(name, tokens))
			}
		})
	}
	return index
}

// eachCSS visits the parts of a style sheet or a style attribute. Like a browser, it skips a part that is malformed.
func eachCSS(text string, inline bool, b *budget, visit func(kind css.GrammarType, name string, tokens []css.Token)) {
	if text == "" || !b.spend(4*costOfByte, len(text)) {
		return
	}
	for parser := css.NewParser(parse.NewInputString(text), inline); b.spend(costOfLookUp, 1); {
		kind, _, name := parser.Next()
		if kind == css.ErrorGrammar && !parser.HasParseError() {
			return
		}
		visit(kind, string(name), parser.Values())
	}
}

func joined(tokens []css.Token) string {
	var text strings.Builder
	for _, token := range tokens {
		text.Write(token.Data)
	}
	return text.String()
}

func newDeclaration(name string, tokens []css.Token) declaration {
	value, important := strings.CutSuffix(strings.TrimSpace(joined(tokens)), "!important")
	return declaration{name, value, important}
}

// declared is what the cascade gives one element, before inheritance.
type declared struct {
	values []declaration
	scope  *element // as it was for the cascade
}

func (d *declared) value(name string) string {
	for _, v := range d.values {
		if v.name == name {
			return v.value
		}
	}
	return ""
}

// set overrides an earlier declaration of the property, unless only that one is important.
func (d *declared) set(next declaration) {
	// Case matters only in an id, and in a transform's name.
	if next.name != "transform" && !strings.Contains(next.value, "url(") {
		next.value = strings.ToLower(next.value)
	}
	i := slices.IndexFunc(d.values, func(v declaration) bool { return v.name == next.name })
	if i < 0 {
		d.values = append(d.values, next)
	} else if next.important || !d.values[i].important {
		d.values[i] = next
	}
}

// cascade applies an element's attributes, then its rules from the weakest, then its style attribute.
// It refuses a property or a rule that cannot be drawn, so those that apply to nothing do no harm.
// Selectors see no ancestor above scope, which is the target of a <use>, or nil.
func (index ruleIndex) cascade(e, scope *element, b *budget) *declared {
	d := &declared{scope: scope}
	declare := func(next declaration, unsupportedRule string) {
		_, known := properties[next.name]
		switch {
		case !b.spend(costOfByte, len(next.name)+len(next.value)) || isJunk(next.value) || !known && !b.spend(costOfElement, 1):
		case e.name == "text" || e.name == "flowRoot":
			// Text is not drawn, so only whether it shows matters.
			if known && unsupportedRule == "" {
				d.set(next)
			}
		case !known && next.name != "marker" && (harmless.MatchString(next.name) || !isSized(e) && layout.MatchString(next.name)):
		case unsupportedRule != "":
			b.refuse(unsupportedRule)
		case next.name == "marker":
			for _, next.name = range markers {
				d.set(next)
			}
		case known:
			d.set(next)
		case !isDefault(next.value):
			b.refuse(next.name)
		}
	}
	for _, attr := range e.attrs {
		// A browser ignores an attribute that it does not know, and takes no background from one.
		if _, known := properties[attr.Name.Local]; known && !strings.HasPrefix(attr.Name.Local, "background") {
			declare(declaration{name: attr.Name.Local, value: strings.TrimSpace(attr.Value)}, "")
		}
	}
	for _, r := range index.matching(e, scope, b) {
		for i := 0; i < len(*r.declarations) && b.err == nil; i++ {
			declare((*r.declarations)[i], r.unsupported)
		}
	}
	eachCSS(e.get("style"), true, b, func(kind css.GrammarType, name string, tokens []css.Token) {
		if kind == css.DeclarationGrammar {
			declare(newDeclaration(name, tokens), "")
		}
	})
	return d
}

// matching returns an element's rules, the weakest first.
func (index ruleIndex) matching(e, scope *element, b *budget) (rules []*rule) {
	if len(index) == 0 {
		return nil
	}
	for _, key := range keysOf(e) {
		for _, r := range index[key] {
			if matches(r.compounds, e, scope, b) && b.spend(costOfElement, 1) {
				rules = append(rules, r)
			} else if b.err != nil {
				return nil
			}
		}
	}
	slices.SortFunc(rules, func(a, b *rule) int {
		return cmp.Or(slices.Compare(a.specificity[:], b.specificity[:]), a.order-b.order)
	})
	return rules
}
