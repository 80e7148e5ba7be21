#!/bin/sh
# Usage: setup.sh make|node|site|test|dist|bench
# Installs what is missing on Debian. Elsewhere it names what is missing, and fails.
set -eu

missing=
need() {
	package=$1
	shift
	"$@" >/dev/null 2>&1 || missing="$missing $package"
}
has() { command -v "$1"; }
has_browser() { [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell; }
has_korean_font() { fc-list :lang=ko | grep -q Nanum; }
has_variable_font() { fc-list Inter:variable=true | grep -q Inter; }
has_firefox() { has firefox-esr || has firefox; }
has_boost() { echo '#include <boost/graph/adjacency_list.hpp>' | g++ -E -x c++ -; }

case $1 in make) need make has make ;; esac
case $1 in node | test | bench)
	need nodejs has node
	need npm has npm
	;;
esac
case $1 in test | dist) need zip has zip ;; esac
case $1 in site | test)
	need fontconfig has fc-list
	need fonts-nanum has_korean_font
	;;
esac
case $1 in test)
	need git has git
	need gcc has gcc
	need unzip has unzip
	need chromium-headless-shell has_browser
	need poppler-utils has pdftoppm
	need python3-numpy /usr/bin/python3 -c 'import numpy'
	need qpdf has qpdf
	need tiled has tmxrasterizer
	need fonts-inter-variable has_variable_font
	need firefox-esr has_firefox
	need webkit2gtk-driver has WebKitWebDriver
	need xvfb has xvfb-run
	need xauth has xauth
	;;
esac
case $1 in bench)
	need g++ has g++
	need libboost-graph-dev has_boost
	;;
esac
[ -n "$missing" ] || exit 0

if ! has apt-get >/dev/null; then
	echo "Install these, given by their Debian names, and try again:$missing" >&2
	exit 1
fi
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "Installing:$missing" >&2
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
