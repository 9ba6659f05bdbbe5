import type { JourneyFiles } from '../compiler/index.ts';
import { code, sentence } from './markdown.ts';
import type { Change } from './tell/remark.ts';

/** What reaches a visitor without passing through the compiler. */
const SERVED = ['theme.css', 'assets', 'backend'];
const MAX_DEPTH = 16;

function filesUnder(files: JourneyFiles, path: string, depth = 0): string[] {
  if (files.size(path) !== undefined) return [path];
  const names = depth < MAX_DEPTH ? files.list(path).filter((name) => !/^(\.|node_modules$)/.test(name)) : [];
  return names.flatMap((name) => filesUnder(files, `${path}/${name}`, depth + 1));
}

/** A checkout may change the line ends of a text. */
function contentOf(files: JourneyFiles, path: string): string | undefined {
  const content = files.read(path);
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const text = bytes && new TextDecoder('latin1').decode(bytes);
  return text?.includes('\0') ? text : text?.replaceAll('\r\n', '\n');
}

export function fileChanges(before: JourneyFiles, after: JourneyFiles): Change[] {
  const paths = new Set([before, after].flatMap((files) => SERVED.flatMap((path) => filesUnder(files, path))));
  return [...paths].sort().flatMap((id): Change[] => {
    const [was, is] = [contentOf(before, id), contentOf(after, id)];
    const kind = was === undefined ? 'added' : is === undefined ? 'removed' : 'changed';
    return was === is
      ? []
      : [{ topic: 'files', kind, text: sentence(`${code(id)}: ${kind}`), subjects: [{ kind: 'file', id }] }];
  });
}
