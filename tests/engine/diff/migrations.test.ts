import { describe, expect, it } from 'vitest';
import { reportOf, review } from '../../../engine/diff/index.ts';
import { choice, post, text } from '../harness.ts';
import { edited, version, whole } from './harness.ts';

const plans = (first) => [{ value: first, label: 'Small' }, 'pro'];
const JOURNEY = whole({
  calls: { save: post('{{answers}}') },
  screens: {
    about: {
      blocks: [
        text('phone'),
        text('fax'),
        choice('radio', 'plan', plans('basic')),
        { type: 'repeat', name: 'rows', label: 'Row', blocks: [text('name')] },
        { type: 'checkbox', name: 'agrees', label: 'Agrees' },
        text('code', { sensitive: true }),
      ],
      submit: [{ call: 'save' }],
      next: [{ when: "answers.plan == 'basic'", go: 'done' }, { go: 'more' }],
    },
    more: { blocks: [text('note')], next: 'done' },
    done: { final: true },
  },
});
const OLD = version(JOURNEY);
const set =
  (at, keys) =>
  (_, { about }) =>
    Object.assign(about.blocks[at], keys);
const migrating = (journey, migration) => ({ ...journey, version: migration.version, migrations: [migration] });

function restyle(_, screens) {
  const { about } = screens;
  about.blocks[0].name = 'contact.phone';
  about.blocks[2] = choice('radio', 'plan', plans('starter'));
  about.blocks[3].name = 'people';
  about.blocks.splice(1, 1);
  about.next = [{ when: "answers.plan == 'starter'", go: 'done' }, { go: 'extra' }];
  screens.extra = screens.more;
  delete screens.more;
}

describe('a change that would lose stored answers', () => {
  it.each([
    ['a removed question', (_, { about }) => about.blocks.splice(1, 1), { drop: ['fax'] }],
    ['a renamed question', set(0, { name: 'mobile' }), { rename: { phone: 'mobile' } }],
    ['a renamed repeat', set(3, { name: 'people' }), { rename: { rows: 'people' } }],
    ['a removed option', set(2, { options: [{ value: 'basic' }] }), { map: { plan: [{ from: 'pro', to: null }] } }],
    ['a changed type', set(1, { type: 'number' }), { askAgain: ['fax'] }],
    [
      'a rename with a changed type',
      set(1, { name: 'count', type: 'number' }),
      { rename: { fax: 'count' }, askAgain: ['count'] },
    ],
    [
      'one choice becoming several',
      (journey, { about }) =>
        Object.assign(about, { next: 'more' }) && set(2, { type: 'checkboxes' })(journey, { about }),
      { map: { plan: ['basic', 'pro'].map((from) => ({ from, to: [from] })) } },
    ],
    [
      'a move into a repeat',
      (_, { about }) => about.blocks[3].blocks.push(...about.blocks.splice(1, 1)),
      { drop: ['fax'] },
    ],
  ])('fails for %s, and passes with the migration that it prints', (_, edit, expected) => {
    const journey = edited(JOURNEY, edit);
    const failed = review(OLD, version(journey));
    expect(failed.migrations.faults).not.toEqual([]);
    const printed = JSON.parse(/```json\n(.*)\n```/s.exec(reportOf(failed))[1]);
    expect(printed).toEqual({ version: 2, ...expected });
    expect(review(OLD, version(migrating(journey, printed))).migrations.faults).toEqual([]);
  });

  it('is no risk to saved visits once it is mended, and is told in words', () => {
    const journey = edited(JOURNEY, restyle);
    const { migration } = review(OLD, version(journey)).migrations.mend;
    const { savedVisits, migrations } = review(OLD, version(migrating(journey, migration)));
    expect(migrations.told).toEqual([
      'Version 2: answers to `fax` are forgotten.',
      'Version 2: answers to `phone` are kept as `contact.phone`.',
      'Version 2: answers to `rows` are kept as `people`.',
      'Version 2: the answer `"basic"` to `plan` becomes `"starter"`.',
      'Version 2: those who completed `more` have completed `extra`.',
    ]);
    // The screen's path follows its id.
    expect(savedVisits.map(({ kind, step }) => [kind, step])).toEqual([['redirected', 'extra']]);
  });

  it('completes a migration that covers only some of it', () => {
    const journey = migrating(edited(JOURNEY, restyle), { version: 2, drop: ['fax', 'phone'] });
    expect(review(OLD, version(journey)).migrations.mend).toMatchObject({
      replaces: true,
      migration: { drop: ['fax', 'phone'], rename: { rows: 'people' } },
    });
  });

  it('passes a changed type whose answers are to be kept where they fit', () => {
    const journey = migrating(edited(JOURNEY, set(1, { type: 'phone' })), { version: 2, map: { fax: [] } });
    expect(review(OLD, version(journey)).migrations.faults).toEqual([]);
  });

  it('fails for a sensitive answer that is renamed into a plain field', () => {
    const plain = edited(JOURNEY, set(5, { name: 'word', sensitive: false }));
    const { faults } = review(OLD, version(migrating(plain, { version: 2, rename: { code: 'word' } }))).migrations;
    expect(faults).toEqual([expect.stringContaining('is sensitive')]);
  });

  it('is not one that adds, rewords or removes what was never stored', () => {
    const journey = edited(JOURNEY, (_, { about }) => {
      about.blocks.splice(5, 1, text('extra'));
      Object.assign(about.blocks[2], { type: 'select', label: 'Which plan?' });
    });
    expect(review(OLD, version(journey)).migrations).toEqual({ told: [], faults: [] });
  });
});

describe('a released version', () => {
  const released = { ...JOURNEY, version: 3, migrations: [{ version: 2, drop: ['telex'] }] };

  it.each([
    [{ migrations: [{ version: 2, drop: ['pager'] }] }, 'version 2 is edited'],
    [{ migrations: [] }, 'version 2 is removed'],
    [{ migrations: [...released.migrations, { version: 3, drop: ['pager'] }] }, 'give it, and the journey, version 4'],
    [{ version: 2 }, 'goes down from 3 to 2'],
    [{ id: 'other' }, "stored under the journey's id"],
  ])('cannot be rewritten: %j', (change, fault) => {
    const { faults } = review(version(released), version({ ...released, ...change })).migrations;
    expect(faults).toEqual([expect.stringContaining(fault)]);
  });

  it('may gain a description', () => {
    const described = { ...released, migrations: [{ ...released.migrations[0], description: 'Nobody has one' }] };
    expect(reportOf(review(version(released), version(described)))).toBe('No changes.\n');
  });
});
