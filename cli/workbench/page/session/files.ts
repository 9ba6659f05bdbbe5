import type { Folder } from '../../server/routes.ts';
import type { Change, Conflict } from '../../server/writer.ts';
import { ask } from '../ask.ts';
import { signal } from '../signal.ts';

/** A text that is not on disk yet. */
export interface Draft extends Omit<Change, 'file'> {
  /** False while it is on its way to the disk. */
  isUnsaved: boolean;
}

/** Which version of the files to keep. `neither` leaves things as they are. */
export type Verdict = 'mine' | 'theirs' | 'neither';

const NO_FOLDER: Folder = { name: '', revision: 0, files: {}, history: { undo: null, redo: null }, backendFault: null };

/** The journey's files as the page has them: those on disk, under drafts. Changes show at once, and are written in turn. */
export class Files {
  readonly folder = signal(NO_FOLDER);
  readonly drafts = signal<ReadonlyMap<string, Draft>>(new Map());
  /** Every file's text, drafts included. */
  readonly texts = signal<Readonly<Record<string, string>>>({});
  private readonly judge: (conflicts: Conflict[]) => Promise<Verdict>;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(judge: Files['judge']) {
    this.judge = judge;
  }

  refresh(): Promise<void> {
    return this.inTurn(() => this.read());
  }

  /** Once every change made so far has been written, or given up. */
  async settled(): Promise<void> {
    await this.queue;
  }

  unsaved(): string[] {
    return [...this.drafts.get()].filter(([, { isUnsaved }]) => isUnsaved).map(([file]) => file);
  }

  /** What has been typed into a file. */
  type(file: string, text: string): void {
    const draft = this.drafts.get().get(file);
    const isAsSaved = text === this.folder.get().files[file]?.text && draft?.isUnsaved !== false;
    this.setDrafts([[file, isAsSaved ? undefined : { text, base: this.baseOf(file), isUnsaved: true }]]);
  }

  discard(file: string): void {
    this.setDrafts([[file, undefined]]);
  }

  /** Writes what has been typed into these files, and says whether it is all on disk. */
  async save(files = this.unsaved()): Promise<boolean> {
    const typed = [...this.drafts.get()].filter(([file, { isUnsaved }]) => isUnsaved && files.includes(file));
    const label = `Edit ${typed.length === 1 ? (typed[0]?.[0] ?? '') : `${typed.length} files`}`;
    return typed.length === 0 || this.send(label, typed);
  }

  /** One step of Undo. A change without a `base` was made from the text that the page shows. */
  async change(label: string, changes: (Omit<Change, 'base'> & Partial<Change>)[]): Promise<boolean> {
    const earlier = this.save(changes.map(({ file }) => file));
    const drafts = changes.map(({ file, base = this.baseOf(file), ...rest }): [string, Draft] => [
      file,
      { ...rest, base, isUnsaved: true },
    ]);
    const [, isWritten] = await Promise.all([earlier, this.send(label, drafts)]);
    return isWritten;
  }

  /** Gives the label of the step that it took, if it took one. */
  travel(way: 'undo' | 'redo'): Promise<string | null> {
    return this.inTurn(async () => {
      const label = this.folder.get().history[way];
      if (label === null) return null;
      let { conflicts } = await ask('travel', { way });
      while (conflicts.length > 0 && (await this.judge(conflicts)) === 'mine') {
        const overwrite = Object.fromEntries(conflicts.map(({ file, hash }) => [file, hash]));
        ({ conflicts } = await ask('travel', { way, overwrite }));
      }
      await this.read();
      return conflicts.length === 0 ? label : null;
    });
  }

  private send(label: string, drafts: [string, Draft][]): Promise<boolean> {
    const sent = drafts.map(([file, draft]): [string, Draft] => [file, { ...draft, isUnsaved: false }]);
    this.setDrafts(sent);
    const isLatest = ([file, { text }]: [string, Draft]): boolean => this.drafts.get().get(file)?.text === text;
    return this.inTurn(async () => {
      let verdict: Verdict = 'neither';
      try {
        verdict = await this.write(label, sent);
        await this.read();
        return verdict === 'mine';
      } finally {
        const current = this.drafts.get();
        const settled = verdict === 'theirs' ? sent : sent.filter(isLatest);
        this.setDrafts(
          settled.map(([file]) => {
            const draft = current.get(file);
            return [
              file,
              verdict === 'neither' && typeof draft?.text === 'string' ? { ...draft, isUnsaved: true } : undefined,
            ];
          }),
        );
      }
    });
  }

  private async write(label: string, sent: [string, Draft][]): Promise<Verdict> {
    for (;;) {
      const drafts = this.drafts.get();
      // The user has since chosen the file on disk over an earlier change that this one builds on.
      if (sent.some(([file]) => !drafts.has(file))) return 'theirs';
      const changes = sent.map(([file, { text, like }]) => ({
        file,
        text,
        like,
        base: drafts.get(file)?.base ?? null,
      }));
      const { conflicts, hashes } = await ask('save', { label, changes });
      const verdict = conflicts.length === 0 ? 'mine' : await this.judge(conflicts);
      if (verdict !== 'mine') return verdict;
      this.rebase(conflicts.length === 0 ? Object.entries(hashes) : conflicts.map(({ file, hash }) => [file, hash]));
      if (conflicts.length === 0) return verdict;
    }
  }

  private rebase(hashes: [string, string | null][]): void {
    const drafts = this.drafts.get();
    this.setDrafts(
      hashes.map(([file, base]) => {
        const draft = drafts.get(file);
        return [file, draft && { ...draft, base }];
      }),
    );
  }

  private baseOf(file: string): string | null {
    const draft = this.drafts.get().get(file);
    return draft ? draft.base : (this.folder.get().files[file]?.hash ?? null);
  }

  private async read(): Promise<void> {
    const old = this.folder.get();
    const known = Object.fromEntries(Object.entries(old.files).map(([file, { hash }]) => [file, hash]));
    const news = await ask('folder', { known });
    const files = Object.entries(news.files).map(([file, { text, hash }]) => {
      const kept = old.files[file];
      return [file, text === undefined && kept ? kept : { text: text ?? '', hash }] as const;
    });
    const isSame =
      files.length === Object.keys(known).length && files.every(([file, entry]) => entry === old.files[file]);
    const summary = (folder: object): string => JSON.stringify({ ...folder, files: null });
    if (isSame && summary(news) === summary(old)) return;
    const folder = { ...news, files: Object.fromEntries(files) };
    this.showTexts(folder);
    this.folder.set(folder);
  }

  private setDrafts(changes: [string, Draft | undefined][]): void {
    const drafts = new Map(this.drafts.get());
    for (const [file, draft] of changes) {
      if (draft) drafts.set(file, draft);
      else drafts.delete(file);
    }
    this.drafts.set(drafts);
    this.showTexts(this.folder.get());
  }

  private showTexts({ files }: Folder): void {
    const all = new Map([...Object.entries<{ text: string | null }>(files), ...this.drafts.get()]);
    const texts = [...all].flatMap(([file, { text }]) => (text === null ? [] : [[file, text] as const]));
    const old = this.texts.get();
    const isSame = texts.length === Object.keys(old).length && texts.every(([file, text]) => old[file] === text);
    if (!isSame) this.texts.set(Object.fromEntries(texts));
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
