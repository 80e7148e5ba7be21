package maze

import (
	"math"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/recipe"
)

func TestCodesCarryEveryField(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		width, height, noise := 1+random.IntN(70), 1+random.IntN(70), random.IntN(3)
		mask, err := NewMask(width, height, func(x, y int) bool { return x+y == 0 || (x*y < 300) != (random.IntN(20) < 5*noise) })
		if err != nil {
			t.Fatal(err)
		}
		spec := Spec{
			Algorithm: GrowingTree, Shape: Shapes()[random.IntN(4)], Width: 9, Height: 9, Seed: []uint64{0, math.MaxUint64, random.Uint64()}[noise],
			Mask: mask, Islands: []Islands{JoinIslands, LargestIsland}[random.IntN(2)], Braid: random.Float64(), Bias: 2*random.Float64() - 1,
			Ends: []Ends{Corners, Farthest, Border, Centre}[random.IntN(4)], Start: &Point{X: random.IntN(5), Y: 3}, Goal: &Point{X: 0, Y: random.IntN(9)},
			Route: random.Float64(),
		}
		code := spec.Code()
		got, err := ParseCode(" " + code[:9] + "\r\n" + strings.ToUpper(code[9:]) + "\n")
		if err != nil || !reflect.DeepEqual(got, spec) || !regexp.MustCompile(`^[a-z0-9-]+$`).MatchString(code) {
			t.Fatalf("%s reads back as %+v, %v", code, got, err)
		}
	}
}

func TestTheTableHasEveryFieldOfASpec(t *testing.T) {
	letters := map[byte]bool{0: false}
	names := []string{"Height"}
	for _, field := range recipe.Fields {
		if letters[field.Letter] {
			t.Errorf("%c begins two options", field.Letter)
		}
		letters[field.Letter], names = field.Letter != 0, append(names, field.GoName)
	}
	for field := range reflect.TypeFor[Spec]().Fields() {
		if !slices.Contains(names, field.Name) {
			t.Errorf("Spec.%s has no row in recipe.Fields", field.Name)
		}
	}
}

func TestTheLargestMaskFitsInACode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	mask, _ := NewMask(MaxMaskSide, MaxMaskSide, func(int, int) bool { return random.IntN(2) == 0 })
	if _, err := ParseCode(Spec{Width: 5, Height: 5, Mask: mask}.Code()); err != nil {
		t.Fatal(err)
	}
}

func TestAnyOneSlipIsCaught(t *testing.T) {
	code := Spec{Algorithm: DFS, Width: 10, Height: 14, Seed: 1234, Braid: 0.5}.Code()
	for i := range len(code) {
		slips := []string{code[:i], code[:i] + code[i+1:]}
		for _, wrong := range masks.CodeDigits + "-" {
			slips = append(slips, code[:i]+string(wrong)+code[i+1:])
		}
		for _, slip := range slips {
			if _, err := ParseCode(slip); err == nil && slip != code {
				t.Errorf("%s is accepted", slip)
			}
		}
	}
}

func TestBadCodesSayWhy(t *testing.T) {
	signed := func(body string) string { return body + "-" + recipe.CodeCheck(body) }
	for code, want := range map[string]string{
		"":                                   "not a maze code",
		"hello":                              "not a maze code",
		"m1-wilson-10x14-7-0000":             "damaged",
		"m2-anything":                        "newer version",
		signed("m1-weaver-5x5-1"):            "newer version",
		signed("m1-dfs-cube5x5-1"):           "newer version",
		signed("m1-dfs-5x5-1-w3"):            "newer version",
		signed("m1-dfs-5x5-1-enearest"):      "newer version of maze: update",
		signed("m1-dfs-5x5-1-iall"):          "newer version of maze: update",
		signed("m1-dfs-5x5-1-m5x5z00"):       "update",
		signed("m1-dfs-5x5-1-d1"):            "update",
		signed("m1-dfs-5x5x3-1"):             "update",
		signed("m1-dfs-5x5-x"):               "damaged",
		signed("m1-dfs-5x5-1-m9x9r"):         "damaged",
		signed("m1-dfs-5x5-1-m99999x99999p"): "damaged",
		signed("m1-dfs-99999x5-1"):           "1 to 32768",
		"m1-" + strings.Repeat("a", 256<<10): "too long",
	} {
		if _, err := ParseCode(code); err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 250 {
			t.Errorf("%.40s: %v, want %q", code, err, want)
		}
	}
}

// The check digits are added here, so that the fuzzer gets past them.
func FuzzParseCode(f *testing.F) {
	f.Add("m1-growingtree-hex5x5-1-b0p5-dn1-eborder-s1x1-g2x2-ilargest-m3x3pzf")
	f.Add("m1-dfs-5x5-1-m40x40r0r2r g6")
	f.Fuzz(func(t *testing.T, body string) {
		code := body + "-" + recipe.CodeCheck(body)
		if spec, err := ParseCode(code); err == nil && !strings.EqualFold(spec.Code(), strings.Join(strings.Fields(code), "")) {
			t.Errorf("%q is written back as %q", code, spec.Code())
		}
	})
}

func TestParseSeed(t *testing.T) {
	if ParseSeed("0") != 0 || ParseSeed("18446744073709551615") != math.MaxUint64 {
		t.Error("a decimal seed is not itself")
	}
	if ParseSeed("미로") == ParseSeed("maze") || ParseSeed("18446744073709551616") == math.MaxUint64 {
		t.Error("other text is not hashed")
	}
}
