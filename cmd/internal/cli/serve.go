package cli

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/maze/maze/cmd/internal/api/files"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/page"
	"github.com/maze/maze/cmd/internal/server"
	"github.com/maze/maze/internal/i18n"
)

const defaultPort = 8080

func init() { register(serveCommand) }

func serveCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "serve",
		Short: a.Say("Open the page: compare, learn, play and print", "비교, 배우기, 풀기, 인쇄 페이지를 엽니다"),
		Example: a.Say(`  maze serve
  maze serve --addr 0.0.0.0:8080 --no-open   for phones on the same network`,
			`  maze serve
  maze serve --addr 0.0.0.0:8080 --no-open   같은 네트워크의 휴대폰에서도 열기`),
		Args: console.NoArguments,
	}
	addr := command.Flags().String("addr", "", a.Say("listen on `HOST:PORT` (default 127.0.0.1:8080, or the next free port)", "서버를 열 주소 `HOST:PORT` (기본값: 127.0.0.1:8080, 또는 그다음 빈 포트)"))
	noOpen := command.Flags().Bool("no-open", false, a.Say("do not open a browser", "브라우저를 열지 않습니다"))
	command.RunE = func(command *cobra.Command, _ []string) error {
		listener, err := a.listen(*addr)
		if err != nil {
			return err
		}
		a.tidiesUp.Store(true)
		bound := *listener.Addr().(*net.TCPAddr)
		if !bound.IP.IsLoopback() {
			a.Tell(i18n.Textf("Anyone who can reach this machine on port %d can use the page.",
				"이 컴퓨터의 %d번 포트에 접속할 수 있는 사람은 누구나 페이지를 쓸 수 있습니다.", bound.Port))
		}
		if bound.IP.IsUnspecified() {
			bound.IP = net.IPv4(127, 0, 0, 1)
		}
		url := "http://" + bound.String() + "/"
		fmt.Fprintln(a.Stdout, url)
		a.Tell(i18n.Text{En: "The page is at the address above. Ctrl-C stops it.", Ko: "위 주소에서 페이지가 열립니다. Ctrl-C로 끝냅니다."})
		if !*noOpen {
			openBrowser(url)
		}
		return server.Serve(command.Context(), listener, server.Handler(page.Files(), files.Service()))
	}
	return command
}

// listen takes an address as given, but moves on from a busy default.
func (a *app) listen(addr string) (net.Listener, error) {
	if addr == "" {
		return a.listenFrom(defaultPort)
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, i18n.Errorf("cannot listen on %s: %v. Give another --addr HOST:PORT, or leave it out to take a free port",
			"%s 주소를 열 수 없습니다: %v. 다른 --addr HOST:PORT를 쓰거나, --addr를 빼서 빈 포트를 쓰세요", i18n.Quote(addr), err)
	}
	return listener, nil
}

// listenFrom takes the first free port on loopback. Browsers keep saved games
// by port, so it tries the same few before leaving the choice to the system.
func (a *app) listenFrom(first int) (net.Listener, error) {
	for port := first; port < first+20; port++ {
		address := "127.0.0.1:" + strconv.Itoa(port)
		if answers(address) {
			continue
		}
		if listener, err := net.Listen("tcp", address); err == nil {
			if port != first {
				a.Tell(i18n.Textf("Port %d is busy, so this is port %d.", "%d번 포트가 사용 중이라 %d번 포트를 씁니다.", first, port))
			}
			return listener, nil
		}
	}
	return a.listen("127.0.0.1:0")
}

// answers reports whether a server is there. On macOS and Windows, one that
// listens on all addresses does not keep another from taking its port on loopback.
func answers(address string) bool {
	connection, err := net.DialTimeout("tcp", address, 100*time.Millisecond)
	if err == nil {
		connection.Close()
	}
	return err == nil
}

// openBrowser does its best: the address is printed in any case.
func openBrowser(url string) {
	opener := exec.Command("xdg-open", url)
	switch {
	case runtime.GOOS == "darwin":
		opener = exec.Command("open", url)
	case runtime.GOOS == "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	case os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "":
		return
	}
	go opener.Run()
}
