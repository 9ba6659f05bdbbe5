import { createContext, use, useMemo } from 'react';
import { filesFrom } from '../../../../engine/compiler/source/files.ts';
import { OWN } from '../../addresses.ts';
import type { BlockType } from '../../edits/block-types.ts';
import { Texts } from '../../edits/texts.ts';
import type { BuildSummary } from '../../server/routes.ts';
import type { Change, Conflict } from '../../server/writer.ts';
import { ask } from '../ask.ts';
import type { Workbench } from '../contract.ts';
import { signal, useSignal } from '../signal.ts';
import { Files, type Verdict } from './files.ts';
import { Findings } from './findings.ts';
import { coalesced } from './latest.ts';
import { Navigation } from './navigation.ts';
import { PreviewLink } from './preview.ts';
import { Source } from './source.ts';

export interface Message {
  text: string;
  tone: 'info' | 'error';
  offersUndo?: boolean;
}

export const messageOf = (error: unknown): string =>
  typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);

/** Everything that one page of the workbench holds. */
export class Session implements Workbench {
  readonly message = signal<Message | null>(null);
  readonly notify = (text: string, tone: Message['tone'] = 'info'): void => this.message.set({ text, tone });
  readonly complain = (error: unknown): void => this.notify(messageOf(error), 'error');
  /** Files that have changed on disk under a change of the user's, who has yet to choose. */
  readonly dispute = signal<{ conflicts: Conflict[]; settle: (verdict: Verdict) => void } | null>(null);
  readonly files = new Files(async (conflicts) => {
    const verdict = await new Promise<Verdict>((settle) => this.dispute.set({ conflicts, settle }));
    this.dispute.set(null);
    return verdict;
  });
  readonly folder = this.files.folder;
  readonly findings = new Findings(this.files, this.complain);
  readonly navigation = new Navigation(this.files);
  readonly selection = this.navigation.selection;
  readonly preview = new PreviewLink();
  readonly build = signal<BuildSummary>({ id: null, errors: [], blockPaths: {} });
  readonly isBuilding = signal(true);
  readonly isConnected = signal(true);
  readonly panel = signal('findings');
  readonly dock = signal<'closed' | 'open' | 'full'>('open');
  /** Whether the editor goes to what is clicked in the preview. */
  readonly follows = signal(true);
  /** The editor's own Undo and Redo, which say whether there was any typing to take back or put back. */
  typing: ((way: 'undo' | 'redo') => boolean) | undefined;
  goTo: Workbench['goTo'];
  blockTypes: BlockType[] = [];

  readonly open: Workbench['open'] = (place) => {
    if (this.dock.get() === 'full') this.dock.set('open');
    this.navigation.openJson(place);
  };

  readonly showPanel = (id: string): void => {
    this.panel.set(id);
    if (this.dock.get() === 'closed') this.dock.set('open');
  };

  readonly write = (label: string, changes: Change[]): Promise<boolean> =>
    this.attempt(() => this.files.change(label, changes));

  /** Makes a form's edit, and says whether it could be made. It shows at once, and is then saved. */
  edit(label: string, change: (texts: Texts) => void): boolean {
    try {
      this.editOrThrow(label, change);
      return true;
    } catch (error) {
      this.complain(error);
      return false;
    }
  }

  editOrThrow(label: string, change: (texts: Texts) => void): void {
    const texts = new Texts(filesFrom(this.files.texts.get()));
    change(texts);
    const changes = Array.from(texts.changes(), ([file, text]) => ({ file, text, like: texts.originOf(file) }));
    if (changes.length > 0) void this.attempt(() => this.files.change(label, changes));
  }

  /** Says what has just been done, and offers to undo it. */
  tell(text: string): void {
    this.message.set({ text, tone: 'info', offersUndo: true });
  }

  save(): void {
    void this.attempt(() => this.files.save());
  }

  /** Unsaved typing comes first, and then each save and each form's edit in turn. */
  travel(way: 'undo' | 'redo'): void {
    if (this.typing?.(way)) return;
    this.files.travel(way).then((label) => {
      if (label !== null) this.notify(`${way === 'undo' ? 'Undone' : 'Redone'}: ${label}`);
    }, this.complain);
  }

  async attempt(job: () => Promise<boolean>): Promise<boolean> {
    try {
      return await job();
    } catch (error) {
      this.complain(error);
      return false;
    }
  }

  /** Reads the folder, and from then on keeps up with it. */
  async start(): Promise<void> {
    [this.blockTypes] = await Promise.all([ask('blockTypes', {}), this.files.refresh()]);
    this.navigation.selectStart();
    // After another change, its Undo would take back something else.
    this.files.texts.subscribe(() => this.message.get()?.offersUndo && this.message.set(null));
    this.folder.subscribe(() => queueMicrotask(() => this.navigation.settle()));

    const rebuild = coalesced(async () => {
      this.isBuilding.set(true);
      try {
        const build = await ask('build', {});
        this.build.set(build);
        if (build.id !== null && build.id !== this.preview.visit.get()?.buildId) await this.preview.load();
      } finally {
        this.isBuilding.set(false);
      }
    }, this.complain);
    this.folder.subscribe(rebuild);
    this.preview.player.subscribe(rebuild);

    const refresh = coalesced(() => this.files.refresh(), this.complain);
    const changes = new EventSource(`${OWN}/changes`);
    changes.addEventListener('error', () => this.isConnected.set(false));
    changes.addEventListener('message', () => {
      this.isConnected.set(true);
      refresh();
    });
  }
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('This can only be drawn inside the workbench.');
  return session;
}

export function useSource(): Source {
  const texts = useSignal(useSession().files.texts);
  return useMemo(() => new Source(texts), [texts]);
}
