import { writeExpression } from '../../describe/expression.ts';
import { isSame, member } from '../../expression/json.ts';
import { faultOf } from '../../runtime/fields/validity.ts';
import { type FieldPlace, isFieldPlace } from '../../runtime/model/places.ts';
import { textOf } from '../../runtime/model/reading.ts';
import { isBroken } from '../../runtime/model/step-rules.ts';
import { isComplete, isLost, questionsOf } from '../../runtime/model/steps.ts';
import { snapshotOf } from '../../runtime/model/watches.ts';
import type { World } from '../../runtime/model/world.ts';
import type { StepInfo } from '../../runtime/program/outline.ts';
import { explainCondition } from './conditions.ts';
import { blockName, quoted, screenSource } from './names.ts';
import type { Setting } from './reads.ts';
import type { Reason, Source } from './reason.ts';

const FAULTS = {
  missing: 'needs an answer',
  malformed: 'holds something that cannot be read',
  upload: 'has a file that is not stored',
  limit: 'is outside its limits',
  rejected: 'was refused',
};

/** What is wrong with a shown field, to follow its name. */
export function faultInWords(world: World, place: FieldPlace): string | undefined {
  if (place.block.sensitive && isLost(world, place)) return 'must be entered again';
  const fault = faultOf(world, place);
  if (fault === null) return undefined;
  return typeof fault === 'object' ? `fails its rule ${fault.rule + 1}` : FAULTS[fault];
}

function watchInWords({ step }: StepInfo, key: string): string {
  const [kind, name = ''] = key.split(' ');
  const listed = kind === 'watch' ? step.watch[Number(name)] : undefined;
  if (listed) return writeExpression(listed);
  return kind === 'result' ? `the result of ${name}` : `the answer ${name}`;
}

function submission(world: World, step: StepInfo): Reason {
  const submitted = world.store.row('submitted', step.id);
  if (!submitted) return { text: 'It has been submitted with success', holds: false };
  const now = snapshotOf(world, step);
  const changed = Object.keys({ ...submitted, ...now }).filter(
    (key) => !isSame(member(submitted, key), member(now, key)),
  );
  return {
    text: 'It has been submitted, and what it sent is unchanged',
    holds: changed.length === 0,
    ...(changed.length > 0 && { now: `Changed since: ${changed.map((key) => watchInWords(step, key)).join(', ')}` }),
  };
}

/** What stands between an open step and its being complete. */
export function completenessOf(asked: Pick<Setting, 'world' | 'mask'>, step: StepInfo): Reason[] {
  const { world } = asked;
  const setting = { ...asked, scope: world.places.screenScope(step.screen) };
  const sourceOf = (...path: (string | number)[]): Source =>
    step.section ? { block: step.section.id, path } : screenSource(step.screen, ...path);
  const questions = questionsOf(world, step).flatMap((place): Reason[] => {
    const incomplete = (): string | undefined => (isComplete(world, place.info.step) ? undefined : 'is not complete');
    const fault = isFieldPlace(place) ? faultInWords(world, place) : incomplete();
    return fault
      ? [{ text: `${quoted(blockName(world, place))} ${fault}`, topic: { kind: 'block', key: place.key } }]
      : [];
  });
  const rules = (step.step.rules ?? []).flatMap((rule, index): Reason[] => {
    if (!isBroken(world, step, rule)) return [];
    const parts = (): Reason[] => [explainCondition(setting, rule.test)];
    const now = `It says ${quoted(textOf(world, rule.message, setting.scope))}`;
    return [{ text: `Its rule ${index + 1} is met`, holds: false, now, source: sourceOf('rules', index), parts }];
  });
  const { submitWhen } = step.step;
  const button = submitWhen && explainCondition(setting, submitWhen, sourceOf('submitWhen'));
  return [
    submission(world, step),
    {
      text: 'Every shown question has a valid answer',
      holds: questions.length === 0,
      ...(questions.length > 0 && { parts: () => questions }),
    },
    ...rules,
    ...(button ? [{ text: 'Its button can be pressed', holds: button.holds, parts: () => [button] }] : []),
  ];
}
