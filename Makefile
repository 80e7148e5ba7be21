# "make test" is the check for each change, and "make release-check" the rest. "go test ./..." alone needs only Go.
.PHONY: test release-check release-go release-ports setup lint test-go test-race test-page release-page shared page site npm elements dist bench bench-page pictures api
.NOTPARALLEL:

# What is released is built with -trimpath. With it everywhere, a fresh machine compiles each package once.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

TOOL = go tool -modfile=tools/go.mod
SHARED = go run ./cmd/internal/page/shared
NODE_TEST = cd web && node --test --test-concurrency=2 --test-reporter=spec
# These run on both homes of the engine: the server, and WebAssembly in the static site.
PAGE_TESTS = $(patsubst %,test/%.test.js,access address code compare dungeons edit embed endless files games journey large learn outline play print search sequences settings state)
PORTED = -run 'Frozen|Tuned|Windows|Chunks|LinksLead' . ./internal/carve ./world

test: lint test-go test-race test-page

release-check: release-go release-ports release-page

setup:
	@sh scripts/setup.sh test

web/node_modules: web/package-lock.json
	@sh scripts/setup.sh node
	cd web && npm ci --no-audit --no-fund
	@touch $@

lint: setup web/node_modules
	@unformatted=$$(gofmt -l $$(git ls-files '*.go')); [ -z "$$unformatted" ] || { echo "run gofmt on: $$unformatted"; exit 1; }
	go mod tidy -diff
	go vet -tags external,release ./...
	GOOS=js GOARCH=wasm go vet ./cmd/internal/wasm/...
	$(TOOL) staticcheck -tags external,release ./...
	GOOS=js GOARCH=wasm $$($(TOOL) -n staticcheck) ./cmd/internal/wasm/...
	@$(SHARED) ts | diff - web/src/engine/shared.ts && $(SHARED) css | diff - web/src/style/palette.css || \
		{ echo 'what the page takes from Go is stale: run "make shared page"'; exit 1; }
	web/node_modules/.bin/biome ci --error-on-warnings
	web/node_modules/.bin/tsc -p web
	node web/build.js page dist/page
	@diff -r dist/page cmd/internal/page/dist >/dev/null || { echo 'the built page is stale: run "make page"'; exit 1; }

test-go: setup
	go test -tags external -timeout 30m ./...

# The detector makes tests about ten times slower, so it runs only where goroutines meet.
test-race: setup
	go test -race ./internal/carve ./world $(addprefix ./cmd/internal/,api batch server)
	go test -race -run 'Goroutines|Cancel|Cores|Signal|Serve|Play|Watch' . ./cmd/internal/cli ./cmd/internal/open

release-go: setup
	go test -tags external,release -timeout 30m -run 'Archives|GoInstall|EveryPair|EveryAudience' ./cmd/internal/release ./cmd/internal/api ./cmd/internal/book

# The frozen mazes must come out the same with 32-bit words and in WebAssembly.
release-ports: setup
	GOARCH=386 go test $(PORTED)
	GOOS=js GOARCH=wasm go test -exec "env -i PATH='$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" $(PORTED)

test-page: setup npm elements
	node web/api.js check
	go build -o dist/maze ./cmd/maze
	$(NODE_TEST) $(PAGE_TESTS) $(patsubst %,test/%.test.js,elements imports level moves npm)

# The static site's whole suite, Firefox and WebKit, and the Vite example.
release-page: setup site npm
	go build -o dist/maze ./cmd/maze
	export MAZE_TARGET=site && $(NODE_TEST) $(PAGE_TESTS) $(patsubst %,test/%.test.js,browsers site walk)

shared:
	$(SHARED) ts > web/src/engine/shared.ts
	$(SHARED) css > web/src/style/palette.css

page site npm elements: web/node_modules
	@sh scripts/setup.sh $@
	node web/build.js $@

dist: elements
	sh scripts/dist.sh
	cp dist/elements/maze-elements.js dist/release

api: npm
	go test ./cmd/internal/release -run TheGoAPI -record
	node web/api.js record

pictures:
	sh scripts/pictures.sh

BASE = 5787439
bench: npm dist/bench/$(BASE)/dist/npm
	@sh scripts/setup.sh bench
	cd bench/peers && npm ci --no-audit --no-fund
	mkdir -p dist/bench
	g++ -O2 -std=c++17 -o dist/bench/boost bench/peers/boost.cpp
	go build -o dist/bench/bench ./bench
	cd dist/bench/$(BASE) && go build -o bench/earlier ./bench
	dist/bench/bench dist/bench/$(BASE)/bench/earlier
	node bench/peers/paths.js
	node bench/peers/frame.js dist/bench/$(BASE)/dist/npm

# The npm package of an earlier commit, by default the last release.
dist/bench/%/dist/npm:
	mkdir -p dist/bench/$* && git archive $* | tar -x -C dist/bench/$*
	$(MAKE) -C dist/bench/$* npm

bench-page: setup web/node_modules
	go build -o dist/maze ./cmd/maze
	node web/test/frames.bench.js
