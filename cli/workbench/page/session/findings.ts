import type { Finding, Fix } from '../../../../engine/compiler/finding.ts';
import { ask } from '../ask.ts';
import { signal } from '../signal.ts';
import type { Files } from './files.ts';
import { coalesced } from './latest.ts';
import { rangeOf } from './offsets.ts';

const TYPING_PAUSE_MS = 300;

export interface Report {
  findings: Finding[];
  /** What they were found in. */
  texts: Readonly<Record<string, string>>;
}

export const draftTexts = (files: Files): Record<string, string> =>
  Object.fromEntries([...files.drafts.get()].flatMap(([file, { text }]) => (text === null ? [] : [[file, text]])));

/** Lint's findings, for the files as the page has them. */
export class Findings {
  readonly report = signal<Report>({ findings: [], texts: {} });
  private readonly files: Files;

  constructor(files: Files, onFault: (error: unknown) => void) {
    this.files = files;
    let revision = 0;
    const lint = coalesced(async () => {
      const texts = files.texts.get();
      const folder = files.folder.get();
      const isBeingWritten = [...files.drafts.get().values()].some(({ isUnsaved }) => !isUnsaved);
      if (isBeingWritten || (texts === this.report.get().texts && folder.revision === revision)) return;
      const findings = await ask('lint', { drafts: draftTexts(files) });
      revision = folder.revision;
      this.report.set({ findings, texts });
    }, onFault);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const lintSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(lint, files.unsaved().length > 0 ? TYPING_PAUSE_MS : 0);
    };
    files.drafts.subscribe(lintSoon);
    files.folder.subscribe(lintSoon);
  }

  /** Makes a fix and saves it. Throws if a line that it changes is no longer as lint saw it. */
  fix({ title, edits }: Fix, linted: Report['texts']): Promise<boolean> {
    const texts = new Map<string, string>();
    for (const edit of edits.toSorted((a, b) => b.line - a.line || b.column - a.column)) {
      const now = this.files.texts.get()[edit.file] ?? '';
      const lineIn = (text = ''): string | undefined => text.split('\n')[edit.line - 1];
      if (lineIn(now) !== lineIn(linted[edit.file]))
        throw new Error('That line has changed since. Try again once it has been checked.');
      const text = texts.get(edit.file) ?? now;
      const { from, to } = rangeOf(text, edit);
      texts.set(edit.file, text.slice(0, from) + edit.text.replace(/\r\n?/g, '\n') + text.slice(to));
    }
    return this.files.change(
      title,
      Array.from(texts, ([file, text]) => ({ file, text })),
    );
  }
}
