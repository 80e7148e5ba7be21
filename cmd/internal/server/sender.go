package server

import (
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/maze/maze/internal/i18n"
)

var sameOrigin = http.NewCrossOriginProtection()

// checkSender refuses what another site's page can make a browser send. A link
// from there to the page itself still opens.
func checkSender(r *http.Request) error {
	// A site can point its own name at this machine, and then counts as the same origin.
	if local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr); ok && local.IP.IsLoopback() && !namesThisMachine(r.Host) {
		return i18n.Errorf("this server does not answer to %s: open http://%v/",
			"%s 주소로는 이 서버를 쓸 수 없습니다. http://%v/ 주소를 여세요", i18n.Quote(r.Host), local)
	}
	// The library lets every GET pass, but one to the API can be a minute's work.
	asPost := &http.Request{Method: http.MethodPost, Host: r.Host, URL: r.URL, Header: r.Header}
	if strings.HasPrefix(r.URL.Path, "/api/") && sameOrigin.Check(asPost) != nil {
		return i18n.Errorf("this request came from another site: use the page of this server",
			"다른 사이트에서 온 요청입니다. 이 서버의 페이지에서 쓰세요")
	}
	return nil
}

func namesThisMachine(host string) bool {
	name := strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
	address := net.ParseIP(name)
	return name == "localhost" || strings.HasSuffix(name, ".localhost") || address.IsLoopback() || address.IsUnspecified()
}
