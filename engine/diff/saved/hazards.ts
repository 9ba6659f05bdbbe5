import { isField } from '../../runtime/program/outline.ts';
import type { CompiledJourney, Program } from '../../runtime/program/program.ts';
import type { BlockItem } from '../inventory/blocks.ts';
import { answerOf } from '../inventory/fields.ts';
import { code, listed, sentence } from '../markdown.ts';
import type { Comparison } from '../match/compare.ts';
import type { Pair } from '../match/pairing.ts';
import { answerHazards, isIdle, isStored, type Question } from './answers.ts';
import type { Hazard } from './hazard.ts';
import { Liveness } from './liveness.ts';
import { conditionsOf, hasOthers } from './meaning.ts';
import { type Answers, type Kept, stepHazards } from './steps.ts';
import { type Move, rulesOf, validityHazards } from './validity.ts';
import { screenHazards, startHazards } from './ways.ts';

const questionOf = (item: BlockItem | undefined, program: Program): Question | undefined =>
  item && isField(item.block) ? { field: item.block, item, program } : undefined;

const isShownMore = ({ before: was, after: is }: Pair<BlockItem>, { before, after }: Comparison): boolean =>
  !!was && !!is && hasOthers(conditionsOf(was, before.program), conditionsOf(is, after.program));

function answersIn(comparison: Comparison): Answers {
  const { before, after, blocks } = comparison;
  const answers: Answers = { unsettled: new Set(), idle: new Set() };
  for (const pair of blocks.pairs()) {
    const [was, is] = [questionOf(pair.before, before.program), questionOf(pair.after, after.program)];
    if (was && (!is || answerHazards(was, is).length > 0)) answers.unsettled.add(answerOf(was.field));
    if (!is) continue;
    const isNew = !was || answerOf(was.field) !== answerOf(is.field);
    if (isNew && isIdle(is.field)) answers.idle.add(answerOf(is.field));
    else if (isNew || isShownMore(pair, comparison)) answers.unsettled.add(answerOf(is.field));
  }
  return answers;
}

function moveOf(from: string, to: string, { after }: Comparison, liveness: Liveness): Move {
  const order = (id: string): number => after.program.screens.findIndex(({ step }) => step === id);
  if (from === to) return undefined;
  if (order(from) < 0 || order(to) < order(from)) return 'earlier';
  return liveness.bypassed(from, to) ? 'wider' : undefined;
}

/** A new screen has its own line, and nobody is past one that leads nowhere. */
const canBePast = (screen: string, { before, screenNow }: Comparison): boolean =>
  before.program.screens.some(({ step, next }) => screenNow(step) === screen && next.length > 0);

function blockHazards(pair: Pair<BlockItem>, comparison: Comparison, liveness: Liveness): Hazard[] {
  const { before, after, screenNow } = comparison;
  const [was, is] = [questionOf(pair.before, before.program), questionOf(pair.after, after.program)];
  if (!pair.after) return was ? answerHazards(was, undefined) : [];

  const { screen, name, kind } = pair.after;
  const origin = pair.before ? screenNow(pair.before.screen) : screen;
  const hazards = was ? answerHazards(was, is, origin !== screen && liveness.loses(origin, screen)) : [];
  const move = moveOf(origin, screen, comparison, liveness);

  if (!canBePast(screen, comparison) || pair.after.surface.kind !== 'screen') return hazards;
  if (is) return [...hazards, ...validityHazards(was, is, move)];
  if (kind !== 'section' || (pair.before && !move && !isShownMore(pair, comparison))) return hazards;
  const text = `visitors who are past screen ${code(screen)} are sent back to it if they have not completed the ${name}`;
  return [{ kind: 'sent-back', step: screen, text: sentence(text) }];
}

/** The screens that keep their questions, but may no longer be on the way of those who answered them. */
function droppedHazards({ blocks, screenNow }: Comparison, liveness: Liveness): Hazard[] {
  const asking = [...blocks.afterOf].flatMap(([{ block, screen }, is]) =>
    isField(block) && isStored(block) && screenNow(screen) === is.screen ? screen : [],
  );
  const dropped = [...new Set(asking)].filter((screen) => liveness.loses(screenNow(screen), screenNow(screen)));
  if (dropped.length === 0) return [];
  const screens = `${dropped.length > 1 ? 'screens' : 'screen'} ${listed(dropped.map(code))}`;
  const text = `saved answers on ${screens} stop counting for any visitor whose way no longer leads there`;
  return [{ kind: 'answer-changed', step: dropped[0], text: sentence(text) }];
}

function ruleHazards({ name, was, is, screen }: Kept, comparison: Comparison): Hazard[] {
  const { before, after } = comparison;
  if (!canBePast(screen, comparison) || !hasOthers(rulesOf(is, after.program), rulesOf(was, before.program))) return [];
  const text = `visitors who have completed ${name} are sent back to it if they break its new or changed rule`;
  return [{ kind: 'sent-back', step: is.step, text: sentence(text) }];
}

/** A reload closes every dialog, and no screen reads one's answers, so only what was or is on a screen can matter. */
function ofScreens(comparison: Comparison): Comparison {
  const { blocks } = comparison;
  const isOnScreen = (item?: BlockItem): boolean => item?.surface.kind === 'screen';
  return {
    ...comparison,
    blocks: blocks.among(isOnScreen, (is) => isOnScreen(is) || isOnScreen(blocks.beforeOf.get(is))),
  };
}

/** What a restore under the new version does to a visit that the old one saved, in journey order. */
export function hazardsIn(whole: Comparison, journeys: { before: CompiledJourney; after: CompiledJourney }): Hazard[] {
  const comparison = ofScreens(whole);
  const { before, after, screens, blocks } = comparison;
  if (before.program.id !== after.program.id) {
    return [{ kind: 'visit-lost', text: "Every saved visit begins again, because the journey's id has changed." }];
  }
  const answers = answersIn(comparison);
  const liveness = new Liveness(comparison, answers.unsettled);
  const sections = [...blocks.afterOf].flatMap(([{ block: was, name }, { block: is, screen }]) =>
    was.type === 'section' && is.type === 'section' ? [{ name: `the ${name}`, was, is, screen }] : [],
  );
  const steps = screens
    .pairs()
    .flatMap(({ before: was, after: is }) =>
      was && is
        ? [
            ...sections.filter(({ screen }) => screen === is.step),
            { name: `screen ${code(was.step)}`, was, is, screen: is.step },
          ]
        : [],
    );
  return [
    ...blocks.pairs().flatMap((pair) => blockHazards(pair, comparison, liveness)),
    ...steps.flatMap((step) => ruleHazards(step, comparison)),
    ...startHazards(comparison),
    ...screens.pairs().flatMap((pair) => screenHazards(pair, comparison)),
    ...droppedHazards(comparison, liveness),
    ...stepHazards(steps, comparison, journeys, answers, liveness),
  ];
}
