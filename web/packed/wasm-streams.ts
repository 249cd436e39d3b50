// Sorts the bytes of WebAssembly code by kind, since like bytes compress better side by side.
// A wrong guess at a byte's kind costs only size: both directions guess alike, from the byte before.

// The streams. The first also takes any operand that has none of its own.
const instructions = 0;
const locals = 1;
const constants = 2;
const offsets = 3;
const streamCount = 4;

// The other kinds of byte. A kind's stream is what remains after dividing by the count.
const otherOperand = streamCount + instructions;
const alignment = 2 * streamCount + instructions;

function operandOf(opcode: number): number {
  if (opcode >= 0x20 && opcode <= 0x22) return locals;
  if (opcode >= 0x28 && opcode <= 0x3e) return alignment;
  if (opcode === 0x41) return constants;
  // br, br_if, call and i64.const.
  const hasOne = opcode === 0x0c || opcode === 0x0d || opcode === 0x10 || opcode === 0x42;
  return hasOne ? otherOperand : instructions;
}

function kindAfter(kind: number, byte: number): number {
  if (kind === instructions) return operandOf(byte);
  // An operand is a LEB128 number, which goes on while the top bit is set.
  if (byte >= 0x80) return kind;
  return kind === alignment ? offsets : instructions;
}

export function splitIntoStreams(code: Uint8Array): Uint8Array[] {
  const streams = Array.from({ length: streamCount }, (): number[] => []);
  let kind = instructions;
  for (const byte of code) {
    streams[kind % streamCount]?.push(byte);
    kind = kindAfter(kind, byte);
  }
  return streams.map((stream) => Uint8Array.from(stream));
}

/** `packed` starts with the streams, of these lengths. What follows them stays as it is. */
export function joinStreams(packed: Uint8Array, lengths: number[]): Uint8Array<ArrayBuffer> {
  let end = 0;
  const next = Int32Array.from(lengths, (length) => {
    end += length;
    return end - length;
  });
  // The first frame waits for this loop, which runs only once. Calls in it would double its time.
  const kindsAfter = new Uint8Array(256 * (alignment + 1)).map((_, at) =>
    kindAfter(at >> 8, at & 255),
  );
  const whole = packed.slice();
  for (let at = 0, kind = instructions; at < end; at++) {
    const byte = packed[(next[kind % streamCount] as number)++] as number;
    whole[at] = byte;
    kind = kindsAfter[(kind << 8) | byte] as number;
  }
  return whole;
}
