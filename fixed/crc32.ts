// SPEC.md, "CRC": zlib's CRC-32.

const REVERSED_POLYNOMIAL = 0xedb88320;

/** Four tables of 256: entry `256·k + b` is the remainder of byte b followed by k zero bytes. */
let remainders: Int32Array | undefined;

function buildRemainders(): Int32Array {
  const table = new Int32Array(1024);
  for (let i = 0; i < 1024; i++) {
    let remainder = i < 256 ? i : table[i - 256];
    for (let bit = 0; bit < 8; bit++)
      remainder = (remainder >>> 1) ^ (-(remainder & 1) & REVERSED_POLYNOMIAL);
    table[i] = remainder;
  }
  return table;
}

/** What `crc32` reads: any typed array with elements of up to 32 bits. */
export type CrcInput =
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float32Array;

/**
 * zlib's CRC-32 of the elements as little-endian bytes, on any host, as an unsigned number.
 * Pass an earlier result as `previous` to continue it.
 */
export function crc32(data: CrcInput, previous: number = 0): number {
  const size = ArrayBuffer.isView(data) ? data.BYTES_PER_ELEMENT : 0;
  if (size !== 1 && size !== 2 && size !== 4) {
    const kind = Object.prototype.toString.call(data).slice(8, -1);
    throw new TypeError(`crc32 needs a typed array with elements of 1, 2 or 4 bytes; got ${kind}`);
  }
  remainders ??= buildRemainders();
  const table = remainders;
  let crc = ~previous;
  if (size === 4) {
    const words = new Int32Array(data.buffer, data.byteOffset, data.length);
    for (let i = 0; i < words.length; i++) {
      crc ^= words[i];
      crc =
        table[768 + (crc & 255)] ^
        table[512 + ((crc >>> 8) & 255)] ^
        table[256 + ((crc >>> 16) & 255)] ^
        table[crc >>> 24];
    }
  } else {
    for (let i = 0; i < data.length; i++) {
      crc = (crc >>> 8) ^ table[(crc ^ data[i]) & 255];
      if (size === 2) crc = (crc >>> 8) ^ table[(crc ^ (data[i] >> 8)) & 255];
    }
  }
  return ~crc >>> 0;
}
