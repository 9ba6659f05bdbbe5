import { decode } from '../../../engine/compiler/source/json/decode.ts';
import { hashOf, inFormOf, plainText } from './file-text.ts';
import { Refusal } from './refusal.ts';
import { bytesOnDisk, isSameContent, type Swap, writeFiles } from './write-files.ts';

const MAX_STEPS = 200;

export interface Change {
  file: string;
  /** With `\n` between its lines. `null` removes the file. */
  text: string | null;
  /** The hash of the content that the text was made from, or `null` for a file that was not there. */
  base: string | null;
  /** For a new file: the one whose encoding and line ends it takes. */
  like?: string;
}

/** A file that is not what a change was made from. `theirs` and `hash` are of what is on disk now. */
export interface Conflict {
  file: string;
  mine: string | null;
  theirs: string | null;
  hash: string | null;
}

/** With any conflict, nothing was written. */
export interface Written {
  conflicts: Conflict[];
}

/** By file: the hash of what the user has seen on disk, and agreed to lose. */
export type Overwrite = Readonly<Record<string, string | null>>;

interface Step {
  label: string;
  swaps: Swap[];
}

/** The only way to the disk. It remembers each write, so that it can be undone. */
export class Writer {
  private readonly root: string;
  private readonly steps = { undo: [] as Step[], redo: [] as Step[] };

  constructor(root: string) {
    this.root = root;
  }

  /** What Undo and Redo would do next. */
  labels(): { undo: string | null; redo: string | null } {
    return { undo: this.steps.undo.at(-1)?.label ?? null, redo: this.steps.redo.at(-1)?.label ?? null };
  }

  /** Makes all of the changes or none. `label` says what they are, as in "Add a question". */
  write(label: string, changes: readonly Change[]): Written {
    const found = changes.map((change) => ({ ...change, before: bytesOnDisk(this.root, change.file) }));
    const conflicts = found
      .filter(({ before, base }) => (before && hashOf(before)) !== base)
      .map(({ file, text, before }) => conflictOf(file, text, before));
    if (conflicts.length > 0) return { conflicts };

    const swaps = found
      .map(({ file, text, before, like }) => {
        const model = before ?? (like === undefined ? null : bytesOnDisk(this.root, like));
        return { file, before, after: text === null ? null : encoded(file, text, model) };
      })
      .filter(({ before, after }) => !isSameContent(before, after));
    if (swaps.length === 0) return { conflicts };
    writeFiles(this.root, swaps);
    this.steps.undo = [...this.steps.undo.slice(1 - MAX_STEPS), { label, swaps }];
    this.steps.redo = [];
    return { conflicts };
  }

  travel(way: 'undo' | 'redo', overwrite: Overwrite = {}): Written {
    const step = this.steps[way].at(-1);
    if (!step) throw new Refusal(`There is nothing to ${way}.`);
    const swaps = step.swaps.map(({ file, before, after }) => ({
      file,
      expected: after,
      before: bytesOnDisk(this.root, file),
      after: before,
    }));
    const conflicts = swaps
      .filter(({ before, expected }) => !isSameContent(before, expected))
      .map(({ file, before, after }) => conflictOf(file, after && plainText(after), before));
    if (conflicts.some(({ file, hash }) => overwrite[file] !== hash)) return { conflicts };
    writeFiles(this.root, swaps);
    this.steps[way].pop();
    this.steps[way === 'undo' ? 'redo' : 'undo'].push({ label: step.label, swaps });
    return { conflicts: [] };
  }
}

function conflictOf(file: string, mine: string | null, onDisk: Uint8Array | null): Conflict {
  return { file, mine, theirs: onDisk && plainText(onDisk), hash: onDisk && hashOf(onDisk) };
}

function encoded(file: string, text: string, model: Uint8Array | null): Uint8Array {
  if (model === null) return Buffer.from(text);
  if (decode(model).invalidAt !== undefined && text.includes('\uFFFD')) {
    throw new Refusal(`"${file}" is not saved as UTF-8. Retype each character that shows as \uFFFD, and then save it.`);
  }
  return inFormOf(model, text);
}
