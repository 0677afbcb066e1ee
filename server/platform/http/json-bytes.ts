import type { Steps } from '#shared/core/steps.ts';

/** Down to one product of a catalogue, or one item of a feed. */
const STEPPED_DEPTH = 2;
const PIECE_LENGTH = 64 * 1024;

const isPlain = (value: unknown): value is object =>
  typeof value === 'object' &&
  value !== null &&
  Object.getPrototypeOf(value) === Object.prototype &&
  !('toJSON' in value);

/** What `JSON.stringify` gives, in UTF-8. In one go, a full catalogue would take tens of milliseconds. */
export function* jsonBytes(whole: unknown): Steps<Buffer> {
  const pieces: Buffer[] = [];
  let text = '';

  /** False, with nothing written, for what JSON has no form for. */
  function* write(prefix: string, value: unknown, depth: number): Steps<boolean> {
    if (depth < STEPPED_DEPTH && Array.isArray(value)) {
      text += `${prefix}[`;
      for (const [place, each] of value.entries()) {
        const comma = place > 0 ? ',' : '';
        if (!(yield* write(comma, each, depth + 1))) text += `${comma}null`;
      }
      text += ']';
    } else if (depth < STEPPED_DEPTH && isPlain(value)) {
      text += `${prefix}{`;
      let comma = '';
      for (const [key, each] of Object.entries(value))
        if (yield* write(`${comma}${JSON.stringify(key)}:`, each, depth + 1)) comma = ',';
      text += '}';
    } else {
      const json: string | undefined = JSON.stringify(value);
      if (json === undefined) return false;
      text += prefix + json;
    }
    if (text.length >= PIECE_LENGTH) {
      pieces.push(Buffer.from(text));
      text = '';
      yield;
    }
    return true;
  }

  yield* write('', whole, 0);
  return Buffer.concat([...pieces, Buffer.from(text)]);
}
