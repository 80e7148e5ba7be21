import type { Bytes, Layout, Steps } from "./types.js";

interface Header<T> {
  value: T;
  names: string[];
  lengths: number[];
}

type View<A> = { new (buffer: ArrayBuffer, offset: number, length: number): A; BYTES_PER_ELEMENT: number };

const padded = (length: number): number => Math.ceil(length / 4) * 4;

/** A JSON value with named blocks of bytes, which are viewed in place. */
export class Reply<T> {
  readonly value: T;
  private readonly places = new Map<string, [offset: number, length: number]>();

  constructor(private readonly buffer: ArrayBuffer) {
    const headerLength = new DataView(buffer).getUint32(0, true);
    const header: Header<T> = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, headerLength)));
    let offset = 4 + padded(headerLength);
    header.names.forEach((name, i) => {
      this.places.set(name, [offset, header.lengths[i]]);
      offset += padded(header.lengths[i]);
    });
    this.value = header.value;
  }

  block<A>(name: string, view: View<A>): A {
    const [offset, length] = this.places.get(name) ?? [0, 0];
    return new view(this.buffer, offset, length / view.BYTES_PER_ELEMENT);
  }

  /** Blocks are aligned to four bytes, so these are copied. */
  doubles(name: string): Float64Array {
    return new Float64Array(this.bytes(name).slice().buffer);
  }

  bytes(name: string): Bytes {
    return this.block<Bytes>(name, Uint8Array);
  }

  /** Every block, by name. */
  files(): [name: string, bytes: Bytes][] {
    return [...this.places.keys()].map((name) => [name, this.bytes(name)]);
  }

  steps(prefix = ""): Steps {
    return { kinds: this.bytes(`${prefix}kinds`), cells: this.block(`${prefix}cells`, Uint16Array) };
  }

  layout(extent: [number, number]): Layout {
    const centres = this.block("centres", Float32Array);
    return {
      count: centres.length / 2,
      extent,
      centres,
      firstEdge: this.block("firstEdge", Uint32Array),
      edges: this.block("edges", Float32Array),
      beyond: this.block("beyond", Int32Array),
      sides: this.bytes("sides"),
    };
  }
}
