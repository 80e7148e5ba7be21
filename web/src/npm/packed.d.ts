/** The engine, gzipped and in base 64, which build.js writes. */
declare module "packed-engine" {
  const packed: string;
  export default packed;
}
