import type { Path, Position } from '../../../../engine/compiler/finding.ts';
import { isSamePath, MAIN } from '../../edits/places.ts';
import { signal } from '../signal.ts';
import type { Files } from './files.ts';
import { pathAt, type Range, rangeAt, rangeOf } from './offsets.ts';
import { ownerOf, Source } from './source.ts';

/** The keys under which blocks are listed. */
export const BLOCK_LISTS = ['blocks', 'header', 'above', 'aside', 'footer'];

/** The innermost block that a path lies in, or else its screen, dialog or part. */
export function blockPathOf(path: Path): Path | null {
  let block = ownerOf(path);
  while (block && BLOCK_LISTS.includes(String(path[block.length])) && typeof path[block.length + 1] === 'number') {
    block = path.slice(0, block.length + 2);
  }
  return block;
}

/** What the middle of the page shows. */
export class Navigation {
  readonly file = signal(MAIN);
  /** `null` for a file that has no form. */
  readonly selection = signal<Path | null>(null);
  readonly mode = signal<'form' | 'json'>('form');
  /** What the editor is to bring into view. */
  readonly reveal = signal<(Range & { file: string; takesFocus: boolean }) | null>(null);
  private readonly files: Files;

  constructor(files: Files) {
    this.files = files;
  }

  /** Chooses a screen, dialog, part or block, in whichever view is showing. */
  select(whole: Path, { takesFocus = false } = {}): void {
    const { file, path } = this.source().placeOf(whole);
    this.file.set(file);
    this.setSelection(whole);
    this.reveal.set({ file, ...rangeAt(this.textOf(file), path), takesFocus });
  }

  /** Chooses a file, in whichever view is showing if it has both. */
  openFile(file: string): void {
    this.file.set(file);
    this.setSelection(this.source().pathOf({ file, path: [] }));
    this.reveal.set(null);
  }

  openJson(place: Position | { file: string; path?: Path }): void {
    const { file } = place;
    const text = this.textOf(file);
    const range = 'line' in place ? rangeOf(text, place) : rangeAt(text, place.path ?? []);
    this.file.set(file);
    this.noteCursor(range.from + 1);
    this.mode.set('json');
    this.reveal.set({ file, ...range, takesFocus: true });
  }

  setMode(mode: 'form' | 'json'): void {
    const selection = this.selection.get();
    if (selection && mode === 'json') this.select(selection);
    this.mode.set(mode);
  }

  /** The form, and the outline in the preview, follow the editor's cursor. */
  noteCursor(offset: number): void {
    const file = this.file.get();
    const source = this.source();
    const path = source.pathOf({ file, path: file.endsWith('.json') ? pathAt(this.textOf(file), offset) : [] });
    this.setSelection(path && blockPathOf(path));
  }

  selectStart(): void {
    const { main, others } = this.source().screens();
    const [first] = [...main, ...others];
    if (first === undefined) this.openFile(MAIN);
    else this.select(['screens', first]);
  }

  /** After an undo, or a change on disk, what was chosen may be gone. */
  settle(): void {
    const source = this.source();
    const selection = this.selection.get();
    const owner = selection && ownerOf(selection);
    if (!Object.hasOwn(this.files.texts.get(), this.file.get())) this.selectStart();
    else if (owner && this.mode.get() === 'form' && source.at(owner) === null) this.selectStart();
    else if (selection && source.at(selection) === null) this.setSelection(owner);
  }

  private setSelection(path: Path | null): void {
    const old = this.selection.get();
    if (!path || !old || !isSamePath(old, path)) this.selection.set(path);
  }

  private source(): Source {
    return new Source(this.files.texts.get());
  }

  private textOf(file: string): string {
    return this.files.texts.get()[file] ?? '';
  }
}
