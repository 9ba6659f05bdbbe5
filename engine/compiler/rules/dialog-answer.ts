import { placedReads } from '../analysis/timing.ts';
import type { Model } from '../model/model.ts';
import type { ScreenNode, ValueNode } from '../model/nodes.ts';
import { capitalised, nameOf } from '../model/places.ts';
import type { Target, Use } from '../model/scope.ts';
import { Solver } from '../model/solver.ts';
import type { Rule } from './rule.ts';

/** A read of an answer that only dialogs ask, or of a result that only their submits fetch, and the first of them. */
interface Asked {
  answer: Use;
  dialog: ScreenNode;
}

/** The screens and dialogs of which one must be open for the read to give anything; none if it needs none. */
function sourcesOf(target: Target, { answers, fetches }: Model): ScreenNode[] {
  if (target.kind === 'answer') return target.slots.flatMap((slot) => (slot === answers ? [] : [...slot.under.keys()]));
  const fetch = target.kind === 'result' ? fetches.get(target.call.id) : undefined;
  return fetch && !fetch.isFetchedElsewhere ? Array.from(fetch.steps, ({ screen }) => screen) : [];
}

export const dialogAnswer: Rule = {
  id: 'dialog-answer',
  description:
    'A screen or the shell reads an answer that only a dialog asks, or a result that only its submit fetches.',
  severity: 'error',
  check(model, report) {
    if (!model.journey.dialogs || model.gaps.hasLostBlocks()) return;
    function askedBehind(use: Use): Asked | undefined {
      const { target } = use;
      if (target.kind === 'value') return ofValue(target.value);
      const askers = sourcesOf(target, model);
      const [dialog] = askers;
      return dialog && askers.every(({ kind }) => kind === 'dialog') ? { answer: use, dialog } : undefined;
    }
    const ofValue: (value: ValueNode) => Asked | undefined = new Solver().remember(
      ({ reads }: ValueNode) => reads.map(askedBehind).find((asked) => asked !== undefined),
      undefined,
    );

    for (const { use, reader } of placedReads(model)) {
      if (reader === 'start' || reader.kind === 'dialog' || use.scope.isLoose) continue;
      const asked = askedBehind(use);
      if (!asked || asked.answer.text.split('.').some(model.gaps.mayDefine)) continue;
      const through = asked.answer === use ? '' : ` through ${use.text},`;
      const problem = `${capitalised(nameOf(reader))} reads ${asked.answer.text},${through} which is live only while ${nameOf(asked.dialog)} is open.`;
      const fix =
        asked.answer.target.kind === 'result'
          ? 'Keep it in a variable with "into"'
          : "Copy it to a variable in the dialog's submit";
      report(use.at, `${problem} ${fix}, and read that.`);
    }
  },
};
