import { isList, type Json } from '../../expression/json.ts';
import { faultOf } from '../../runtime/fields/validity.ts';
import { liveValue } from '../../runtime/model/answers.ts';
import { type FieldPlace, isFieldPlace, type Place } from '../../runtime/model/places.ts';
import { holds, textOf, valueOf } from '../../runtime/model/reading.ts';
import { frozenBehind, isShown, rowIds } from '../../runtime/model/shown.ts';
import { isLocked } from '../../runtime/model/steps.ts';
import { isOpen } from '../../runtime/model/way.ts';
import type { World } from '../../runtime/model/world.ts';
import { explainCondition, factOf } from './conditions.ts';
import { blockName, quoted, screenName } from './names.ts';
import type { Setting } from './reads.ts';
import { chaptersOf, type Explanation, type Reason, type Status } from './reason.ts';
import { standingOf } from './standing.ts';
import { completenessOf, faultInWords } from './steps.ts';

/** Of options that come from data, more than this are only counted. */
const MOST_ITEMS = 40;

export function blockStatus(world: World, place: Place): Status {
  const { block, scope } = place;
  if (!isShown(world, place)) return { label: 'Hidden', tone: 'warn' };
  if (block.type === 'section' && isOpen(world, scope.screen) && isLocked(world, place))
    return { label: 'Locked', tone: 'warn' };
  if (block.type === 'button' && !holds(world, block.enabledWhen, scope)) return { label: 'Disabled', tone: 'warn' };
  return { label: 'Shown', tone: 'good' };
}

/** From the outside in. */
const containersOf = ({ parent }: Place): Place[] => (parent ? [...containersOf(parent), parent] : []);

function conditionOf(setting: Setting, { block, scope }: Place): Reason[] {
  return block.when ? [explainCondition({ ...setting, scope }, block.when, { block: block.id, path: ['when'] })] : [];
}

function summaryOf(world: World, place: Place, { label }: Status): string {
  const { block, scope } = place;
  if (frozenBehind(world, scope.screen)) return 'The visit has reached a final screen, so this stays as it was.';
  if (label === 'Locked') return 'A section before it is not complete.';
  if (label === 'Disabled') return 'It is shown, but its condition for being pressed is not true.';
  const around = containersOf(place);
  if (label === 'Shown') {
    if (block.when) return 'Its condition is true.';
    const isConditional = around.some((each) => each.block.when);
    return isConditional ? 'It has no condition of its own, and all around it is shown.' : 'It has no condition.';
  }
  const hider = around.find((each) => !isShown(world, each));
  if (hider) return `It is inside ${quoted(blockName(world, hider))}, which is hidden.`;
  if (!holds(world, block.when, scope)) return 'Its condition is not true.';
  return block.type === 'countdown' ? 'Its time has run out.' : 'Its row is no longer there.';
}

function optionsOf(setting: Setting, { block }: Place): Reason[] {
  const { world, scope } = setting;
  if (!('options' in block) || block.type === 'lookup') return [];
  if (!block.options.some(({ when, from }) => when ?? from)) return [];
  return block.options.flatMap(({ from, when, label }, index): Reason[] => {
    const source = { block: block.id, path: ['options', index, 'when'] };
    const option = (locals?: Record<string, Json>): Reason => {
      const extras = { locals };
      const condition = when && explainCondition({ ...setting, extras }, when, source);
      const text = `${quoted(textOf(world, label, scope, extras))} is on offer`;
      return { text, holds: condition?.holds ?? true, ...(condition && { parts: () => [condition] }) };
    };
    if (!from) return [option()];
    const value = valueOf(world, from, scope);
    const items = isList(value) ? value : [];
    const fact = factOf(setting, from);
    return [
      { ...fact, text: `Options from: ${fact.text}` },
      ...items.slice(0, MOST_ITEMS).map((item, at) => option({ item, index: at })),
      ...(items.length > MOST_ITEMS ? [{ text: `And ${items.length - MOST_ITEMS} more` }] : []),
    ];
  });
}

function answerOf(setting: Setting, place: FieldPlace): Reason[] {
  const { world } = setting;
  const { block } = place;
  const standing = standingOf(world, place);
  const lines: Reason[] = [];
  if (standing.is === 'live') lines.push({ text: `It is ${standing.words}, and it counts` });
  if (standing.is === 'wiped') lines.push({ text: 'It is sensitive, and is no longer held' });
  if (standing.is === 'set aside') {
    const now = 'It is kept, and reads as not answered';
    lines.push({ text: `${standing.words} is set aside because ${standing.because}`, now });
  }
  if (!isOpen(world, place.scope.screen) || !isShown(world, place) || frozenBehind(world, place.scope.screen))
    return lines;
  const [words, fault] = [faultInWords(world, place), faultOf(world, place)];
  if (!words) return lines;
  const index = typeof fault === 'object' ? fault?.rule : undefined;
  const rule = index === undefined ? undefined : block.rules?.[index];
  // The parts of a sensitive field's rule would tell too much of its answer.
  const parts = rule &&
    !block.sensitive && {
      parts: () => [
        explainCondition({ ...setting, extras: { locals: { value: liveValue(world, place) } } }, rule.test),
      ],
    };
  const source = { block: block.id, path: index === undefined ? [] : ['rules', index] };
  return [...lines, { text: 'It is valid', holds: false, now: `It ${words}`, source, ...parts }];
}

function rowsOf(setting: Setting, place: Place): Reason[] {
  const { block } = place;
  const from = block.type === 'each' ? block.from : block.type === 'repeat' ? block.count : undefined;
  if (!from) return [];
  const { length } = rowIds(setting.world, place);
  return [{ text: `There ${length === 1 ? 'is 1' : `are ${length}`}`, parts: () => [factOf(setting, from)] }];
}

export function explainBlock(asked: Pick<Setting, 'world' | 'mask'>, place: Place): Explanation {
  const { world } = asked;
  const { block, scope, info } = place;
  const setting = { ...asked, scope };
  const status = blockStatus(world, place);
  const { screen } = scope;
  const containers = containersOf(place)
    .filter((each) => each.block.when ?? each.block.type === 'countdown')
    .map((each): Reason => ({
      text: `${quoted(blockName(world, each))} is shown`,
      holds: isShown(world, each),
      topic: { kind: 'block', key: each.key },
      ...(each.block.when && { parts: () => conditionOf(setting, each) }),
    }));
  const name = `The ${screen.kind} ${quoted(screenName(world, screen))}`;
  const closed: Reason[] = isOpen(world, screen)
    ? []
    : [{ text: `${name} is open`, holds: false, topic: { kind: 'screen', id: screen.id } }];
  const enabledWhen = block.type === 'button' && block.enabledWhen;
  const isLiveSection = block.type === 'section' && closed.length === 0 && status.label !== 'Hidden';
  return {
    title: blockName(world, place),
    status,
    summary: summaryOf(world, place, status),
    source: { block: block.id, path: [] },
    chapters: chaptersOf({
      'Shown when': conditionOf(setting, place),
      'Around it': [...closed, ...containers],
      'Can be pressed when': enabledWhen
        ? [explainCondition(setting, enabledWhen, { block: block.id, path: ['enabledWhen'] })]
        : [],
      Options: optionsOf(setting, place),
      Rows: rowsOf(setting, place),
      'Its answer': isFieldPlace(place) ? answerOf(setting, place) : [],
      'Complete when': isLiveSection ? completenessOf(asked, info.step) : [],
    }),
  };
}
