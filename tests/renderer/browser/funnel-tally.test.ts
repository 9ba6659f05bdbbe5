import { expect, test } from 'vitest';
import type { FunnelEvent } from '../../../engine/runtime/service/funnel.ts';
import { catchUp, newTally, noteLeaving } from '../../../renderer/browser/funnel-tally.ts';
import { compiled, text, visiting } from '../../engine/harness.ts';

const FORK = {
  screens: {
    ask: { blocks: [text('way')], next: [{ when: "answers.way == 'out'", go: 'refused' }, { go: 'more' }] },
    more: { blocks: [text('note')], next: 'done' },
    refused: {},
    done: { final: true },
  },
};

/** A visit whose every step is tallied. `totals` adds up the events of one type, as the server does. */
function tallied(journey: typeof FORK | { screens: object }) {
  const { program } = compiled(journey).journey!;
  const { tab, type } = visiting(journey);
  const events: FunnelEvent[] = [];
  const tally = newTally('visit', 1);
  const tallying = () => ({ program, visit: tab.visit, tally, emit: (event: FunnelEvent) => events.push(event) });
  const act = (step: () => void) => {
    step();
    catchUp(tallying());
  };
  catchUp(tallying());
  return {
    events,
    leave: () => noteLeaving(tallying()),
    type: (name: string, value: string) => act(() => type(name, value)),
    submit: () => act(() => tab.send({ type: 'submit' })),
    back: () => act(() => tab.move(-1)),
    open: (url: string) => act(() => tab.open(url)),
    reload: () => act(() => tab.reload()),
    totals(wanted: FunnelEvent['type']) {
      const sums: Record<string, number> = {};
      for (const event of events.filter((each) => each.type === wanted)) {
        const name = 'field' in event ? event.field : event.screen;
        sums[name] = (sums[name] ?? 0) + ('count' in event ? event.count : 1);
      }
      return Object.fromEntries(Object.entries(sums).filter(([, sum]) => sum !== 0));
    },
  };
}

test('going back adds a view, a reload adds nothing, and the visit stands in one place', () => {
  const visit = tallied(FORK);
  visit.type('way', 'in');
  visit.submit();
  visit.reload();
  visit.back();
  visit.submit();
  expect(visit.totals('view')).toEqual({ ask: 2, more: 2 });
  expect(visit.totals('reached')).toEqual({ ask: 1, more: 1 });
  expect([visit.totals('started'), visit.totals('completed')]).toEqual([{ ask: 1 }, { ask: 1 }]);
  expect([visit.totals('stopped'), visit.totals('ended')]).toEqual([{ more: 1 }, {}]);
});

test('a result ends a visit, even if the visitor looks back, until another branch is taken', () => {
  const visit = tallied(FORK);
  visit.type('way', 'out');
  visit.submit();
  visit.back();
  expect([visit.totals('stopped'), visit.totals('ended')]).toEqual([{}, { refused: 1 }]);
  visit.type('way', 'in');
  visit.submit();
  expect([visit.totals('stopped'), visit.totals('ended')]).toEqual([{ more: 1 }, {}]);
  visit.type('note', 'Quillon');
  visit.submit();
  expect([visit.totals('stopped'), visit.totals('ended')]).toEqual([{}, { done: 1 }]);
  expect(JSON.stringify(visit.events)).not.toContain('Quillon');
});

test('an error counts each time that it appears, and once for the visit', () => {
  const visit = tallied(FORK);
  visit.submit();
  visit.submit();
  expect(visit.totals('error')).toEqual({ way: 1 });
  visit.type('way', 'in');
  visit.type('way', '');
  visit.submit();
  expect([visit.totals('error'), visit.totals('erred')]).toEqual([{ way: 2 }, { way: 1 }]);
});

test('a route to another site ends the visit, and coming back does not time the screen again', () => {
  const visit = tallied({
    screens: { ask: { next: [{ leave: 'https://example.com/pay' }] }, paid: { openWhen: 'true' } },
  });
  visit.leave();
  expect(visit.events).toContainEqual({ type: 'moved', screen: 'ask', to: 'leave:0' });
  expect([visit.totals('stopped'), visit.totals('ended')]).toEqual([{}, { ask: 1 }]);
  visit.open('/paid');
  expect([visit.totals('reached'), visit.totals('time')]).toEqual([{ ask: 1, paid: 1 }, { ask: 1 }]);
});
