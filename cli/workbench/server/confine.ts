import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from './refusal.ts';

const TEXT_FILE = /\.(json|css|md|txt|svg)$/i;
const CODE_FOLDERS = ['backend', 'node_modules'];

/** Windows drops a final dot or space, reads a colon as a drive or a stream, and has short names such as `BACKEN~1`. */
const ODD_SEGMENT = /^$|^\.|[. ]$|[\\:\p{Cc}]|~\d/u;

/** Whether a name from the journey's folder, with `/` between its parts, is neither hidden, outside, nor code. */
export function isInView(name: string): boolean {
  const segments = name.split('/');
  return (
    !segments.some((segment) => ODD_SEGMENT.test(segment)) && !CODE_FOLDERS.includes(segments[0]?.toLowerCase() ?? '')
  );
}

export const isEditable = (name: string): boolean => isInView(name) && TEXT_FILE.test(name);

/** The absolute path of a file that may be written. It need not exist, but nothing on the way to it may be a link. */
export function writablePath(root: string, name: string): string {
  if (!isEditable(name)) {
    throw new Refusal(`"${name}" is not one of the journey's own text files, so the workbench leaves it alone.`, 403);
  }
  let path = root;
  for (const segment of name.split('/')) {
    path = join(path, segment);
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw new Refusal(`"${name}" is reached through a link, which the workbench does not follow.`, 403);
    }
  }
  return path;
}
