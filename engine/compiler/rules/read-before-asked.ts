import { chainText } from '../analysis/cycles.ts';
import { lockedReads } from '../analysis/locked-sections.ts';
import { answerTiming, placedReads } from '../analysis/timing.ts';
import type { Rule } from './rule.ts';

export const readBeforeAsked: Rule = {
  id: 'read-before-asked',
  description: 'An answer is read on a screen, or in a section, where no way has asked it yet.',
  severity: 'error',
  check(model, report) {
    for (const { use, answer, reader, asker } of model.gaps.hasLostBlocks() ? [] : lockedReads(model)) {
      const subject = `Section "${reader.name}" reads ${answer.text}${answer === use ? '' : `, through ${use.text},`}`;
      const cause = `section "${asker.name}" does, and is locked until this one is complete`;
      const fix = 'Ask it earlier, move this to that section, or make the sections "free".';
      report(use.at, `${subject} before any way there has asked it: ${cause}. ${fix}`);
    }
    const { isTooEarly, trace } = answerTiming(model);
    for (const { use, reader } of placedReads(model)) {
      if (!isTooEarly(use, reader)) continue;
      const chain = trace(use, reader);
      const { text, target } = chain.at(-1) ?? use;
      const through = chain.length > 1 ? `, through ${chainText(chain.slice(0, -1).map((each) => each.text))},` : '';
      if (reader === 'start') {
        report(
          use.at,
          `"start" reads ${text}${through} before anything has been asked. Choose the first screen by visit or config.`,
        );
        continue;
      }
      const slots = target.kind === 'answer' ? target.slots : [];
      // A field that was dropped, or a way that is broken, may be the one that asks it first.
      if (model.gaps.hasLostBlocks() || text.split('.').some(model.gaps.mayDefine)) continue;
      const [asking] = slots.flatMap((slot) => [...slot.under.keys()]);
      const problem = `Screen "${reader.id}" reads ${text}${through} but no way there has asked it: screen "${asking?.id ?? ''}" does.`;
      report(use.at, `${problem} Ask it earlier, or read it after that screen.`);
    }
  },
};
