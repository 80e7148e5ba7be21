package svgimage

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/render"
)

const (
	sized = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="100" height="100">`
	bar   = `<rect x="20" y="40" width="60" height="20"/>`
	whole = `<rect width="100" height="100"/>`
)

func picture(content string) string { return sized + content + "</svg>" }

func try(file string) (*image.RGBA, error) {
	drawn, err := rasterise([]byte(file), Options{SkipText: func(i18n.Text) {}}, newBudget(len(file)))
	return drawn.RGBA, err
}

func mustDraw(t *testing.T, file string) *image.RGBA {
	t.Helper()
	drawn, err := try(file)
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return drawn
}

// Each of these draws one black bar from 20,40 to 80,60 on a picture of 100×100.
var bars = []string{
	picture(`<rect width="100%" height="100%" fill="#fff"/>` + bar),
	"\ufeff<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\r\n<!-- a -->\n<!DOCTYPE svg>" + picture(
		`<defs><style><![CDATA[ /* walls */ line { stroke: #000; stroke-width: 20 } .none, #gone { display: none } ]]></style></defs>
		<line x1="20" y1="50" x2="80" y2="50"/><circle class="a none" r="99"/>`),
	`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 10 10" width="75pt" height="75pt"><g stroke="currentColor" stroke-width="2"><path d="M1 4h6"/></g></svg>`,
	picture(`<g transform="translate(50) scale(10) rotate(90)"><polyline points="5,-2 5,2" style="stroke:black;stroke-width:2;stroke-linecap:square"/></g>`),
	picture(`<defs><polygon id="a" points="0,0 30,0 30,20 0,20"/></defs><clipPath><rect width="99" height="99"/></clipPath>
		<use href="#a" x="20" y="40"/><use xlink:href="#a" x="50" y="40"/><text>Title &nbsp;</text>`),

	// Geometry.
	picture(`<path transform="scale(1000)" d="M.02.04h6e-2v.02H.02"/>`),
	picture(`<path fill-rule="evenodd" d="M20 0h60v60H20zM20 0h60v40H20z"/>`),
	picture(`<path d="M20 40h30.5v20H20zm30.5 0v20H80V40z"/>`),
	picture(`<path transform="scale(1 10)" d="M20 5h60" stroke="#000" stroke-width="2"/>`),
	picture(`<path transform="scale(10)" d="M2 5h6" stroke="#000" stroke-width="20" vector-effect="non-scaling-stroke"/>`),
	picture(`<path d="M0 50h100" stroke="#000" stroke-width="20" stroke-dasharray="60" stroke-dashoffset="-20"/>`),
	picture(`<path d="M30 50zM50 50h0M70 50l0 0" stroke="#000" stroke-width="20" stroke-linecap="square"/>`),
	picture(`<rect x="-1e7" y="-1e7" width="2e7" height="2e7" fill="white"/>` + bar),

	// Styles.
	picture(`<style>rect{/* a; b:c} */fill:#000 !important} #a{fill:red}</style><rect id="a" x="20" y="40" width="60" height="20" style="fill:red"/>`),
	picture(`<style>g rect{fill:#000} rect{fill:red} svg>rect{fill:none} rect:hover{fill:red}</style><g>` + bar + `</g>` + whole),
	picture(`<style>@font-face{font-family:a} @media print{.other{fill:red} rect{cursor:move}} a:first-child{fill:red}</style>` + bar),
	picture(`<g color="#000" fill="rgba(0, 0, 0, 0)" stroke-linecap="null">` + whole + `<g style="fill:currentcolor;font-size:2em;mix-blend-mode:normal">` + bar + `</g></g>`),
	picture(`<g fill="rgb(0.1%, 0.1%, 0.1%)">` + bar + `</g><g opacity="0"><g opacity="1">` + whole + `</g></g>`),
	picture(`<g visibility="hidden">` + whole + `<g visibility="visible">` + bar + `</g></g><g display="none"><image/></g>`),
	`<!DOCTYPE svg [<!ENTITY none "fill:none">]>` + picture(`<switch><g requiredExtensions="http://ns.adobe.com/">`+whole+`</g>`+bar+whole+`</switch><g style="&none;">`+whole+`</g>`),
	picture(`<style>defs rect{fill:red}</style><style type="a">rect{fill:red}</style><defs><g id="a">` + bar + `</g></defs><use href="#a"/><g style="DISPLAY:NONE">` + whole + `</g>`),

	// Clipping, and effects that change nothing.
	picture(`<clipPath id="c">` + whole + `</clipPath><g clip-path="url(#c)">` + bar + `</g>`),
	picture(`<clipPath id="c" transform="translate(-10)"><use href="#b"/></clipPath><defs><rect id="b" x="20" y="40" width="60" height="20" fill="none"/></defs>
		<g clip-path="url('#c')" transform="translate(10)">` + whole + `</g>`),
	picture(`<clipPath id="c"><rect width="60" height="20"/><g>` + whole + `</g></clipPath><defs><g id="a">` + whole + `</g></defs><use href="#a" x="20" y="40" clip-path="url(#c)"/>`),
	picture(`<svg x="20" y="40" width="60" height="20">` + whole + `</svg>`),
	picture(`<symbol id="s" overflow="visible"><path d="M0 0h60v-20H0"/></symbol><use href="#s" x="20" y="60"/>`),
	picture(`<filter id="f"><feGaussianBlur stdDeviation="0"/></filter><filter id="g"><feGaussianBlur stdDeviation="9"/></filter>
		<mask id="m"/><pattern id="p"/><g filter="url(#g)"/><g filter="url(#f)">` + bar + `</g>`),
	picture(`<desc>a <b>b</b></desc><metadata>{"a": 1}<image/><x:y xmlns:x="x"/></metadata><x:rect xmlns:x="x" width="99" height="99"/>` + bar),
}

func TestWaysToDrawABar(t *testing.T) {
	for _, file := range bars {
		if !Is([]byte(file)) {
			t.Errorf("%s is not taken for SVG", file)
		}
		drawn := mustDraw(t, file)
		for i := range 100 * 100 {
			at := image.Pt(i%100, i/100)
			c := drawn.RGBAAt(at.X, at.Y)
			if black, blank := c == (color.RGBA{A: 255}), c.R == c.A && c.G == c.A; at.In(image.Rect(20, 40, 80, 60)) && !black || !at.In(image.Rect(20, 40, 80, 60)) && !blank {
				t.Errorf("%s: pixel %v is %v", file, at, c)
				break
			}
		}
	}
}

func TestShapesHaveTheirAreas(t *testing.T) {
	const disc = math.Pi * 40 * 40
	// The outer points of a pentagram, and the area of its five tips.
	star, tips := "", 5*40*40*math.Sin(math.Pi/10)*math.Tan(math.Pi/5)*(1-math.Sin(math.Pi/10))
	for i := range 5 {
		sin, cos := math.Sincos(float64(i) * 4 * math.Pi / 5)
		star += fmt.Sprint(50+40*sin, ",", 50+40*cos, " ")
	}
	for content, want := range map[string]float64{
		`<path d="M10 50a40 40 0 0 1 80 0 40 40 0 0 1-80 0z"/>`:                                  disc,
		`<path d="M10 50a40 40 0 0180 0z"/>`:                                                     disc / 2,
		`<path d="M10 50A1 1 0 0 1 90 50"/>`:                                                     disc / 2,
		`<path d="M50 50h40a40 40 0 11-40-40z"/>`:                                                disc * 3 / 4,
		`<path d="M10 90Q30 10 50 90"/>`:                                                         40 * 40 * 2.0 / 3,
		`<rect x="10" y="10" width="80" height="80" ry="99"/>`:                                   disc,
		`<polygon fill-rule="evenodd" points="` + star + `"/>`:                                   tips,
		`<circle cx="50" cy="50" r="30" fill="none" stroke="red" stroke-width="9"/>`:             2 * math.Pi * 30 * 9,
		`<path d="M30 50h40" stroke="red" stroke-width="20" stroke-linecap="round"/>`:            40*20 + math.Pi*10*10,
		`<path d="M30 50h40z" stroke="red" stroke-width="20" stroke-linejoin="round"/>`:          40*20 + math.Pi*10*10,
		`<path d="M0 50.3h100" stroke="red" stroke-width=".25"/>`:                                25,
		`<g opacity=".4"><rect width="50" height="50"/><rect width="50" height="50" x="9"/></g>`: 0.4 * 59 * 50,
	} {
		got, drawn := 0.0, mustDraw(t, picture(content))
		for i := 3; i < len(drawn.Pix); i += 4 {
			got += float64(drawn.Pix[i]) / 255
		}
		if math.Abs(got-want) > want/100 {
			t.Errorf("%s covers %.1f pixels, want %.1f", content, got, want)
		}
	}
}

// The winding number of a pixel's centre is found here from angles, where the rasteriser counts crossings.
func TestPolygonsFollowTheirFillRule(t *testing.T) {
	for seed := range uint64(40) {
		r, points, corners := rand.New(rand.NewPCG(seed, 1)), "", [7][2]float64{}
		for i := range corners {
			corners[i] = [2]float64{140*r.Float64() - 20, 140*r.Float64() - 20}
			points += fmt.Sprint(corners[i][0], ",", corners[i][1], " ")
		}
		rule := []string{"nonzero", "evenodd"}[seed%2]
		drawn := mustDraw(t, picture(`<polygon shape-rendering="crispEdges" fill-rule="`+rule+`" points="`+points+`"/>`))
		for pixel := 0; pixel < 100*100; pixel += 3 {
			x, y, angle := float64(pixel%100)+0.5, float64(pixel/100)+0.5, 0.0
			for i, a := range corners {
				b := corners[(i+1)%len(corners)]
				angle += math.Remainder(math.Atan2(b[1]-y, b[0]-x)-math.Atan2(a[1]-y, a[0]-x), 2*math.Pi)
			}
			winding := int(math.Round(angle / 2 / math.Pi))
			if inside := winding != 0 && (rule == "nonzero" || winding%2 != 0); inside != (drawn.Pix[4*pixel+3] == 255) {
				t.Fatalf("%s, %s: pixel %v,%v has winding number %d", points, rule, x, y, winding)
			}
		}
	}
}

func TestGradients(t *testing.T) {
	const stops = `<linearGradient id="s"><stop stop-color="#000"/><stop offset="100%" style="stop-color:#f00"/></linearGradient>`
	for gradient, want := range map[string]func(x, y float64) float64{
		`<linearGradient`: func(x, _ float64) float64 { return (x - 20) / 60 },
		`<linearGradient gradientTransform="rotate(90)"`:                               func(_, y float64) float64 { return (y - 40) / 20 },
		`<linearGradient gradientUnits="userSpaceOnUse" x2="25" spreadMethod="repeat"`: func(x, _ float64) float64 { return math.Mod(x, 25) / 25 },
		`<radialGradient`: func(x, y float64) float64 { return min(1, math.Hypot((x-50)/30, (y-50)/10)) },
	} {
		drawn := mustDraw(t, picture(stops+gradient+` id="g" href="#s"/><g fill="url(#g)">`+bar+`</g>`))
		for i := range 60 * 20 {
			x, y := 20+i%60, 40+i/60
			if got := drawn.RGBAAt(x, y); got.A != 255 || math.Abs(float64(got.R)-255*want(float64(x)+0.5, float64(y)+0.5)) > 1 {
				t.Errorf("%s: pixel %d,%d is %v", gradient, x, y, got)
				break
			}
		}
	}
}

func TestOurOwnSVGReadsBack(t *testing.T) {
	m, _ := maze.Generate(maze.Spec{Width: 9, Height: 6, Seed: 5})
	var file bytes.Buffer
	render.SVG(&file, m, render.Style{})
	drawn, err := PNG(&file, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if back, _, err := format.Read(drawn, format.ReadOptions{Fold: true}); err != nil || back.Stats() != m.Stats() {
		t.Errorf("it came back as another maze (%v)", err)
	}
}

func TestOptions(t *testing.T) {
	file := []byte(picture(`<path d="M0 50.5h100" stroke="red" stroke-width=".01"/><text><tspan>Title</tspan></text>`))
	if _, err := rasterise(file, Options{}, newBudget(0)); !strings.Contains(fmt.Sprint(err), "<text>") {
		t.Errorf("text was lost with %v", err)
	}
	notices := 0
	drawn, err := rasterise(file, Options{WidenHairlines: true, SkipText: func(i18n.Text) { notices++ }}, newBudget(0))
	if err != nil || notices != 1 || drawn.RGBAAt(50, 50).A != 255 {
		t.Errorf("the hairline or the notice is missing (%v)", err)
	}
	if drawn, err := rasterise([]byte(picture(bar)), Options{LongerSide: 1000}, newBudget(0)); err != nil || drawn.Rect.Dx() != 1000 || drawn.RGBAAt(799, 599).A != 255 {
		t.Errorf("it was not enlarged (%v)", err)
	}
}

func TestWhatCannotBeDrawnIsRefusedByName(t *testing.T) {
	with := func(attribute string) string { return `<g ` + attribute + `><path d="M9 9h50v50"/></g>` }
	for file, want := range map[string]string{
		sized + `<rect`: "cut off",
		`<svg></svg>`:   "no size",
		`<?xml-stylesheet href="a.css"?>` + picture(bar):                                    "xml-stylesheet",
		picture(`<image href="a.png"/>`):                                                    "another picture",
		picture(`<text>A</text>`):                                                           "<text>",
		picture(`<foreignObject/>`):                                                         "<foreignObject>",
		picture(`<path d="M1 2 L"/>`):                                                       "path",
		picture(`<path d="M1 2z 3"/>`):                                                      "path",
		picture(`<rect width="2em" height="9"/>`):                                           "2em",
		picture(`<use href="other.svg#a"/>`):                                                "other.svg",
		picture(`<circle><set attributeName="r" to="9"/></circle>`):                         "<set>",
		picture(`<svg viewBox="0 0 9 9">` + bar + `</svg>`):                                 "nested viewBox",
		picture(`<symbol id="a" viewBox="0 0 9 9">` + bar + `</symbol><use href="#a"/>`):    "nested viewBox",
		picture(`<style>@media (min-width:1px){rect{fill:red}}</style>` + bar):              "@media",
		picture(`<style>@media screen{g{display:inline}}</style>` + with(`display="none"`)): "@media",
		picture(`<style>@container (width>1px){rect{fill:red}}</style>` + bar):              "@container",
		picture(`<style>@import "a.css";</style>` + bar):                                    "@import",
		picture(`<style>g:nth-child(2){stroke:red}</style>` + with(`fill="none"`)):          ":nth-child(2)",
		picture(`<style>[x="20"]{fill:red}</style>` + bar):                                  "[x=",
		picture(`<style>g+rect{fill:red}</style>` + bar):                                    "+",
		picture(`<style>rect{width:9px}</style>` + bar):                                     "width",
		picture(`<mask id="a"/>` + with(`mask="url(#a)"`)):                                  "<mask>",
		picture(`<filter id="a"><feOffset dx="10"/></filter>` + with(`filter="url(#a)"`)):   "<filter>",
		picture(`<filter id="a"><feFlood/></filter><g filter="url(#a)"/>`):                  "<filter>",
		picture(`<pattern id="a"/>` + with(`fill="url(#a)"`)):                               "<pattern>",
		picture(`<marker id="a"/>` + with(`style="marker:url(#a)"`)):                        "<marker>",
		picture(`<clipPath id="a"><text>A</text></clipPath>` + with(`clip-path="url(#a)"`)): "<text>",
		picture(with(`style="filter:blur(2px)"`)):                                           "blur(2px)",
		picture(with(`style="clip-path:circle(9px)"`)):                                      "circle(9px)",
		picture(with(`style="mask-image:url(a.png)"`)):                                      "mask-image",
		picture(with(`style="mix-blend-mode:multiply"`)):                                    "mix-blend-mode",
		picture(with(`style="transform:rotate(1turn)"`)):                                    "1turn",
		picture(with(`transform="scale(2)" transform-origin="center"`)):                     "transform-origin",
		picture(with(`style="transform:scale(2);transform-box:fill-box"`)):                  "transform-box",
		picture(with(`fill="hsl(1,,)"`)):                                                    "colour",
		picture(with(`fill="var(--ink)"`)):                                                  "--ink",
	} {
		if _, err := try(file); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v, want %q", file, err, want)
		}
	}
}

// nested draws content 2^levels times.
func nested(levels int, content string) string {
	file := `<defs><g id="0">` + content + `</g>`
	for i := range levels {
		file += fmt.Sprintf(`<g id="%d"><use href="#%d"/><use href="#%[2]d"/></g>`, i+1, i)
	}
	return file + fmt.Sprintf(`</defs><use href="#%d"/>`, levels)
}

// Each file is small, and asks for much of one kind of work. The budget is cut so that the test is quick.
func TestEveryKindOfWorkIsCounted(t *testing.T) {
	const work = 2e7
	repeat := strings.Repeat
	if _, err := rasterise([]byte(picture(nested(6, `<rect width="1" height="1"/>`))), Options{}, &budget{left: work}); err != nil {
		t.Fatalf("the nesting alone is too much: %v", err)
	}
	for kind, content := range map[string]string{
		"elements":       nested(40, ""),
		"a cycle":        `<g id="a"><use href="#a"/></g>`,
		"a symbol cycle": `<symbol id="a"><use href="#a"/></symbol><use href="#a"/>`,
		"a clip cycle":   `<clipPath id="a" clip-path="url(#a)">` + bar + `</clipPath><g clip-path="url(#a)">` + bar + `</g>`,
		"depth":          repeat("<g>", 300) + repeat("</g>", 300),
		"unseen":         nested(6, repeat("<desc/>", 2000)),
		"path data":      nested(6, `<path d="M0 0`+repeat("h0", 5000)+`"/>`),
		"attributes":     nested(6, `<g a="`+repeat("a", 10000)+`"/>`),
		"inheritance":    `<g stroke="red" stroke-dasharray="` + repeat("9 ", 5000) + `">` + nested(6, `<path d="M0 0h1"/>`) + `</g>`,
		"crossings":      nested(1, `<path d="M0 0`+repeat("V99V0", 1000)+`"/>`),
		"pixels":         nested(8, whole),
		"layers":         repeat(`<g opacity=".9">`, 100) + whole + repeat("</g>", 100),
		"dashes":         `<path d="M0 -9h1e5" stroke="red" stroke-dasharray=".1"/>`,
		"stops":          `<linearGradient id="g">` + repeat("<stop/>", 500) + `</linearGradient>` + nested(6, `<rect width="1" height="1" fill="url(#g)"/>`),
		"rules":          `<style>` + repeat("g{fill:red}", 300) + `</style>` + repeat("<g/>", 300),
		"declarations":   `<style>g{` + repeat("cursor:a;", 200) + `}</style>` + repeat("<g/>", 200),
		"backtracking":   `<style>a` + repeat(" g", 20) + `{fill:red}</style>` + repeat("<g>", 50) + repeat("</g>", 50),
	} {
		if _, err := rasterise([]byte(picture(content)), Options{}, &budget{left: work}); !errors.Is(err, errIntricate) {
			t.Errorf("%s: %v", kind, err)
		}
	}
	entities := `<!DOCTYPE svg [<!ENTITY a "` + repeat("a", 2000) + `">]>` + picture(`<desc>`+repeat("&a;", 2000)+`</desc>`)
	if _, err := rasterise([]byte(entities), Options{}, &budget{left: work}); !errors.Is(err, errIntricate) {
		t.Errorf("entities: %v", err)
	}
}

func TestWorkGrowsWithTheRulesAndNotTheirSquare(t *testing.T) {
	work := func(count int) float64 {
		var rules, shapes strings.Builder
		for i := range count {
			fmt.Fprintf(&rules, "svg rect.c%d{fill:red}", i)
			fmt.Fprintf(&shapes, `<rect class="c%d" width="1" height="1"/>`, i)
		}
		b := newBudget(0)
		if _, err := rasterise([]byte(picture("<style>"+rules.String()+"</style>"+shapes.String())), Options{}, b); err != nil {
			t.Fatal(err)
		}
		return baseWork - b.left
	}
	if few, many := work(1000), work(8000); many > 9*few {
		t.Errorf("8 times the rules took %.0f times the work", many/few)
	}
}

func TestExtremeNumbersAreDrawnOrRefused(t *testing.T) {
	// Each "#" becomes a number, and then "~" a "#".
	const template = `<radialGradient id="g" r="#" fx="#"><stop/><stop offset="#" stop-color="red"/></radialGradient>
		<path transform="scale(# #)" d="M# #l# #c# # # # # #a# # # 1 0 # #z" fill="url(~g)" stroke="red" stroke-width="#" stroke-miterlimit="#"
		stroke-dasharray="# #" stroke-dashoffset="#" stroke-linejoin="%s" stroke-linecap="round"/>`
	extremes := strings.Fields("0 -1 .001 .02 1e-300 1e4 -1e6 1e9 1e300")
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 2))
		file := fmt.Sprintf(template, []string{"miter", "round", "bevel"}[seed%3])
		for strings.Contains(file, "#") {
			number := fmt.Sprint(1 + r.IntN(9))
			if r.IntN(5) == 0 {
				number = extremes[r.IntN(len(extremes))]
			}
			file = strings.Replace(file, "#", number, 1)
		}
		file = picture(strings.ReplaceAll(file, "~", "#"))
		if _, err := rasterise([]byte(file), Options{WidenHairlines: seed%2 == 0}, &budget{left: 2e6}); err != nil && !errors.Is(err, errIntricate) && !strings.Contains(err.Error(), "stroke-width: -") {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func FuzzNoFilePanics(f *testing.F) {
	for _, file := range bars {
		f.Add(file)
	}
	f.Fuzz(func(_ *testing.T, file string) { rasterise([]byte(file), Options{}, &budget{left: 2e7}) })
}

func TestOnlyAFlatPictureIsGivenAsVectors(t *testing.T) {
	const pen = `stroke="red" stroke-linecap="round" stroke-linejoin="round"`
	wrap := func(shapes string) []byte { return []byte(`<svg viewBox="0 0 100 200">` + shapes + `</svg>`) }
	art := Flat(wrap(`<g transform="translate(10 20) scale(2)"><path d="M0 0h5v5z" fill="#00f" ` + pen + ` stroke-width="3"/></g>`))
	if art == nil || art.Width != 100 || art.Height != 200 || len(art.Shapes) != 2 {
		t.Fatalf("%+v", art)
	}
	if fill, line := art.Shapes[0], art.Shapes[1]; fill.Bounds() != print.Rect(10, 20, 20, 30) || fill.Ink.B != 255 || fill.Width != 0 || line.Ink.R != 255 || line.Width != 6 {
		t.Errorf("%+v", art)
	}
	for _, attributes := range []string{`opacity="0.5"`, `fill-opacity="0.5"`, `fill-rule="evenodd"`, `stroke="red"`, pen + ` stroke-dasharray="2"`, pen + ` transform="scale(1 2)"`, `clip-path="url(#c)"`} {
		if Flat(wrap(`<clipPath id="c"><rect width="2" height="2"/></clipPath><rect width="9" height="9" `+attributes+`/>`)) != nil {
			t.Errorf("%s is taken for flat", attributes)
		}
	}
}
