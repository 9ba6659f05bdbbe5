import { mentionedBy } from '../emit/mentions.ts';
import type { Model } from '../model/model.ts';
import type { BlockNode, FieldNode, StepNode } from '../model/nodes.ts';
import type { Use } from '../model/scope.ts';
import { fieldsOf } from '../model/slots.ts';
import { leadsTo } from '../resolve/flow.ts';

export interface LockedRead {
  use: Use;
  /** The read of the answer itself, which may lie behind values. */
  answer: Use;
  reader: StepNode;
  asker: StepNode;
}

function sectionAround(innermost: BlockNode | undefined): StepNode | undefined {
  for (let block = innermost; block; block = block.parent) if (block.section) return block.section;
  return undefined;
}

function sectionsLockedBy({ block }: StepNode): StepNode[] {
  const accordion = block?.parent;
  if (accordion?.source.type !== 'sections' || accordion.source.free || !block) return [];
  return accordion.children.slice(accordion.children.indexOf(block) + 1).flatMap(({ section }) => section ?? []);
}

function fieldsRead({ target }: Use): FieldNode[] {
  if (target.kind !== 'answer' || target.outermost.fullName === '') return [];
  const named = fieldsOf(target.slots);
  return named.length > 0 ? named : target.slots.flatMap(({ under }) => [...under.values()].flat());
}

/** The reads by which a section decides or sends something, of answers that only the sections after it ask. */
export function* lockedReads({ reads, steps }: Model): Generator<LockedRead> {
  const shownBy = new Map(steps.all.flatMap((step) => (step.block?.when?.reads ?? []).map((use) => [use, step])));
  for (const use of reads) {
    const { decides, submitOf, block } = use.scope;
    const reader = shownBy.get(use) ?? (decides || submitOf ? sectionAround(block) : undefined);
    const locked = reader ? sectionsLockedBy(reader) : [];
    if (!reader || locked.length === 0) continue;
    for (const answer of use.target.kind === 'value' ? mentionedBy([use]) : [use]) {
      const askers = fieldsRead(answer)
        .filter(({ screen }) => screen === reader.screen || screen.isSideTrip || !leadsTo(reader.screen, screen))
        .map((field) => sectionAround(field.block));
      const [asker] = askers;
      if (!asker || !askers.every((each) => each && locked.includes(each))) continue;
      yield { use, answer, reader, asker };
      break;
    }
  }
}
