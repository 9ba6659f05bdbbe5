import { describe, expect, it } from 'vitest';
import { createEngine } from '../../../engine/runtime/engine.ts';
import { blocksOf } from '../../../engine/scenario/page.ts';
import { compiled, post, text } from '../harness.ts';
import { arrival } from './properties/random-visit.ts';

/** Completes a journey of ten fields a screen, then counts the work of one edit on a screen, drawing included. */
function workOfOneEdit(size, screen) {
  const field = (n, f) =>
    text(`q${n}_${f}`, { default: 'x', ...(f % 3 === 2 && { when: `answers.q${n}_0 != 'hide'` }) });
  const screens = Object.fromEntries(
    Array.from({ length: size }, (_, n) => [
      `s${n}`,
      { blocks: Array.from({ length: 10 }, (_, f) => field(n, f)), next: `s${n + 1}` },
    ]),
  );
  screens[`s${size}`] = { submit: [{ call: 'send' }], blocks: [{ type: 'summary' }] };
  const engine = createEngine(compiled({ screens, calls: { send: post('{{answers}}') } }).journey);
  let state = engine.restore(null);
  const view = engine.view(() => state);
  const send = (event) => {
    ({ state } = engine.transition(state, event));
    return blocksOf(view, 'shown');
  };
  send(arrival('/', 'id'));
  for (let n = 0; n < size; n += 1) send({ type: 'submit' });
  const n = screen === 'first' ? 0 : size - 1;
  const drawn = send({ type: 'go', screen: `s${n}` });
  const before = engine.work();
  const redrawn = send({ type: 'input', key: `q${n}_1`, value: 'y' });
  return {
    work: engine.work() - before,
    changedViews: redrawn.filter((block, index) => block !== drawn[index]).length,
  };
}

describe('one change', () => {
  it.each(['first', 'last'])('on the %s screen costs the same in a journey twenty times the size', (screen) => {
    const small = workOfOneEdit(5, screen);
    expect(workOfOneEdit(100, screen)).toEqual(small);
    expect(small.changedViews).toBe(1);
    expect(small.work).toBeGreaterThan(0);
    expect(small.work).toBeLessThan(10);
  });
});
