import { proverOf, type Verdict } from '../analysis/paths/prover.ts';
import { append, type Model } from '../model/model.ts';
import type { Rule } from './rule.ts';

const REASONS: Record<Verdict['because'], string> = {
  itself: 'whatever the answers are',
  guards: 'given the conditions around it and before it',
  fields: 'given the options, limits and conditions of the fields that it reads',
  way: 'given the way here and what had to be answered on it',
};

/** A side trip that is always open, and a stage that is never done, have no other way to say so. */
const DELIBERATE: Partial<Record<string, string>> = { openWhen: 'true', doneWhen: 'false' };

export const constantCondition: Rule = {
  id: 'constant-condition',
  description: 'A condition is always true, or never true, at every place that uses it.',
  severity: 'warning',
  check(model, report, isSound) {
    if (!isSound) return;
    const { verdictOn } = proverOf(model);
    const written = new Map<string, Model['conditions']>();
    for (const each of model.conditions) append(written, each.site.path.join('\n'), each);

    for (const uses of written.values()) {
      const [first] = uses;
      // What a param fixes in each use of a part is still a choice that the part offers.
      if (!first || uses.some(({ site, scope }) => site.readsParams || scope.isLoose)) continue;
      const { path } = first.site;
      const isOpenWhen = path.at(-1) === 'openWhen';
      const judge = ({ site, scope }: typeof first): Verdict | undefined =>
        verdictOn(site.expr, isOpenWhen ? { ...scope, screen: undefined } : scope);
      const verdict = judge(first);
      if (!verdict || DELIBERATE[String(path.at(-1))] === first.source.trim()) continue;
      if (uses.slice(1).some((use) => judge(use)?.outcome !== verdict.outcome)) continue;
      const problem = `This condition is ${verdict.outcome ? 'always' : 'never'} true, ${REASONS[verdict.because]}.`;
      report({ path }, `${problem} Correct it, or ${remedy(verdict, path)}.`);
    }
  },
};

function remedy({ outcome }: Verdict, path: readonly unknown[]): string {
  const key = path.at(-1);
  if (key === 'openWhen' && outcome) return 'write "true"';
  if (key === 'test') return 'remove the rule';
  if (!outcome) return ['ok', 'while', 'doneWhen'].includes(String(key)) ? 'remove it' : 'remove what it guards';
  const isRow = ['next', 'start', 'first'].includes(String(path.at(-3)));
  return isRow ? 'remove it and the rows after it' : 'remove it';
}
