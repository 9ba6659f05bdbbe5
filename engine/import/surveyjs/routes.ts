import type { Drafted } from '../draft.ts';
import { all, any, NEVER, not, whenOf } from '../logic.ts';
import type { Source } from '../source.ts';
import type { Term } from '../terms.ts';
import { visibleWhen } from './elements.ts';
import type { Page, Question, Scope, Survey } from './model.ts';
import { firingOf, triggerTypeOf } from './trigger-parts.ts';

/** A row of `next`. Without a page, it leads to the end. */
export interface Way {
  when: Term;
  to: Page | undefined;
  source?: Source;
}

/** SurveyJS passes over a page or a panel on which nothing is visible. */
function isAnyShown(elements: readonly Question[], scope: Scope): Term {
  const conditions = elements.map(({ source, shape, isHidden, children }) => {
    if (isHidden || shape === 'omitted') return NEVER;
    const own = visibleWhen(source, scope);
    return shape === 'panel' ? all(own, isAnyShown(children, scope)) : own;
  });
  return any(...conditions);
}

/** A trigger that ends the survey or skips ahead acts on leaving a page whose answers it reads. */
function triggeredWays(survey: Survey, page: number): Way[] {
  const ways = survey.triggers.flatMap((trigger): Way[] => {
    const type = triggerTypeOf(trigger);
    if (type !== 'complete' && type !== 'skip') return [];
    const reads = new Set<Question>();
    const when = firingOf(trigger, { survey, page, reads });
    const name = type === 'skip' ? trigger.get('gotoName')?.text()?.toLowerCase() : undefined;
    if (!when || ![...reads].some((read) => read.page === page)) return [];
    if (type === 'complete') return [{ when, to: undefined, source: trigger }];
    const [target] = survey.directory.get(name ?? '') ?? [];
    if (!target || target.page <= page) {
      trigger.note('A journey can skip only to a later page.', 'omitted');
      return [];
    }
    trigger.note('The skip is made when the page is submitted, and leads to the top of the page.');
    return [{ when, to: survey.pages[target.page], source: trigger }];
  });
  return ways.sort((a, b) => Number(a.to !== undefined) - Number(b.to !== undefined));
}

/** Where a page can lead, or with -1, where the survey can begin. The last way has no condition. */
export function waysFrom(survey: Survey, page: number): Way[] {
  const scope = { survey, page };
  const isShown = (to: Page): Term =>
    survey.draft.screens.has(to.id) ? all(visibleWhen(to.source, scope), isAnyShown(to.elements, scope)) : NEVER;
  const candidates: Way[] = [
    ...triggeredWays(survey, page).map((way) => (way.to ? { ...way, when: all(way.when, isShown(way.to)) } : way)),
    ...survey.pages.slice(page + 1).map((to) => ({ when: isShown(to), to, source: to.source })),
    { when: all(), to: undefined },
  ];
  const ways: Way[] = [];
  for (const way of candidates) {
    const noneYet = ways.map(({ when }) => not(when));
    if (all(way.when, ...noneYet).value === false) continue;
    if (any(way.when, ...ways.map(({ when }) => when)).value === true) return [...ways, { ...way, when: all() }];
    ways.push(way);
  }
  return ways;
}

export function routeOf(ways: readonly Way[], end: string, { draft }: Survey): string | Drafted[] {
  const targets = ways.map(({ to }) => to?.id ?? end);
  if (new Set(targets).size === 1) return targets[0] ?? end;
  return ways.map(({ when, to, source }) => {
    const row = { when: whenOf(when), go: to?.id ?? end };
    return source ? draft.from(source, row) : row;
  });
}
