/** Go's own loader, which build.js wraps so that it takes an object in place of globalThis. */
declare module "go-wasm-exec" {
  export default function install(scope: object): void;
}
