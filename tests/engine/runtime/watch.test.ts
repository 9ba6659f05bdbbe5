import { describe, expect, it, vi } from 'vitest';
import { oneScreen, text, visiting } from '../harness.ts';

/** A screen on which every third field hides when the one before it is "no", with each block watched. */
function watchedForm(size) {
  const field = (n) => text(`q${n}`, n % 3 === 2 ? { when: `answers.q${n - 1} != 'no'` } : {});
  const form = visiting(oneScreen(Array.from({ length: size }, (_, n) => field(n))));
  const { view, watch } = form.tab.visit;
  const [asked, told] = [[], []];
  const stops = view.screen().blocks.map((key) =>
    watch(
      () => (asked.push(key), view.block(key)),
      () => told.push(key),
    ),
  );
  asked.length = 0;
  return { ...form, asked, told, stops };
}

describe('watching a visit', () => {
  it.each([6, 600])('a key asks only its own field, of %i', (size) => {
    const { type, asked, told } = watchedForm(size);
    type('q1', 'n');
    expect({ asked, told }).toEqual({ asked: ['q1'], told: ['q1'] });
  });

  it('tells a block when it hides and when it returns', () => {
    const { type, told } = watchedForm(6);
    type('q1', 'no');
    type('q1', 'not');
    expect(told.toSorted()).toEqual(['q1', 'q1', 'q2', 'q2']);
  });

  it('says nothing once stopped, even by another listener of the same change', () => {
    const { tab, type } = watchedForm(3);
    const read = () => tab.visit.view.block('q0');
    const listener = vi.fn(() => stops.forEach((stop) => stop()));
    const stops = [tab.visit.watch(read, listener), tab.visit.watch(read, listener)];
    type('q0', 'a');
    type('q0', 'ab');
    expect(listener).toHaveBeenCalledTimes(1);
  });

  it('tells of a read that throws, keeps the visit going, and follows the read once it works again', () => {
    const { tab, type, field } = watchedForm(3);
    const listener = vi.fn();
    tab.visit.watch(() => {
      const typed = tab.visit.view.block('q0').text;
      if (typed === 'bad') throw new Error('Unreadable');
      return typed;
    }, listener);
    for (const [turn, typed] of ['bad', 'good', 'better'].entries()) {
      type('q0', typed);
      expect(listener).toHaveBeenCalledTimes(turn + 1);
    }
    type('q1', 'other');
    expect(listener).toHaveBeenCalledTimes(3);
    expect(field('q0').text).toBe('better');
  });
});
