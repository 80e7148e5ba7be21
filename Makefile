# "make test" is the whole check. "go test ./..." alone needs only Go.
.PHONY: test setup lint test-go test-ports test-page page site npm dist bench bench-page pictures api
.NOTPARALLEL:

TOOL = go tool -modfile=tools/go.mod
NODE_TEST = cd web && node --test --test-concurrency=2 --test-reporter=spec
PAGE_TESTS = test/compare.test.js test/learn.test.js test/play.test.js test/files.test.js test/access.test.js \
	test/sequences.test.js

test: lint test-go test-ports test-page

setup:
	@sh scripts/setup.sh test

web/node_modules: web/package-lock.json
	@sh scripts/setup.sh node
	cd web && npm ci --no-audit --no-fund
	@touch $@

lint: setup web/node_modules
	@unformatted=$$(gofmt -l $$(git ls-files '*.go')); [ -z "$$unformatted" ] || { echo "run gofmt on: $$unformatted"; exit 1; }
	go mod tidy -diff
	go vet -tags external ./...
	GOOS=js GOARCH=wasm go vet ./cmd/internal/wasm/...
	$(TOOL) staticcheck -tags external ./...
	GOOS=js GOARCH=wasm $$($(TOOL) -n staticcheck) ./cmd/internal/wasm/...
	web/node_modules/.bin/biome ci --error-on-warnings
	web/node_modules/.bin/tsc -p web
	node web/build.js page dist/page
	@diff -r dist/page cmd/internal/page/dist >/dev/null || { echo 'the built page is stale: run "make page"'; exit 1; }
	sh scripts/api.sh check

test-go: setup
	go test -race -tags external -timeout 30m ./...

# The frozen mazes must come out the same with 32-bit words and in WebAssembly.
test-ports: setup
	GOARCH=386 go test -run 'Frozen|Tuned' . ./internal/carve
	GOOS=js GOARCH=wasm go test -exec "env -i PATH='$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" -run 'Frozen|Tuned' . ./internal/carve

test-page: setup site npm
	go build -o dist/maze ./cmd/maze
	$(NODE_TEST) $(PAGE_TESTS) test/npm.test.js
	export MAZE_TARGET=site && $(NODE_TEST) $(PAGE_TESTS) test/site.test.js

page site npm: web/node_modules
	node web/build.js $@

dist:
	sh scripts/dist.sh

api:
	sh scripts/api.sh record

pictures:
	sh scripts/pictures.sh

bench:
	@sh scripts/setup.sh bench
	cd bench/peers && npm ci --no-audit --no-fund
	mkdir -p dist/bench
	g++ -O2 -std=c++17 -o dist/bench/boost bench/peers/boost.cpp
	go build -o dist/bench/bench ./bench
	dist/bench/bench

bench-page: setup web/node_modules
	go build -o dist/maze ./cmd/maze
	node web/test/frames.bench.js
