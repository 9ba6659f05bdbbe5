import type { Field } from '../../runtime/program/blocks.ts';
import { isField } from '../../runtime/program/outline.ts';
import type { CompiledJourney, Program } from '../../runtime/program/program.ts';
import type { BlockItem } from '../inventory/blocks.ts';
import { answerOf } from '../inventory/fields.ts';
import { code, sentence } from '../markdown.ts';
import type { Comparison } from '../match/compare.ts';
import type { Pair } from '../match/pairing.ts';
import { answerHazards, type Question } from './answers.ts';
import type { Hazard } from './hazard.ts';
import { conditionsOf, hasOthers } from './meaning.ts';
import { type Answers, stepHazards } from './steps.ts';
import { validityHazards } from './validity.ts';
import { screenHazards, startHazards } from './ways.ts';

const questionOf = (item: BlockItem | undefined, program: Program): Question | undefined =>
  item && isField(item.block) ? { field: item.block, item, program } : undefined;

/** Whether it reads as nothing, and may stay so, for a visitor who has never seen it. */
const isIdle = (field: Field): boolean =>
  field.optional === true &&
  !field.default &&
  !field.mirrors &&
  !['checkbox', 'checkboxes', 'repeat'].includes(field.type);

function blockHazards(pair: Pair<BlockItem>, comparison: Comparison, answers: Answers): Hazard[] {
  const { before, after, screenNow } = comparison;
  const order = (id: string): number => after.program.screens.findIndex(({ step }) => step === id);
  const [was, is] = [questionOf(pair.before, before.program), questionOf(pair.after, after.program)];
  const hazards = was ? answerHazards(was, is) : [];
  if (was && (hazards.length > 0 || !is)) answers.unsettled.add(answerOf(was.field));
  if (!pair.after) return hazards;

  const { screen, name, kind } = pair.after;
  const origin = pair.before && screenNow(pair.before.screen);
  const isEarlier = origin !== undefined && origin !== screen && (order(origin) < 0 || order(screen) < order(origin));
  const isShownMore =
    pair.before && hasOthers(conditionsOf(pair.before, before.program), conditionsOf(pair.after, after.program));
  if (is && was?.field.id !== is.field.id && isIdle(is.field)) answers.idle.add(answerOf(is.field));
  else if (is && (was?.field.id !== is.field.id || isShownMore)) answers.unsettled.add(answerOf(is.field));

  // A new screen has its own line, and nobody is past one that leads nowhere.
  const canBePast = before.program.screens.some(({ step, next }) => screenNow(step) === screen && next.length > 0);
  if (!canBePast) return hazards;
  if (is) return [...hazards, ...validityHazards(was, is, isEarlier)];
  if (kind !== 'section' || (pair.before && !isEarlier && !isShownMore)) return hazards;
  const text = `visitors who are past screen ${code(screen)} are sent back to it if they have not completed the ${name}`;
  return [{ kind: 'sent-back', step: screen, text: sentence(text) }];
}

/** What a restore under the new version does to a visit that the old one saved, in journey order. */
export function hazardsIn(
  comparison: Comparison,
  journeys: { before: CompiledJourney; after: CompiledJourney },
): Hazard[] {
  const { before, after, screens, blocks } = comparison;
  if (before.program.id !== after.program.id) {
    return [{ kind: 'visit-lost', text: "Every saved visit begins again, because the journey's id has changed." }];
  }
  const answers: Answers = { unsettled: new Set(), idle: new Set() };
  const ofBlocks = blocks.pairs().flatMap((pair) => blockHazards(pair, comparison, answers));
  const sections = [...blocks.afterOf].flatMap(([{ block: was, name }, { block: is, screen }]) =>
    was.type === 'section' && is.type === 'section' ? [{ name: `the ${name}`, was, is, screen }] : [],
  );
  const steps = screens
    .pairs()
    .flatMap(({ before: was, after: is }) =>
      was && is
        ? [...sections.filter(({ screen }) => screen === is.step), { name: `screen ${code(was.step)}`, was, is }]
        : [],
    );
  return [
    ...ofBlocks,
    ...startHazards(comparison),
    ...screens.pairs().flatMap((pair) => screenHazards(pair, comparison)),
    ...stepHazards(steps, comparison, journeys, answers),
  ];
}
