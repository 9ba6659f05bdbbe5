import type { Read } from '../../../expression/ast.ts';
import type { Model } from '../../model/model.ts';
import type { BlockNode, ScreenNode, StepNode } from '../../model/nodes.ts';
import type { Scope } from '../../model/scope.ts';
import type { Formula } from '../formulas.ts';
import { compared, isAnswered, isNull, type Terms } from './terms.ts';
import type { Ways } from './ways.ts';

/** Something that a condition can show about how far a visit has come: `step` is open, or else complete. */
export interface Landmark {
  formula: Formula;
  step: StepNode;
  isComplete: boolean;
}

/** Where a field, or a step's own rules, are checked. */
export interface Checked {
  screen: ScreenNode;
  block?: BlockNode;
}

/** How far a visit must have come, as seen from one place. */
export interface Progress {
  /** What a read tells of it, as `steps.ID.complete` does. */
  landmarksOf: (read: Read) => Landmark[];
  /** When a field or a step's rules, if shown, are sure to be valid. */
  settled: (field: Checked, scope: Scope, landmarks: readonly Landmark[]) => Formula;
}

function sectionAround(block: BlockNode | undefined): BlockNode | undefined {
  return !block || block.section ? block : sectionAround(block.parent);
}

/** Whether a block stays locked until the section around a field is complete. */
function waitsFor(block: BlockNode | undefined, field: Checked): boolean {
  const [later, earlier] = [sectionAround(block), sectionAround(field.block)];
  const accordion = later?.parent;
  if (!later || !earlier || accordion?.source.type !== 'sections' || accordion.source.free) return false;
  return earlier.parent === accordion && accordion.children.indexOf(earlier) < accordion.children.indexOf(later);
}

function holds(step: StepNode, field: Checked): boolean {
  return step.block ? sectionAround(field.block) === step.block : step.screen === field.screen;
}

export function progressOf(model: Model, { slotOf }: Terms, { cameThrough }: Ways): Progress {
  const steps = new Map(model.steps.all.map((step) => [step.id, step]));
  const before = (field: Checked, screen: ScreenNode | undefined): Formula =>
    (screen && cameThrough(field.screen, screen)) ?? false;

  return {
    landmarksOf(read) {
      const [id = '', fact] = read.path;
      const step = read.from === 'steps' && fact === 'complete' ? steps.get(id) : undefined;
      if (step) return [{ formula: compared(read, '==', true), step, isComplete: true }];
      const [field, twin] = slotOf(read)?.fields ?? [];
      const screen = field && !twin ? steps.get(field.screen.id) : undefined;
      if (field && screen) return [{ formula: isAnswered(field), step: screen, isComplete: false }];
      const fetch = read.from === 'results' ? model.fetches.get(id) : undefined;
      const [fetcher, other] = fetch && !fetch.isFetchedElsewhere ? fetch.steps : [];
      return fetcher && !other ? [{ formula: { not: isNull(read) }, step: fetcher, isComplete: false }] : [];
    },
    settled(field, { screen, validated, block }, landmarks) {
      const onTheWay = before(field, screen);
      if (onTheWay === true || (validated && holds(validated, field)) || waitsFor(block, field)) return true;
      const shown = landmarks.flatMap(({ formula, step, isComplete }) => {
        const passed = (isComplete && holds(step, field)) || before(field, step.screen);
        return passed === false ? [] : [{ all: [formula, passed] }];
      });
      return shown.length === 0 ? onTheWay : { any: [onTheWay, ...shown] };
    },
  };
}
