package release

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
)

var record = flag.Bool("record", false, "add new names to testdata/api/go.txt")

// TestTheGoAPIIsAsRecorded holds the public packages to a list in the manner of Go's api/go1.txt.
func TestTheGoAPIIsAsRecorded(t *testing.T) {
	const path = "../../../testdata/api/go.txt"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	present := publicFeatures(t)
	for _, feature := range promised {
		if !slices.Contains(present, feature) {
			t.Errorf("programs written against a release need: %s", feature)
		}
	}
	if *record && !t.Failed() {
		err := os.WriteFile(path, []byte(strings.Join(present, "\n")+"\n"), 0o666)
		if err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, feature := range present {
		if !slices.Contains(promised, feature) {
			t.Errorf(`run "make api" to promise: %s`, feature)
		}
	}
}

func publicFeatures(t *testing.T) (lines []string) {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(goList(t, "-export", "-f", "{{.Export}}", path)[0])
	})
	for _, path := range publicPackages(t) {
		pkg, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
			for _, feature := range features(pkg.Scope().Lookup(name)) {
				lines = append(lines, "pkg "+pkg.Name()+", "+feature)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

// features lists all that a program can rely on in one name.
func features(object types.Object) (list []string) {
	spell := func(t types.Type) string {
		return types.TypeString(unnamed(t), func(pkg *types.Package) string {
			if pkg == object.Pkg() {
				return ""
			}
			return pkg.Name()
		})
	}
	add := func(layout string, args ...any) { list = append(list, fmt.Sprintf(layout, args...)) }
	name, kind := object.Name(), object.Type()
	switch object := object.(type) {
	case *types.Const:
		add("const %s %s = %s", name, spell(kind), object.Val().ExactString())
	case *types.Var:
		add("var %s %s", name, spell(kind))
	case *types.Func:
		add("func %s%s", name, strings.TrimPrefix(spell(kind), "func"))
	case *types.TypeName:
		structure, isStruct := kind.Underlying().(*types.Struct)
		if !isStruct {
			add("type %s %s", name, spell(kind.Underlying()))
		} else {
			add("type %s struct", name)
			if types.Comparable(kind) {
				add("type %s struct, comparable", name)
			}
			for i := range structure.NumFields() {
				if field := structure.Field(i); field.Exported() {
					add("%s", strings.TrimSpace(fmt.Sprintf("type %s struct, %s %s %s", name, field.Name(), spell(field.Type()), structure.Tag(i))))
				}
			}
		}
		for method := range types.NewMethodSet(types.NewPointer(kind)).Methods() {
			if function := method.Obj().(*types.Func); function.Exported() {
				// An alias is promised under its public name.
				receiver := name
				if _, pointer := function.Signature().Recv().Type().(*types.Pointer); pointer {
					receiver = "*" + name
				}
				add("method (%s) %s%s", receiver, function.Name(), strings.TrimPrefix(spell(function.Type()), "func"))
			}
		}
	}
	return list
}

// unnamed drops the names of a function's parameters, which are no promise.
func unnamed(t types.Type) types.Type {
	signature, ok := t.(*types.Signature)
	if !ok {
		return t
	}
	strip := func(tuple *types.Tuple) *types.Tuple {
		var variables []*types.Var
		for variable := range tuple.Variables() {
			variables = append(variables, types.NewParam(token.NoPos, nil, "", unnamed(variable.Type())))
		}
		return types.NewTuple(variables...)
	}
	return types.NewSignatureType(nil, nil, nil, strip(signature.Params()), strip(signature.Results()), signature.Variadic())
}
