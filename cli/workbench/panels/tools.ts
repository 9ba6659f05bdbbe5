import { worldAt } from '../../../engine/explain/moment.ts';
import type { Source, Topic } from '../../../engine/explain/why/reason.ts';
import { messageOf } from '../../report/explain-error.ts';
import { ask } from '../page/ask.ts';
import type { Workbench } from '../page/contract.ts';
import { type Signal, signal } from '../page/signal.ts';
import type { Progress } from '../probe/suite.ts';
import { watchScenarios } from './scenarios/watch.ts';
import { Trials } from './try/trials.ts';

export type WhyPage = 'Why' | 'Answers' | 'Values' | 'Calls' | 'History';

/** What the panels share, and what outlasts each one's being on show. */
export class Tools {
  readonly workbench: Workbench;
  readonly trials: Trials;
  readonly progress: Signal<Progress | null>;
  /** `null` stands for the screen on show. */
  readonly topic = signal<Topic | null>(null);
  readonly whyPage = signal<WhyPage>('Why');
  readonly title = signal('');
  /** The file that the last recording was saved as. */
  readonly recorded = signal<string | null>(null);

  constructor(workbench: Workbench) {
    this.workbench = workbench;
    this.trials = new Trials(workbench);
    this.progress = watchScenarios(workbench, this.fail);
    this.followAttention();
  }

  readonly fail = (error: unknown): void => this.workbench.notify(messageOf(error), 'error');

  readonly askWhy = (topic: Topic): void => {
    this.topic.set(topic);
    this.whyPage.set('Why');
    this.workbench.showPanel('why');
  };

  readonly openSource = ({ block, path }: Source): void => {
    const within = block === undefined ? [] : this.workbench.build.get().blockPaths[block];
    if (!within) return this.workbench.notify('That block is no longer in the journey.', 'error');
    ask('locate', { path: [...within, ...path] }).then(
      (position) => (position ? this.workbench.open(position) : this.fail('The journey has errors to fix first.')),
      this.fail,
    );
  };

  /** The question follows whatever was last chosen in the outline or the preview, until the screen changes. */
  private followAttention(): void {
    const { preview, selection, build } = this.workbench;
    let surface = '';
    preview.visit.subscribe(() => {
      const { screen = '', dialogs = [] } = preview.visit.get()?.state ?? {};
      if (surface !== (dialogs.at(-1) ?? screen)) this.topic.set(null);
      surface = dialogs.at(-1) ?? screen;
    });
    preview.picked.subscribe(() => {
      const { key, step } = preview.picked.get() ?? {};
      if (key !== undefined && step === surface) this.topic.set({ kind: 'block', key });
    });
    selection.subscribe(() => {
      const path = selection.get() ?? [];
      const [map, id] = path;
      const topic = this.topic.get();
      const ids = Object.entries(build.get().blockPaths).flatMap(([each, at]) =>
        at.join() === path.join() ? each : [],
      );
      if (topic?.kind === 'block' && ids.includes(topic.key.split('@')[0] ?? '')) return;
      // A part's block stands wherever the part is used.
      const visit = preview.visit.get();
      const blocks = visit && worldAt(visit, visit.state).outline.blocks;
      const key = ids.find((each) => blocks?.get(each)?.step.screen.id === surface) ?? ids[0];
      if (key !== undefined) this.topic.set({ kind: 'block', key });
      else if (path.length === 2 && (map === 'screens' || map === 'dialogs'))
        this.topic.set({ kind: 'screen', id: String(id) });
    });
  }
}

export interface PanelProps {
  tools: Tools;
}
