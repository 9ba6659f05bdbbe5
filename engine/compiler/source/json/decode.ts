export interface Decoded {
  /** Without its byte-order mark. */
  text: string;
  /** Where in `text` the first bytes stand that are no character. */
  invalidAt?: number;
}

const REPLACEMENT = '\uFFFD';
const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/** JSON begins with an ASCII character, so a zero byte gives away UTF-16 even without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** Reads UTF-8, or UTF-16 as Notepad and PowerShell save it. */
export function decode(content: Uint8Array | string): Decoded {
  if (typeof content === 'string') return { text: content.replace(/^\uFEFF+/, '') };
  const encoding = encodingOf(content);
  try {
    return decode((encoding === 'utf-8' ? UTF_8 : new TextDecoder(encoding, { fatal: true })).decode(content));
  } catch {
    const { text } = decode(new TextDecoder(encoding).decode(content));
    return { text, invalidAt: Math.max(0, text.indexOf(REPLACEMENT)) };
  }
}

/** Other text in the form that `content` has: its encoding, and its byte-order mark if it has one. */
export function reencode(content: Uint8Array | string, text: string): Uint8Array | string {
  const old = decode(content).text;
  if (typeof content === 'string') return content.slice(0, content.length - old.length) + text;
  const encoding = encodingOf(content);
  const mark = content.subarray(0, content.length - encode(old, encoding).length);
  const body = encode(text, encoding);
  const bytes = new Uint8Array(mark.length + body.length);
  bytes.set(mark);
  bytes.set(body, mark.length);
  return bytes;
}

function encode(text: string, encoding: string): Uint8Array {
  if (encoding === 'utf-8') return new TextEncoder().encode(text);
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}
