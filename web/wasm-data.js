// Go's linker leaves each short run of zeros out of a module's data, and so writes tens of thousands of
// segments. Their addresses compress far worse than the zeros would.

const [dataSection, dataCountSection] = [11, 12];
const [i32Const, end] = [0x41, 0x0b];

/** Writes LEB128. A number that is not negative is the same signed, but for a last byte that keeps its sign bit clear. */
function leb128(number, signed = false) {
  const bytes = [];
  for (; number >= (signed ? 0x40 : 0x80); number >>>= 7) bytes.push((number & 0x7f) | 0x80);
  return Buffer.from([...bytes, number]);
}

/** Returns the same module with all its data in one segment. */
export function withOneDataSegment(module) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      value += (module[at] & 0x7f) * 2 ** shift;
      more = module[at++] >= 0x80;
    }
    return value;
  };
  const expect = (byte) => {
    if (module[at++] !== byte) throw new Error(`the WebAssembly has an unknown kind of data segment at ${at - 1}`);
  };
  const segment = () => {
    expect(0);
    expect(i32Const);
    const address = number();
    expect(end);
    const length = number();
    at += length;
    return { address, bytes: module.subarray(at - length, at) };
  };
  const parts = [module.subarray(0, at)];
  while (at < module.length) {
    const [id, length] = [module[at++], number()];
    const next = at + length;
    let body = id === dataCountSection ? leb128(1) : module.subarray(at, next);
    if (id === dataSection) {
      const segments = Array.from({ length: number() }, segment);
      const [first, last] = [segments[0], segments.at(-1)];
      const data = Buffer.alloc(last.address + last.bytes.length - first.address);
      for (const { address, bytes } of segments) data.set(bytes, address - first.address);
      body = Buffer.concat([
        Buffer.of(1, 0, i32Const),
        leb128(first.address, true),
        Buffer.of(end),
        leb128(data.length),
        data,
      ]);
    }
    parts.push(Buffer.of(id), leb128(body.length), body);
    at = next;
  }
  return Buffer.concat(parts);
}
