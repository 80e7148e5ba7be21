package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// session plays some keys, and returns the last screen.
func session(t *testing.T, keys string) string {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "keys"), []byte(keys), 0o666); err != nil {
		t.Fatal(err)
	}
	stdin, stdout := os.Stdin, os.Stdout
	os.Stdin, _ = os.Open(filepath.Join(folder, "keys"))
	os.Stdout, _ = os.Create(filepath.Join(folder, "screen"))
	err := play()
	os.Stdin.Close()
	os.Stdout.Close()
	os.Stdin, os.Stdout = stdin, stdout
	if err != nil {
		t.Fatal(err)
	}
	screens, _ := os.ReadFile(filepath.Join(folder, "screen"))
	return string(screens[strings.LastIndex(string(screens), "[2J"):])
}

func TestABrokenWallIsSavedAndLeadsOut(t *testing.T) {
	t.Chdir(t.TempDir())
	if first := session(t, "q"); first != session(t, "q") || !strings.Contains(first, "👻") {
		t.Errorf("a new game did not come back:\n%s", first)
	}
	const walledIn = `{"Maze":{"version":1,"width":3,"height":1,"cells":[0,0,0],"start":0,"goals":[1]},"Hunter":2,"Hammer":1}`
	if err := os.WriteFile(saveFile, []byte(walledIn), 0o666); err != nil {
		t.Fatal(err)
	}
	if screen := session(t, "\x1b[Cq"); !strings.Contains(screen, "🙂  ⭐██👻") {
		t.Errorf("the wall stands:\n%s", screen)
	}
	if screen := session(t, "\x1b[C"); !strings.Contains(screen, "escaped") {
		t.Errorf("the way out was not saved:\n%s", screen)
	}
}
