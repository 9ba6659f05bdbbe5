import { expect, test } from 'vitest';
import { compileFolder } from '../../../cli/compile-folder.ts';
import { openFolder } from '../../../cli/journey-folder.ts';
import { screenStories } from '../../../cli/preview/screen-stories.ts';
import { dialogTexts, pageTexts } from '../../../engine/scenario/page.ts';
import { Replay } from '../../../stories/story/replay.ts';
import { SOUND, workspace } from '../workspace.ts';

const text = (name: string, more = {}) => ({ type: 'text', name, label: name, ...more });
const asking = (ask: object, more = {}) => ({
  ...SOUND,
  ...more,
  screens: { ask: { ...SOUND.screens.ask, ...ask }, done: { title: 'Done', final: true } },
});
const finishing = (name: string) => ({ title: name, steps: [{ answer: { name } }, { submit: true }] });

function plan(journey: object, ...scenarios: (object | string)[]) {
  const files = Object.fromEntries(scenarios.map((scenario, index) => [`a/scenarios/s${index}.json`, scenario]));
  const { cwd } = workspace({ 'a/journey.json': journey, ...files });
  const err = (message: string) => expect.fail(message);
  const terminal = { cwd, command: 'journey', env: {}, out: err, err, stopSignal: () => AbortSignal.abort() };
  const folder = openFolder('a', terminal);
  const compiled = compileFolder(folder, terminal)!;
  const { chapters, notes } = screenStories(folder, compiled, terminal);
  const stories = new Map(chapters.flatMap(({ name, stories }) => stories.map((s) => [`${name}/${s.name}`, s.shows])));
  function view(name: string) {
    const shows = stories.get(name);
    if (!shows || !('steps' in shows)) throw new Error(`"${name}" is not among ${[...stories.keys()].join(', ')}.`);
    return new Replay(compiled.journey, shows.setting).playAll(shows.steps).tab.visit.view;
  }
  return { names: [...stories.keys()], notes, view, texts: (name: string) => pageTexts(view(name)) };
}

test('a screen is shown empty, filled and with errors, and one that asks nothing only as it arrives', () => {
  const { names, notes, texts } = plan(SOUND, finishing('Ann'));
  expect(names).toEqual(['ask/Empty', 'ask/Filled', 'ask/With errors', 'done/Empty']);
  expect(notes).toEqual([]);
  expect(texts('ask/Empty')).not.toContain('Ann');
  expect(texts('ask/Filled')).toContain('Ann');
  expect(texts('done/Empty')).toEqual(['Hello, Ann']);
});

test('a screen that cannot be got wrong has no story with errors', () => {
  const { names } = plan(asking({ blocks: [text('name', { optional: true })] }), finishing('Ann'));
  expect(names).toEqual(['ask/Empty', 'ask/Filled', 'done/Empty']);
});

test("a scenario's own failed submit is preferred to an empty one, and is not taken for the filled screen", () => {
  const journey = asking({ blocks: [text('name', { minLength: 3, messages: { minLength: 'Too short' } })] });
  const { texts } = plan(journey, finishing('A'), finishing('Ann'));
  expect(texts('ask/With errors')).toContain('Too short');
  expect(texts('ask/Filled')).toContain('Ann');
});

test('an empty submit waits for the reply that refuses it', () => {
  const journey = asking(
    { blocks: [text('name', { optional: true })], submit: [{ call: 'check' }, { stay: 'Not today' }] },
    { calls: { check: { url: '/check' } } },
  );
  const scenario = { title: 'Slow', replies: { check: [{ delayMs: 900 }] }, steps: [{ open: '/' }] };
  expect(plan(journey, scenario).texts('ask/With errors')).toContain('Not today');
});

test('a sensitive answer is in the filled story', () => {
  const journey = asking(
    { blocks: [text('name', { sensitive: true })], submit: [{ call: 'send' }] },
    { calls: { send: { method: 'POST', url: '/send', body: { name: '{{answers.name}}' } } } },
  );
  const view = plan(journey, { ...finishing('s3cret'), replies: { send: [{}] } }).view('ask/Filled');
  expect(view.block(view.screen().blocks[0]!)).toMatchObject({ sensitive: true, text: 's3cret' });
});

test('each section has its own stories', () => {
  const section = (id: string) => ({ type: 'section', id, title: id, blocks: [text(`${id}Name`)] });
  const journey = asking({ blocks: [{ type: 'sections', blocks: [section('first'), section('second')] }] });
  const steps = [{ answer: { firstName: 'Ann' } }, { submit: true }, { answer: { secondName: 'Bo' } }];
  const { texts, view } = plan(journey, { title: 'Both', steps });
  expect(texts('ask/first: filled')).toContain('Ann');
  expect(texts('ask/second: empty')).not.toContain('Bo');
  expect(texts('ask/second: filled')).toContain('Bo');
  expect(view('ask/second: with errors').problems()).toMatchObject([{ name: 'secondName' }]);
});

