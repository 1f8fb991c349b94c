// Writes the code that a pupil hands in. `HandIn.java` reads it, and describes its bytes.

const VERSION = 1;

/** @param {number} number */
function fourBytes(number) {
  return [24, 16, 8, 0].map(shift => (number >>> shift) & 0xff);
}

/**
 * @param {number} number
 * @returns {number[]}
 */
function leb128(number) {
  return number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...leb128(number >>> 7)];
}

/** @param {number[]} bytes */
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/**
 * @param {number} assignment
 * @param {string} name of at most 255 bytes
 * @param {number[][]} events for each task in turn
 */
export function handInCode(assignment, name, events) {
  const letters = new TextEncoder().encode(name);
  const work = events.flatMap(task => [...task.flatMap(leb128), 0]);
  while (work[work.length - 1] === 0) work.pop();
  const bytes = [VERSION, ...fourBytes(assignment), letters.length, ...letters, ...work];
  const hex = [...bytes, ...fourBytes(crc32(bytes))].map(byte => byte.toString(16).padStart(2, "0")).join("");
  const digits = BigInt(`0x${hex}`).toString(36).toUpperCase();
  return `SANWU(${digits.replace(/.{6}(?=.)/g, "$&-")})`;
}
