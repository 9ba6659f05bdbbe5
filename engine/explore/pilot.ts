import { print } from '../expression/evaluate/index.ts';
import { isList, isSame, type Json, member } from '../expression/json.ts';
import { faultOf } from '../runtime/fields/validity.ts';
import { fullName, liveValue } from '../runtime/model/answers.ts';
import { type FieldPlace, isPlaceOf } from '../runtime/model/places.ts';
import { entryOf, rowIds, shownFields } from '../runtime/model/shown.ts';
import { isComplete, isLocked } from '../runtime/model/steps.ts';
import { currentScreen } from '../runtime/model/way.ts';
import type { LookupField, RepeatField } from '../runtime/program/blocks.ts';
import { WORDING } from '../runtime/wording.ts';
import { blocksOf, controlsOf } from '../scenario/page.ts';
import type { Act } from '../scenario/steps.ts';
import type { Ground } from './ground.ts';
import { answerKey, asWritten, INPUT, type Plan, TAKE } from './plan.ts';
import type { Rehearsal } from './rehearsal.ts';
import { seemsValid } from './samples/answers.ts';
import { isFailing, replyTo } from './serving.ts';

const MAX_WAITS = 30;
const MAX_RETRIES = 12;
const MAX_TURNS = 2000;

/** A detour is a label to press, a path to open, or this. */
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
  private readonly ground: Ground;
  private readonly rehearsal: Rehearsal;
  private readonly lookout: Lookout;

  constructor(ground: Ground, rehearsal: Rehearsal, lookout: Lookout, plan: Plan) {
    this.ground = ground;
    this.rehearsal = rehearsal;
    this.lookout = lookout;
    this.plan = plan;
    rehearsal.serve = (call) => replyTo(call, ground, rehearsal, (key) => this.planned(key));
  }

  planned(key: string): Json | undefined {
    this.consulted.set(key, this.plan[key]);
    return this.plan[key];
  }

  /** Takes a step, and waits for whatever it set off. A timer that `onEnter` set is left running. */
  take(step: Act): void {
    const { rehearsal } = this;
    rehearsal.take(step);
    for (let waits = 0; waits < MAX_WAITS; waits++) {
      const [timer] = rehearsal.at.timers;
      const isBusy =
        rehearsal.view.isLoading() || Object.values(rehearsal.at.state.tasks).some(({ kind }) => kind !== 'enter');
      if (!timer || !isBusy) return;
      rehearsal.take({ wait: timer.ms });
    }
  }

  /** Says whether the detour is on offer here. */
  detour(detour: Json): boolean {
    const { view, at } = this.rehearsal;
    const [label, path] = [member(detour, 'press'), member(detour, 'open')];
    if (typeof path === 'string') this.take({ open: path });
    else if (detour === WAIT && at.timers[0]) this.take({ wait: at.timers[0].ms });
    else if (typeof label === 'string' && controlsOf(view).some((control) => control.label === label))
      this.take({ press: label });
    else return false;
    return true;
  }

  /** Fills in the current screen and submits it. The lookups in `again` are answered even if they have been. */
  pass(again: (place: FieldPlace<LookupField>) => boolean = () => false): Passage {
    const { rehearsal } = this;
    const { screen, view } = rehearsal;
    const filled = new Map<string, number>();
    const submitted = new Set<string>();
    let retries = 0;
    for (let turn = 0; turn < MAX_TURNS; turn++) {
      if (rehearsal.left !== null) return 'ended';
      if (rehearsal.screen !== screen) return 'moved';
      this.lookout.look();
      const last = rehearsal.at.requests.at(-1);
      const mayRetry = last !== undefined && isFailing(last.reply) && retries < MAX_RETRIES;
      if (this.takeDetour(INPUT.early(screen))) continue;
      if (mayRetry && view.notice()?.canRetry) {
        retries += 1;
        this.take({ press: WORDING.controls.retry });
        continue;
      }
      const section = blocksOf(view, 'in sight').find((block) => block.type === 'section' && !block.isComplete);
      const step = section?.type === 'section' ? section.step : screen;
      if (section?.type === 'section' && !section.isExpanded && !submitted.has(`open ${step}`)) {
        submitted.add(`open ${step}`);
        this.take({ press: section.title });
      } else if (this.fillNext(step, filled, again)) {
        submitted.clear();
      } else if (!section && this.takeDetour(INPUT.late(screen))) {
        continue;
      } else if ((section ?? view.screen().submitLabel) !== null && !submitted.has(step)) {
        submitted.add(step);
        const before = rehearsal.at.requests.length;
        this.take({ submit: true });
        const hasFailed = rehearsal.at.requests.slice(before).some(({ reply }) => isFailing(reply));
        if (hasFailed && retries++ < MAX_RETRIES) submitted.delete(step);
      } else {
        break;
      }
    }
    return currentScreen(rehearsal.world).screen.next.length > 0 ? 'stuck' : 'ended';
  }

  private takeDetour(key: string): boolean {
    const detours = this.planned(key);
    const taken = this.detoured[key] ?? 0;
    if (!isList(detours) || taken >= detours.length || !this.detour(detours[taken] ?? null)) return false;
    this.detoured = { ...this.detoured, [key]: taken + 1 };
    return true;
  }

  /** Answers the first field that needs it: as planned the first time, and once more if that leaves it at fault. */
  private fillNext(
    step: string,
    filled: Map<string, number>,
    again: (place: FieldPlace<LookupField>) => boolean,
  ): boolean {
    const { world, at } = this.rehearsal;
    for (const place of shownFields(world, currentScreen(world))) {
      const times = filled.get(place.key) ?? 0;
      const section = world.places.ofStep(place.info.step);
      const isAhead =
        section && section.info.step.id !== step && (isLocked(world, section) || !isComplete(world, section.info.step));
      if (times >= 2 || isAhead) continue;
      const isFaulty = faultOf(world, place) !== null;
      if (times > 0 && !isFaulty) continue;
      filled.set(place.key, times + 1);
      if (times === 0) this.lookout.meet(place);
      const planned = this.planned(answerKey(world, place));
      if (isPlaceOf(place, 'repeat')) this.setRows(place, planned);
      else if (!isPlaceOf(place, 'lookup')) this.enter(place, times === 0 ? planned : undefined, isFaulty);
      else if (
        isFaulty ||
        again(place) ||
        (!entryOf(world, place) && (planned !== undefined || liveValue(world, place) === null))
      )
        this.lookUp(place, planned);
      if (this.rehearsal.at !== at) return true;
    }
    return false;
  }

  private answer(place: FieldPlace, value: Json): void {
    const name = fullName(this.rehearsal.world, place);
    this.ground.noteAnswer(name, value ?? '');
    this.take({ answer: { [name]: asWritten(value ?? '') } });
  }

  private enter(place: FieldPlace, planned: Json | undefined, isFaulty: boolean): void {
    const { world } = this.rehearsal;
    const { block } = place;
    const live = liveValue(world, place);
    const samples = this.ground.answers.of(world, place);
    const isOffered = (value: Json): boolean =>
      samples.some((each) => isSame(each, block.type === 'checkboxes' ? [value] : value));
    const canEnter =
      planned === null ||
      !('options' in block) ||
      (block.type === 'checkboxes' && isList(planned) ? planned : [planned ?? null]).every(isOffered);
    const isUntouched =
      !entryOf(world, place) &&
      (live === null || isSame(live, [])) &&
      world.store.row('secrets', place.key) === undefined;
    let value = canEnter ? planned : undefined;
    if (value === undefined && (isFaulty || isUntouched)) {
      // An answer that is refused at least shows why.
      value = samples.find((each) => seemsValid(world, place, each)) ?? (block.optional ? null : samples[0]);
    }
    const isWiped = isFaulty && block.sensitive;
    if (value !== undefined && (isWiped || !isSame(value, live))) this.answer(place, value);
  }

  private lookUp(place: FieldPlace<LookupField>, planned: Json | undefined): void {
    const { world, view } = this.rehearsal;
    const wanted = planned ?? this.ground.answers.of(world, place)[0] ?? null;
    const take = Number(member(wanted, 'take'));
    this.answer(place, take === TAKE.nothing ? '' : print(member(wanted, 'text')));
    const field = view.block(place.key);
    if (field?.type !== 'lookup' || take === TAKE.nothing) return;
    const suggestions = field.options.length - place.block.extra.length;
    const option =
      take === TAKE.suggestion && (suggestions > 0 || !field.allowsFreeText)
        ? field.options[0]
        : field.options[suggestions + take];
    if (option) this.answer(place, option.value);
  }

  private setRows(place: FieldPlace<RepeatField>, planned: Json | undefined): void {
    const { rehearsal } = this;
    const rows = rowIds(rehearsal.world, place).length;
    const wanted = typeof planned === 'number' ? planned : Math.max(rows, 1);
    for (let count = rows; count !== wanted; count += Math.sign(wanted - rows)) {
      const field = rehearsal.view.block(place.key);
      if (field?.type !== 'repeat' || (count < wanted ? field.addLabel === null : !field.canRemove)) return;
      if (count > wanted) this.take({ remove: `${field.name}.${count - 1}` });
      else this.addRow(place, field.name, count, field.addLabel ?? '');
    }
  }

  /** Two repeats may have the same label on their buttons, and then the row is added by naming a field in it. */
  private addRow({ block, key }: FieldPlace<RepeatField>, name: string, index: number, label: string): void {
    const event = controlsOf(this.rehearsal.view).find((control) => control.label === label)?.event;
    const field = block.blocks.find((each) => 'name' in each && !each.when && each.type !== 'repeat');
    if (field && 'name' in field && !(event?.type === 'addRow' && event.key === key)) {
      this.take({ answer: { [`${name}.${index}.${field.name.join('.')}`]: '' } });
    } else {
      this.take({ press: label });
    }
  }
}
