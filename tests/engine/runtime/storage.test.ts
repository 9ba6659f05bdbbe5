import { describe, expect, it } from 'vitest';
import { startVisit } from '../../../engine/runtime/index.ts';
import { compiled, text, visiting } from '../harness.ts';

const screens = { one: { blocks: [text('a')], next: 'two' }, two: { blocks: [text('b')], next: 'end' }, end: {} };

function savedAtEnd() {
  const { visitor, tab } = visiting({ screens });
  for (const name of ['a', 'b']) {
    visitor.answer(name, name.toUpperCase());
    visitor.submit();
  }
  return tab.saved;
}

describe('storage', () => {
  it('holds typing after a pause', () => {
    const { type, tab } = visiting({ screens });
    type('a', 'typed');
    tab.wait(1000);
    expect(tab.saved).toContain('typed');
  });

  it('holds typing that never pauses, though not at every key', () => {
    const { type, tab } = visiting({ screens });
    const saves = new Set([tab.saved]);
    for (let key = 1; key <= 30; key += 1) {
      type('a', 'x'.repeat(key));
      tab.wait(100);
      saves.add(tab.saved);
    }
    expect(saves.size - 1).toBe(2);
    expect(tab.saved).toContain('x'.repeat(30));
  });

  it('does not stop the journey when it throws', () => {
    const refuse = () => {
      throw new Error('blocked');
    };
    const ports = {
      transport: refuse,
      clock: { today: () => '2027-01-01', now: () => 0, after: () => () => {} },
      storage: { read: refuse, write: refuse },
      newId: () => 'id',
      perform() {},
    };
    const visit = startVisit(compiled({ screens }).journey, ports, { url: '/' });
    visit.send({ type: 'input', key: 'a', value: 'x' });
    visit.send({ type: 'submit' });
    expect(visit.view.screen().id).toBe('two');
  });

  it.each(['', 'null', '[]', '{"format":1}', '{"format":1,"jou', '\0'])(
    'begins a new visit when it holds %j',
    (saved) => {
      expect(visiting({ screens }, {}, { saved, url: '/end' }).screen()).toBe('one');
    },
  );

  it('goes on whichever part of a saved visit is damaged', () => {
    const whole = JSON.parse(savedAtEnd());
    const paths = (value, at = []) =>
      typeof value === 'object' && value
        ? Object.keys(value).flatMap((key) => [[...at, key], ...paths(value[key], [...at, key])])
        : [];
    for (const path of paths(whole)) {
      for (const damage of [null, 7, 'x y', [], {}]) {
        const copy = structuredClone(whole);
        path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = damage;
        const { screen, labels } = visiting({ screens }, {}, { saved: JSON.stringify(copy), url: '/end' });
        expect(Object.keys(screens)).toContain(screen());
        expect(labels()).not.toEqual([]);
      }
    }
  });

  it('ignores another journey’s visit', () => {
    expect(visiting({ screens, id: 'other' }, {}, { saved: savedAtEnd(), url: '/end' }).screen()).toBe('one');
  });

  it('asks a question that was added since, and keeps an answer whose question moved', () => {
    const changed = {
      one: { blocks: [text('added')], next: 'two' },
      two: { blocks: [text('a'), text('b')], next: 'end' },
      end: {},
    };
    const { screen, visitor, holds } = visiting({ screens: changed }, {}, { saved: savedAtEnd(), url: '/end' });
    expect(screen()).toBe('one');
    visitor.answer('added', 'x');
    expect(holds("answers.a == 'A' && answers.b == 'B'")).toBe(true);
  });
});