const withDialog = (ask: object) =>
  asking(ask, { dialogs: { code: { title: 'Code', blocks: [text('voucher')], submitLabel: 'Use' } } });
const OPENER = { type: 'button', label: 'Open', actions: [{ open: 'code' }] };

test("a dialog has its own stories, and none of its screen's has it open", () => {
  const inDialog = [{ press: 'Open' }, { submit: true }, { answer: { voucher: 'TEN' } }, { submit: true }];
  const scenario = { title: 'Both', steps: [{ answer: { name: 'Ann' } }, ...inDialog, { submit: true }] };
  const { names, notes, view } = plan(withDialog({ blocks: [text('name'), OPENER] }), scenario);
  const inFront = (name: string) =>
    view(name)
      .dialogs()
      .map(({ id, problems }) => [id, problems.length]);
  expect(Object.fromEntries(names.map((name) => [name, inFront(name)]))).toEqual({
    'ask/Empty': [],
    'ask/Filled': [],
    'ask/With errors': [],
    'done/Empty': [],
    'code/Empty': [['code', 0]],
    'code/Filled': [['code', 0]],
    'code/With errors': [['code', 1]],
  });
  expect(dialogTexts(view('code/Filled')).flat()).toContain('TEN');
  expect(view('ask/With errors').problems()).toMatchObject([{ name: 'name' }]);
  expect(notes).toEqual([]);
});

test('a screen that opens under a dialog is shown once that is closed, or else as it is', () => {
  const journey = withDialog({ onEnter: [{ open: 'code' }] });
  const closing = { title: 'Closes', steps: [{ press: 'Close' }] };
  expect(plan(journey, closing).view('ask/Empty').dialogs()).toEqual([]);
  expect(plan(journey).view('ask/Empty').dialogs()).toMatchObject([{ id: 'code' }]);
});

test('a dialog that no scenario opens is named', () => {
  const { names, notes } = plan(withDialog({ blocks: [text('name'), OPENER] }), finishing('Ann'));
  expect(names).toContain('code/Not reached');
  expect(notes).toEqual([
    'No scenario reaches the dialog "code". Add one to a/scenarios that gets there, and ends with { "expect": { "dialog": "code" } }.',
  ]);
});

test("a screen's story has the shell around it, and needs no reply for logging", () => {
  const shell = { footer: [{ type: 'paragraph', text: 'Small print' }] };
  const journey = asking(
    {},
    { shell, logging: { call: 'record' }, calls: { record: { method: 'POST', url: '/log' } } },
  );
  expect(plan(journey, finishing('Ann')).texts('ask/Filled')).toEqual(expect.arrayContaining(['Ann', 'Small print']));
});

test("each row of a scenario's examples may reach a screen", () => {
  const ask = { ...SOUND.screens.ask, next: [{ when: "answers.name == 'Bo'", go: 'other' }, { go: 'done' }] };
  const journey = { ...SOUND, screens: { ...SOUND.screens, ask, other: { title: 'Other', final: true } } };
  const scenario = { ...finishing('{{example.name}}'), examples: [{ name: 'Ann' }, { name: 'Bo' }] };
  const { texts, notes } = plan(journey, scenario);
  expect([texts('done/Empty'), texts('other/Empty'), notes]).toEqual([['Hello, Ann'], ['Other'], []]);
});

test('with no scenario the start screen is still shown, and the notes say what to add', () => {
  const { names, notes } = plan(SOUND);
  expect(names).toEqual(['ask/Empty', 'ask/With errors', 'done/Not reached']);
  expect(notes).toEqual([
    'No scenario fills in the screen "ask". Add an "answer" step there to see it filled.',
    'No scenario reaches the screen "done". Add one to a/scenarios that gets there, and ends with { "expect": { "screen": "done" } }.',
  ]);
});

test('a scenario that fails is named, and used only for what no passing one reaches', () => {
  const failing = { title: 'Fails', steps: [...finishing('Bo').steps, { press: 'Nothing' }] };
  const { texts, notes } = plan(SOUND, failing, '{ "title": ', finishing('Ann'));
  expect(texts('ask/Filled')).toContain('Ann');
  expect(plan(SOUND, failing).texts('done/Empty')).toEqual(['Hello, Bo']);
  expect(notes).toEqual([0, 1].map((n) => `a/scenarios/s${n}.json fails. To see why, run: journey test a`));
});
