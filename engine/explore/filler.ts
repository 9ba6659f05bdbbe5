import { print } from '../expression/evaluate/index.ts';
import { isList, isSame, type Json, member } from '../expression/json.ts';
import { faultOf } from '../runtime/fields/validity.ts';
import { isOptional } from '../runtime/fields/optional.ts';
import { fullName, liveValue } from '../runtime/model/answers.ts';
import { type FieldPlace, isPlaceOf } from '../runtime/model/places.ts';
import { entryOf, rowIds, shownFields } from '../runtime/model/shown.ts';
import { isComplete, isLocked } from '../runtime/model/steps.ts';
import type { LookupField, RepeatField } from '../runtime/program/blocks.ts';
import { controlsOf } from '../scenario/page.ts';
import type { Act } from '../scenario/steps.ts';
import { surfaceOf } from './controls.ts';
import type { Ground } from './ground.ts';
import { answerKey, asWritten, TAKE } from './plan.ts';
import type { Rehearsal } from './rehearsal.ts';
import { seemsValid } from './samples/answers.ts';
import { writtenFiles } from './samples/files.ts';

interface Hands {
  take: (step: Act) => void;
  planned: (key: string) => Json | undefined;
  meet: (place: FieldPlace) => void;
}

/** Answers the fields of the screen or dialog that a pilot is on. */
export class Filler {
  private readonly ground: Ground;
  private readonly rehearsal: Rehearsal;
  private readonly hands: Hands;

  constructor(ground: Ground, rehearsal: Rehearsal, hands: Hands) {
    this.ground = ground;
    this.rehearsal = rehearsal;
    this.hands = hands;
  }

  /** Answers the first field that needs it: as planned the first time, and once more if that leaves it at fault. */
  fillNext(step: string, filled: Map<string, number>, again: (place: FieldPlace<LookupField>) => boolean): boolean {
    const { world, view, at } = this.rehearsal;
    for (const place of shownFields(world, surfaceOf(world, view))) {
      const times = filled.get(place.key) ?? 0;
      const section = world.places.ofStep(place.info.step);
      const isAhead =
        section && section.info.step.id !== step && (isLocked(world, section) || !isComplete(world, section.info.step));
      if (times >= 2 || isAhead) continue;
      const isFaulty = faultOf(world, place) !== null;
      if (times > 0 && !isFaulty) continue;
      filled.set(place.key, times + 1);
      if (times === 0) this.hands.meet(place);
      const planned = this.hands.planned(answerKey(world, place));
      if (isPlaceOf(place, 'repeat')) this.setRows(place, planned);
      else if (isPlaceOf(place, 'botCheck')) {
        if (isFaulty) this.answer(place, true);
      } else if (!isPlaceOf(place, 'lookup')) this.enter(place, times === 0 ? planned : undefined, isFaulty);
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
    this.hands.take({
      answer: { [name]: asWritten(place.block.type === 'file' ? writtenFiles(value) : (value ?? '')) },
    });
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
      (block.type === 'quantities' && isSame(planned, [])) ||
      (block.type === 'checkboxes' && isList(planned) ? planned : [planned ?? null]).every(isOffered);
    const isUntouched =
      !entryOf(world, place) &&
      (live === null || isSame(live, [])) &&
      world.store.row('secrets', place.key) === undefined;
    let value = canEnter ? planned : undefined;
    if (value === undefined && (isFaulty || isUntouched)) {
      // An answer that is refused at least shows why.
      value = samples.find((each) => seemsValid(world, place, each)) ?? (isOptional(world, place) ? null : samples[0]);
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
      if (count > wanted) this.hands.take({ remove: `${field.name}.${count - 1}` });
      else this.addRow(place, field.name, count, field.addLabel ?? '');
    }
  }

  /** Two repeats may have the same label on their buttons, and then the row is added by naming a field in it. */
  private addRow({ block, key }: FieldPlace<RepeatField>, name: string, index: number, label: string): void {
    const event = controlsOf(this.rehearsal.view).find((control) => control.label === label)?.event;
    const field = block.blocks.find((each) => 'name' in each && !each.when && each.type !== 'repeat');
    if (field && 'name' in field && !(event?.type === 'addRow' && event.key === key)) {
      this.hands.take({ answer: { [`${name}.${index}.${field.name.join('.')}`]: '' } });
    } else {
      this.hands.take({ press: label });
    }
  }
}
