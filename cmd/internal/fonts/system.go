package fonts

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"golang.org/x/image/font/sfnt"

	"github.com/maze/maze/internal/i18n"
)

// A Want describes the system font to look for.
type Want struct {
	// Text holds the characters that it must have, all of them.
	Text string
	// Bold prefers a bold face to a regular one.
	Bold bool
}

// A Lack is the error that names what even the most complete font lacks.
type Lack struct {
	Characters string
	i18n.Text
}

func (l Lack) Unwrap() error { return l.Text }

// Find returns the best installed font that has the text. Its error is a Lack,
// unless that font cannot be read.
func Find(want Want) (*Font, error) { return findIn(systemFolders(), want) }

func findIn(folders []string, want Want) (*Font, error) {
	paths := fontFiles(folders)
	slices.SortStableFunc(paths, func(a, b string) int { return want.rank(a) - want.rank(b) })
	lacking := cmp.Or(Regular().Missing(want.Text), want.Text)
	for _, path := range paths {
		left := want.unmetBy(path)
		if left == "" {
			return load(path, filepath.Base(path))
		}
		if len(left) < len(lacking) {
			lacking = left
		}
	}
	return nil, Lack{lacking, i18n.Textf("no installed font has %s: give a font file that does, such as NanumGothic.ttf for Korean",
		"%s 글자가 있는 글꼴을 찾지 못했습니다. 그 글자가 있는 글꼴 파일을 지정하세요 (한글은 NanumGothic.ttf 등)", i18n.Quote(lacking))}
}

// systemFolders lists the system's folders before the user's. A word's maze
// depends on its font, so this order and that of rank must not change.
func systemFolders() (folders []string) {
	switch runtime.GOOS {
	case "js":
	case "windows":
		folders = xdg.FontDirs
	case "darwin":
		folders = slices.Clone(xdg.FontDirs)
		slices.Reverse(folders)
	default:
		// FontDirs would add /usr/share/fonts where XDG_DATA_DIRS leaves it out.
		for _, root := range slices.Concat(xdg.DataDirs, []string{xdg.DataHome, filepath.Join(xdg.Home, ".local", "share")}) {
			folders = append(folders, filepath.Join(root, "fonts"))
		}
		folders = append(folders, filepath.Join(xdg.Home, ".fonts"))
	}
	return folders
}

func fontFiles(folders []string) (paths []string) {
	for _, folder := range folders {
		// A folder that cannot be read has no fonts for us, which is no error.
		_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, _ error) error {
			if slices.Contains([]string{".ttf", ".otf", ".ttc"}, strings.ToLower(filepath.Ext(path))) {
				paths = append(paths, filepath.Join(folder, path))
			}
			return nil
		})
	}
	return paths
}

// plainFamilies are sans-serif families with Hangul, by how their files are named.
var plainFamilies = []string{"nanumgothic", "malgun", "applesdgothic", "applegothic", "notosanskr", "notosanscjk", "nanum", "noto", "dejavusans"}

// rank puts known families first, then the right weight, then the shortest
// name, which is a family's plainest member.
func (want Want) rank(path string) int {
	name := strings.ToLower(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	family := slices.IndexFunc(plainFamilies, func(family string) bool { return strings.HasPrefix(name, family) })
	if family < 0 {
		family = len(plainFamilies)
	}
	rank := family*1000 + len(name)
	if bold := strings.Contains(name, "bold") || strings.HasSuffix(name, "bd"); bold != want.Bold {
		rank += 500
	}
	return rank
}

// unmetBy returns the characters that a font lacks. It reads only the file's tables of contents and characters.
func (want Want) unmetBy(path string) string {
	// macOS has a font that "has" every character, as a box.
	if strings.HasPrefix(filepath.Base(path), "LastResort") {
		return want.Text
	}
	file, err := os.Open(path)
	if err != nil {
		return want.Text
	}
	defer file.Close()
	face, err := firstFace(sfnt.ParseCollectionReaderAt(file))
	if err != nil {
		return want.Text
	}
	return missing(face, want.Text)
}
