import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compile, filesFrom } from '../../../engine/compiler/index.ts';
import { loadSource } from '../../../engine/compiler/source/index.ts';
import { review } from '../../../engine/diff/index.ts';
import { isSame } from '../../../engine/expression/json.ts';
import { choice, text, visiting } from '../harness.ts';
import { edited, linesOf, version, whole } from './harness.ts';
import { mutantsOf } from './mutants.ts';

const WORKSHOP = JSON.parse(readFileSync(new URL('../../fixtures/surrounded/journey.json', import.meta.url), 'utf8'));
const workshop = version(WORKSHOP);
const reviewOf = (edit) => review(workshop, version(edited(WORKSHOP, edit)));

describe('a change around the screens is told in plain words', () => {
  it.each([
    [
      'a new dialog',
      ({ dialogs, shell }) => {
        dialogs.ring = { title: 'Ring me', size: 'small', blocks: [text('number')], onClose: [{ chat: true }] };
        shell.footer.push({ type: 'button', label: 'Ring', style: 'loud', actions: [{ open: 'ring' }] });
      },
    ],
    [
      'a renamed dialog',
      ({ dialogs, shell }) => {
        dialogs.awake = dialogs.stillThere;
        delete dialogs.stillThere;
        shell.idle[0].actions = [{ open: 'awake' }];
      },
    ],
    ['a block that changes region', ({ shell }) => shell.header.push(shell.footer.pop())],
    [
      'idle timers and chat',
      ({ shell }) => {
        shell.idle[0].afterMs = 5000;
        shell.idle.push({ when: 'vars.read', afterMs: 90000, actions: [{ restart: true }] });
        shell.chat.global = 'desk';
      },
    ],
    [
      'logging and remote text',
      (journey) => {
        journey.logging.when = 'vars.read';
        journey.calls.words = { url: '/words/{{namespace}}' };
        journey.text = { call: 'words' };
      },
    ],
    [
      'tokens, polling and figures',
      (journey) => {
        journey.config = { pause: 500 };
        journey.calls.room.poll.everyMs = '{{config.pause}}';
        journey.calls.book.token = 'token';
        journey.calls.token.url = '/api/pass';
      },
    ],
    [
      "a step's rules and button",
      (_, { choose, confirm }) => {
        Object.assign(choose.rules[0], { focus: 'kit', afterMs: 300 });
        Object.assign(confirm, { submitLabel: false, submitWhen: undefined, history: 'hold', aliases: ['/*', '/pay'] });
      },
    ],
    [
      'options, quantities and steppers',
      ({ shell }, { choose }) => {
        const [clay] = choose.blocks[0].options;
        clay.wasPrice = '$35';
        clay.button.actions.push({ open: 'extras' }, { call: 'locate', background: true, optional: true });
        choose.blocks[1].blocks[0].max = 9;
        shell.header[0].steps[1].doneWhen = 'vars.read';
      },
    ],
  ])('%s', (_, edit) => expect(linesOf(workshop, version(edited(WORKSHOP, edit)))).toMatchSnapshot());

  it('tells of an edit exactly when it changes the program or the type of a result', () => {
    const all = [...mutantsOf(WORKSHOP)];
    const [shuffled] = fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), { seed: 3, numRuns: 1 });
    const tried = [];
    for (const { edit, make } of shuffled) {
      const files = filesFrom({ 'journey.json': make() });
      const compiled = loadSource(files).findings.length === 0 && compile(files);
      if (!compiled || !compiled.journey) continue;
      const differs =
        !isSame(compiled.journey.program, workshop.journey.program) ||
        !isSame(compiled.types.results, workshop.types.results);
      tried.push({ edit, differs, isTold: review(workshop, { ...compiled, files }).changes.length > 0 });
      if (tried.length === Number(process.env.PROPERTY_RUNS ?? 40)) break;
    }
    expect(tried.filter(({ differs }) => differs).length).toBeGreaterThan(tried.length / 2);
    expect(tried.filter(({ differs, isTold }) => differs !== isTold)).toEqual([]);
  });
});

it("finds no risk to saved visits in a dialog's own questions", () => {
  const { changes, savedVisits } = reviewOf(({ dialogs }) => {
    dialogs.voucher.blocks[0].minLength = 8;
    dialogs.voucher.blocks.push(text('pin'));
  });
  expect([changes.length, savedVisits]).toEqual([2, []]);
});

describe('what is said of a saved visit is what the runtime does', () => {
  const JOURNEY = whole({
    screens: {
      about: { blocks: [text('name'), choice('quantities', 'kit', ['hat', 'map'], { max: 5 })], next: 'last' },
      last: { next: 'done' },
      done: { final: true },
    },
  });

  function restored(journey, url) {
    const { visitor, tab } = visiting(JOURNEY, {});
    visitor.answer('name', 'Ada');
    visitor.answer('kit', { hat: 4 });
    visitor.submit();
    tab.visit.save();
    const visit = visiting(journey, {}, { url: url ?? tab.url, saved: tab.saved });
    const answers = visit.tab.visit.evaluate({ op: 'read', from: 'answers', path: [] });
    return { screen: visit.screen(), kept: Object.keys(answers).filter((name) => String(answers[name] ?? '')) };
  }

  const BACK = { screen: 'about' };
  const intoDialog = (journey, { about }) => {
    journey.dialogs = { who: { title: 'Who', blocks: [about.blocks.shift()] } };
    about.blocks.push({ type: 'button', label: 'Who', actions: [{ open: 'who' }] });
  };

  it.each([
    [
      'a new rule on a step',
      (_, s) => (s.about.rules = [{ test: "answers.name != 'Ada'", message: 'No' }]),
      ['sent-back'],
      BACK,
    ],
    ['a lower maximum quantity', (_, s) => (s.about.blocks[1].max = 3), ['sent-back'], BACK],
    ['a higher maximum quantity', (_, s) => (s.about.blocks[1].max = 9), [], {}],
    ['a condition on the button', (_, s) => (s.about.submitWhen = "answers.name != 'Ada'"), [], {}],
    [
      'questions folded away',
      (_, s) => (s.about.blocks = [{ type: 'details', title: 'All', blocks: s.about.blocks }]),
      [],
      {},
    ],
    ['a question that moves into a dialog', intoDialog, ['answer-lost'], { kept: ['kit'] }],
    ['an old path kept as an alias', (_, s) => Object.assign(s.last, { path: '/end', aliases: ['/last'] }), [], {}],
    [
      "an old path made another screen's alias",
      (_, s) => Object.assign(s, { last: { ...s.last, path: '/end' }, about: { ...s.about, aliases: ['/last'] } }),
      ['redirected'],
      BACK,
    ],
    [
      'a start that begins afresh',
      (journey) => (journey.startAfresh = true),
      ['visit-lost'],
      { ...BACK, kept: [] },
      '/',
    ],
  ])('%s', (_, edit, kinds, outcome, url?) => {
    const journey = edited(JOURNEY, edit);
    expect(review(version(JOURNEY), version(journey)).savedVisits.map(({ kind }) => kind)).toEqual(kinds);
    expect(restored(journey, url)).toEqual({ screen: 'last', kept: ['name', 'kit'], ...outcome });
  });
});
