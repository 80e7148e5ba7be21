package svgimage

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"io"
	"regexp"
	"strings"

	"github.com/maze/maze/internal/i18n"
)

type element struct {
	name     string // empty for an element of another namespace, such as an editor's
	attrs    []xml.Attr
	text     []byte // directly inside it
	parent   *element
	children []*element
	size     int // of the attributes, in bytes

	declared *declared // set by the cascade, on first use
}

func (e *element) get(name string) string {
	for _, attr := range e.attrs {
		if attr.Name.Local == name {
			return strings.TrimSpace(attr.Value)
		}
	}
	return ""
}

type document struct {
	root   *element
	byID   map[string]*element
	sheets []*element
}

// find returns the element of "#id" or "url(#id)", or nil.
func (d *document) find(reference string) *element {
	if inner, isURL := strings.CutPrefix(reference, "url("); isURL {
		reference = strings.Trim(inner, `"') `)
	}
	if id, local := strings.CutPrefix(reference, "#"); local {
		return d.byID[id]
	}
	return nil
}

func parseDocument(data []byte, b *budget) (d document) {
	// Only text could be in another encoding, and none is drawn.
	data = bytes.ToValidUTF8(data, []byte("?"))
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict, decoder.CharsetReader = false, func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	d.byID = map[string]*element{}
	var open *element
	var namespace string
	for depth := 0; (d.root == nil || open != nil) && b.err == nil; {
		token, err := decoder.Token()
		if err != nil {
			b.fail(i18n.Errorf("the SVG is damaged or cut off (%v)", "SVG가 손상되었거나 잘렸습니다 (%v)", err))
		}
		switch token := token.(type) {
		case xml.StartElement:
			if d.root == nil {
				namespace = token.Name.Space
			}
			open = d.add(open, token, namespace)
			if depth++; depth > deepest {
				b.fail(errIntricate)
			}
			b.spend(costOfElement, 1+len(token.Attr)/4)
		case xml.EndElement:
			open, depth = open.parent, depth-1
		case xml.CharData:
			if open != nil && (open.text != nil || len(bytes.TrimSpace(token)) > 0) {
				open.text = append(open.text, token...)
			}
		case xml.Directive:
			decoder.Entity = entities(token, data, b)
		case xml.ProcInst:
			if token.Target == "xml-stylesheet" {
				b.refuse("<?xml-stylesheet?>")
			}
		}
	}
	return d
}

// add leaves out the attributes of other namespaces: Inkscape has a "cx" of its own.
func (d *document) add(parent *element, tag xml.StartElement, namespace string) *element {
	e := &element{parent: parent, attrs: tag.Attr[:0]}
	if tag.Name.Space == namespace || tag.Name.Space == "http://www.w3.org/2000/svg" {
		e.name = tag.Name.Local
	}
	for _, attr := range tag.Attr {
		if attr.Name.Space == "" || attr.Name.Local == "href" {
			e.attrs, e.size = append(e.attrs, attr), e.size+len(attr.Name.Local)+len(attr.Value)
		}
	}
	if id := e.get("id"); id != "" && d.byID[id] == nil {
		d.byID[id] = e
	}
	if e.name == "style" && cmp.Or(e.get("type"), "text/css") == "text/css" {
		d.sheets = append(d.sheets, e)
	}
	if parent == nil {
		d.root = e
	} else {
		parent.children = append(parent.children, e)
	}
	return e
}

var entityPattern = regexp.MustCompile(`<!ENTITY\s+(\S+)\s+(?:"([^"]*)"|'([^']*)')`)

// entities returns those of a DOCTYPE, where Illustrator keeps namespaces and styles.
func entities(doctype, file []byte, b *budget) map[string]string {
	all, longest := map[string]string{}, 0
	for _, match := range entityPattern.FindAllStringSubmatch(string(doctype), -1) {
		value := match[2] + match[3]
		if strings.ContainsAny(value, "<&") {
			b.refuse("<!ENTITY " + match[1] + ">")
		}
		all[match[1]], longest = value, max(longest, len(value))
	}
	// The decoder expands them with no limit, so the worst case is paid first.
	if b.spend(1, len(file)) {
		b.spend(costOfByte*float64(longest), bytes.Count(file, []byte("&")))
	}
	return all
}
