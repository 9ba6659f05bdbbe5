import type { JsonObject } from '../json.ts';
import { print } from './values.ts';

const ANY_BASE = 'https://base.invalid/';

function splitAt(text: string, mark: string): [before: string, from: string] {
  const at = text.indexOf(mark);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at)];
}

/** The rest of the address stays as it was written, so a relative one stays relative. */
export function withQuery(url: string, parameters: JsonObject): string {
  const printed = Object.entries(parameters).map(([name, value]): [string, string] => [name, print(value)]);
  const added = new URLSearchParams(printed.filter(([, text]) => text !== ''));
  const encoded = added.toString().replaceAll('+', '%20');
  if (encoded === '') return url;
  const [page, fragment] = splitAt(url, '#');
  const [path, query] = splitAt(page, '?');
  const kept = query
    .slice(1)
    .split('&')
    .filter((pair) => [...new URLSearchParams(pair).keys()].some((name) => !added.has(name)));
  return `${path}?${[...kept, encoded].join('&')}${fragment}`;
}

export function pathOf(url: string): string | null {
  try {
    return url === '' ? null : new URL(url, ANY_BASE).pathname;
  } catch {
    return null;
  }
}
