import { isList, type Json, member } from '../expression/json.ts';
import type { DialogView } from '../runtime/index.ts';
import type { FieldPlace } from '../runtime/model/places.ts';
import { currentScreen } from '../runtime/model/way.ts';
import type { LookupField } from '../runtime/program/blocks.ts';
import { wordingIn } from '../runtime/wording.ts';
import { blocksOf, controlsOf, labelled } from '../scenario/page.ts';
import type { Act } from '../scenario/steps.ts';
import { isResting, pressablesIn, submitButtonsIn } from './controls.ts';
import type { DialogMet } from './dialog-ways.ts';
import { Filler } from './filler.ts';
import type { Ground } from './ground.ts';
import { INPUT, type Plan } from './plan.ts';
import type { Rehearsal } from './rehearsal.ts';
import { isFailing, replyTo } from './serving.ts';

const MAX_RETRIES = 12;
const MAX_TURNS = 2000;
/** A dialog that comes back more often than this on one screen is in the way for good. */
const MAX_DISMISSALS = 4;

/** A detour is a label to press, a path to open, a time to wait, or this. */
export const WAIT = null;

/** Is told what a pilot comes across. */
export interface Lookout {
  meet: (place: FieldPlace) => void;
  look: () => void;
}

export type Passage = 'moved' | 'ended' | 'stuck';

/** Takes a visit through one screen after another, by a plan. */
export class Pilot {
  plan: Plan;
  /** What has been looked up in the plan. Any plan that agrees on these makes the same visit so far. */
  consulted = new Map<string, Json | undefined>();
  /** By the key of a list of detours: how many have been taken. */
  detoured: Readonly<Record<string, number>> = {};
  readonly dialogsMet = new Map<string, DialogMet>();
  private readonly filler: Filler;
  private readonly ground: Ground;
  private readonly rehearsal: Rehearsal;
  private readonly lookout: Lookout;

  constructor(ground: Ground, rehearsal: Rehearsal, lookout: Lookout, plan: Plan) {
    this.ground = ground;
    this.rehearsal = rehearsal;
    this.lookout = lookout;
    this.plan = plan;
    this.filler = new Filler(ground, rehearsal, {
      take: (step) => this.take(step),
      planned: (key) => this.planned(key),
      meet: (place) => lookout.meet(place),
    });
    rehearsal.serve = (call) => replyTo(call, ground, rehearsal, (key) => this.planned(key));
  }

  planned(key: string): Json | undefined {
    this.consulted.set(key, this.plan[key]);
    return this.plan[key];
  }

  /** Takes a step, and waits for whatever it set off. A timer that `onEnter` set is left running. */
  take(step: Act): void {
    this.rehearsal.take(step);
    this.rehearsal.waitWhileBusy();
  }

  /** Says whether the detour is on offer here. */
  detour(detour: Json): boolean {
    const { view, awaited } = this.rehearsal;
    const [label, path, ms] = [member(detour, 'press'), member(detour, 'open'), member(detour, 'wait')];
    if (typeof path === 'string') this.take({ open: path });
    else if (typeof ms === 'number') this.take({ wait: ms });
    else if (detour === WAIT && awaited[0]) this.take({ wait: awaited[0].ms });
    else if (typeof label === 'string' && labelled(controlsOf(view), label).length > 0) this.take({ press: label });
    else return false;
    return true;
  }

  /** Fills in the current screen, and any dialog that opens, and submits it. The lookups in `again` are answered even if they have been. */
  pass(again: (place: FieldPlace<LookupField>) => boolean = () => false, only?: 'dialogs'): Passage {
    const { rehearsal } = this;
    const { screen, view } = rehearsal;
    const filled = new Map<string, number>();
    const submitted = new Set<string>();
    const dismissals = new Map<string, number>();
    let retries = 0;
    for (let turn = 0; turn < MAX_TURNS; turn++) {
      if (rehearsal.left !== null) return 'ended';
      if (rehearsal.screen !== screen) return 'moved';
      this.lookout.look();
      const last = rehearsal.at.requests.at(-1);
      const mayRetry = last !== undefined && isFailing(last.reply) && retries < MAX_RETRIES;
      const dialog = view.dialogs().at(-1);
      if (dialog) this.meetDialog(dialog.id);
      else if (only) break;
      if (this.takeDetour(INPUT.early(dialog?.id ?? screen))) continue;
      if (mayRetry && view.notice()?.canRetry) {
        retries += 1;
        this.take({ press: wordingIn(this.rehearsal.view.language()).controls.retry });
        continue;
      }
      if (dialog) {
        if (this.filler.fillNext(dialog.id, filled, again)) submitted.delete(dialog.id);
        else if (!this.goOnIn(dialog, submitted, dismissals)) break;
        continue;
      }
      const section = blocksOf(view, 'in sight').find((block) => block.type === 'section' && !block.isComplete);
      const step = section?.type === 'section' ? section.step : screen;
      const submit = section || view.screen().submitLabel !== null ? { submit: true as const } : this.submitButton();
      if (section?.type === 'section' && !section.isExpanded && !submitted.has(`open ${step}`)) {
        submitted.add(`open ${step}`);
        this.take({ press: section.title });
      } else if (this.filler.fillNext(step, filled, again)) {
        submitted.clear();
      } else if (!section && this.takeDetour(INPUT.late(screen))) {
        continue;
      } else if (submit && !submitted.has(step)) {
        submitted.add(step);
        const before = rehearsal.at.requests.length;
        this.take(submit);
        const hasFailed = rehearsal.at.requests.slice(before).some(({ reply }) => isFailing(reply));
        if (hasFailed && retries++ < MAX_RETRIES) submitted.delete(step);
      } else {
        break;
      }
    }
    return currentScreen(rehearsal.world).screen.next.length > 0 && !isResting(rehearsal.world, view)
      ? 'stuck'
      : 'ended';
  }

  private submitButton(): Act | undefined {
    const [press] = submitButtonsIn(this.rehearsal.world, this.rehearsal.view);
    return press === undefined ? undefined : { press };
  }

  private meetDialog(id: string): void {
    const met = this.dialogsMet.get(id) ?? { labels: new Set() };
    for (const { label } of pressablesIn(this.rehearsal.world, this.rehearsal.view)) met.labels.add(label);
    this.dialogsMet.set(id, met);
  }

  /** Submits a dialog that is filled in, or else dismisses it. Says whether there was anything left to do. */
  private goOnIn({ id, submitLabel }: DialogView, submitted: Set<string>, dismissals: Map<string, number>): boolean {
    if (this.takeDetour(INPUT.late(id))) return true;
    const times = dismissals.get(id) ?? 0;
    if (times >= MAX_DISMISSALS) return false;
    // What the dialog came in the way of may go through now.
    if (times === 0) submitted.delete(this.rehearsal.screen);
    if (submitLabel !== null && !submitted.has(id)) {
      submitted.add(id);
      this.take({ submit: true });
    } else {
      const met = this.dialogsMet.get(id);
      if (met && submitLabel !== null) met.refusedAt ??= this.rehearsal.at;
      dismissals.set(id, times + 1);
      this.take({ press: wordingIn(this.rehearsal.view.language()).controls.close });
    }
    return true;
  }

  private takeDetour(key: string): boolean {
    const detours = this.planned(key);
    const taken = this.detoured[key] ?? 0;
    if (!isList(detours) || taken >= detours.length || !this.detour(detours[taken] ?? null)) return false;
    this.detoured = { ...this.detoured, [key]: taken + 1 };
    return true;
  }
}
