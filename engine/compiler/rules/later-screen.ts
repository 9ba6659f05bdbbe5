import { chainText } from '../analysis/cycles.ts';
import { placedReads, progressTiming, type Reader } from '../analysis/timing.ts';
import { mentionedBy } from '../emit/mentions.ts';
import type { Model } from '../model/model.ts';
import type { Use } from '../model/scope.ts';
import type { Rule } from './rule.ts';

export const laterScreen: Rule = {
  id: 'later-screen',
  description: 'What is shown, valid, on offer or open depends on a later screen.',
  severity: 'error',
  check(model, report) {
    const { isTooEarly, trace } = progressTiming(model);
    // What a submit mentions decides whether its step is complete, and so which screens are open.
    const watched = model.steps.all.flatMap(({ submitReads, screen }) =>
      mentionedBy(submitReads).map((use) => ({ use, reader: screen })),
    );
    for (const { use, reader } of [...placedReads(model).filter(({ use }) => use.scope.decides), ...watched]) {
      if (isTooEarly(use, reader)) report(use.at, explain(trace(use, reader), reader, model));
    }
  },
};

function explain(chain: Use[], reader: Reader, { fetches }: Model): string {
  const target = chain.at(-1)?.target;
  const subject = `${reader === 'start' ? '"start"' : `Screen "${reader.id}"`} depends on ${chainText(chain.map(({ text }) => text))}`;
  if (target?.kind !== 'result') {
    const screen = target?.kind === 'complete' ? target.step.screen.id : '';
    return `${subject}, which is not known until the later screen "${screen}". Use "visited", or a variable that it sets.`;
  }
  const [step] = fetches.get(target.call.id)?.steps ?? [];
  return `${subject}, which only the later screen "${step?.screen.id ?? ''}" fetches. Make the call earlier, or keep its result in a variable with "into".`;
}
