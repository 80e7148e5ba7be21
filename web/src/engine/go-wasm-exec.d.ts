// The build points this at the Go toolchain's wasm_exec.js, which defines the global Go.
declare module "go-wasm-exec";
