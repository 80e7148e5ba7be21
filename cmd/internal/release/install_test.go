//go:build external && release

package release

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// servesThePage is the main job, done from an empty folder.
func servesThePage(t *testing.T, binary string) {
	command := exec.Command(binary, "serve", "--addr", "127.0.0.1:0", "--no-open")
	command.Dir = t.TempDir()
	stdout, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	defer command.Wait()
	defer command.Process.Kill()
	url, _ := bufio.NewReader(stdout).ReadString('\n')
	for path, want := range map[string]string{"": "page.js", "page.js": "막다른 길", "api/v1/maze?algo=dfs&seed=7&steps=1": "m1-dfs-10x14-7-mqhy"} {
		response, err := http.Get(strings.TrimSpace(url) + path)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if !strings.Contains(string(body), want) {
			t.Errorf("/%s lacks %q", path, want)
		}
	}
}

func TestArchives(t *testing.T) {
	out := t.TempDir()
	// Each target compiles the standard library anew, so one stands for each system.
	arch := map[string]string{"linux": "amd64", "darwin": "arm64", "windows": "arm64"}
	arch[runtime.GOOS] = runtime.GOARCH
	targets := "TARGETS="
	for system := range arch {
		targets += system + "/" + arch[system] + " "
	}
	shell(t, root, "sh scripts/dist.sh", "OUT="+out, "VERSION=v9.9.9", targets)
	if checked := shell(t, out, "sha256sum -c checksums.txt || shasum -a 256 -c checksums.txt"); strings.Count(checked, ": OK") != len(arch) {
		t.Errorf("checksums:\n%s", checked)
	}
	if listed := shell(t, out, "unzip -l maze_v9.9.9_windows_arm64.zip"); !strings.Contains(listed, "/maze.exe") {
		t.Errorf("the Windows archive holds:\n%s", listed)
	}
	name := "maze_v9.9.9_" + runtime.GOOS + "_" + runtime.GOARCH
	said := shell(t, out, "tar -xzf $NAME.tar.gz; cd $NAME; ./maze --version; bash -n completions/maze.bash; grep -c spf13/cobra LICENSE", "NAME="+name)
	if said != "maze version v9.9.9\n1\n" {
		t.Errorf("the archive said %q", said)
	}
	servesThePage(t, filepath.Join(out, name, "maze"))
}

// published commits the working tree to a repository of its own, and returns the
// environment in which the go command takes that for the module's home. The
// module cache is a new one, filled from the usual one, so that no made-up
// version is left behind.
func published(t *testing.T) (env []string) {
	home := t.TempDir()
	shell(t, root, `mkdir "$TO/maze"
		git ls-files --cached --others --exclude-standard | while read -r file; do [ ! -f "$file" ] || echo "$file"; done | tar -cf - -T - | tar -xf - -C "$TO/maze"
		go mod download
		cd "$TO/maze"
		git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm release && git tag v1.0.0`, "TO="+home)
	usual := strings.Fields(shell(t, root, "go env GOMODCACHE GOPROXY"))
	return []string{
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + home + "/maze.insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
		"GOPRIVATE=" + module, "GONOSUMDB=*", "GOPROXY=file://" + usual[0] + "/cache/download," + usual[1],
		"GOMODCACHE=" + home + "/modules", "GOFLAGS=-modcacherw -trimpath", "GOBIN=" + home + "/bin", "BIN=" + home + "/bin",
	}
}

func TestGoInstallAndImport(t *testing.T) {
	env, folder := published(t), t.TempDir()
	said := shell(t, folder, `go install `+module+`/cmd/maze@latest; "$BIN/maze" --version; echo "$BIN/maze"`, env...)
	version, binary, _ := strings.Cut(strings.TrimSpace(said), "\n")
	if version != "maze version v1.0.0" {
		t.Errorf("installed %q", version)
	}
	servesThePage(t, binary)

	programs := codeBlocks(t, "README.md", "go")
	if err := os.WriteFile(filepath.Join(folder, "main.go"), []byte(programs[0]), 0o600); err != nil {
		t.Fatal(err)
	}
	said = shell(t, folder, `go mod init example.com/game; go mod tidy; go run .; cut -d ' ' -f 1 go.sum | sort -u`, env...)
	if said != "m1-wilson-10x14-7-6738 37\ngithub.com/bep/imagemeta\n"+module+"\ngolang.org/x/image\ngolang.org/x/sys\ngolang.org/x/text\n" {
		t.Errorf("the README's program, and the modules that it needs: %q", said)
	}
}
