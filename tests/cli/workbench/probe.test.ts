import { describe, expect, it } from 'vitest';
import { fileFor, textOf } from '../../../cli/workbench/panels/record/scenario-file.ts';
import { overlaid, withSetting } from '../../../cli/workbench/panels/try/settings.ts';
import { Suite } from '../../../cli/workbench/probe/suite.ts';
import { filesFrom } from '../../../engine/compiler/index.ts';
import { playScenario } from '../../../engine/explain/play.ts';
import { answer, compiled, on, submit } from '../../engine/harness.ts';
import { bench } from './bench.ts';

const journeyWith = (limit = 12) => ({
  format: 1,
  id: 'test',
  title: 'Test',
  start: 'about',
  screens: {
    about: {
      title: 'About',
      blocks: [{ type: 'number', name: 'people', label: 'People' }],
      next: [{ when: `answers.people > ${limit}`, go: 'hall' }, { go: 'done' }],
    },
    hall: { title: 'Hall', next: 'done' },
    done: { title: 'Done' },
  },
});
const small = { title: 'Small', steps: [answer({ people: '4' }), submit, on('done')] };

function loaded(suite, journey, scenarios) {
  const files = Object.entries(scenarios).map(([name, scenario]) => [`scenarios/${name}.json`, scenario]);
  suite.load(filesFrom({ 'journey.json': journey, ...Object.fromEntries(files) }), '.', JSON.stringify(journey));
  return suite;
}
const statesOf = ({ runs }) => runs.map(({ state }) => state);

describe('the scenarios of the workbench', () => {
  it('run a few at a time, and tell what they cover once all have run', () => {
    const suite = loaded(new Suite(), journeyWith(), { a: small, b: small });
    const first = suite.advance(0);
    expect([statesOf(first), first.covered]).toEqual([['passed', 'waiting'], undefined]);
    expect(suite.advance(0).covered).toEqual({ screens: ['about', 'done'], branches: ['start:0', 'next:about:1'] });
  });

  it('run again only if they or the journey have changed, those that failed first', () => {
    const wrong = { ...small, steps: [on('hall')] };
    const suite = loaded(new Suite(), journeyWith(), { a: small, b: small, c: small });
    suite.advance(Infinity);
    const scenarios = { a: small, b: small, c: wrong };
    expect(statesOf(loaded(suite, journeyWith(), scenarios).advance(0))).toEqual(['passed', 'passed', 'failed']);
    expect(statesOf(loaded(suite, journeyWith(11), scenarios).advance(0))).toEqual(['waiting', 'waiting', 'failed']);
  });

  it('count each example, and a file that cannot be read', () => {
    const steps = [answer({ people: '{{example.people}}' }), submit, on('done')];
    const scenarios = { a: { title: 'Any', examples: [{ people: '1' }, { people: '20' }], steps }, b: '{ "title": ' };
    const { runs } = loaded(new Suite(), journeyWith(), scenarios).advance(Infinity);
    expect(runs.map(({ id, state, failure }) => [id, state, failure?.step])).toEqual([
      ['scenarios/a.json#1', 'passed', undefined],
      ['scenarios/a.json#2', 'failed', 2],
      ['scenarios/b.json', 'failed', undefined],
    ]);
  });

  it('lead to a screen, and exploring leads to one that none reaches', () => {
    const suite = loaded(new Suite(), journeyWith(), { a: small });
    expect(suite.wayTo('done').run).toEqual({ id: 'scenarios/a.json#1', title: 'Small' });
    const { run, scenario } = suite.wayTo('hall');
    expect(run).toBeUndefined();
    expect(playScenario(compiled(journeyWith()).journey, scenario, 'hall').moments.at(-1).after.screen).toBe('hall');
  });

  it('follow the saved files, and the routes say why they cannot', async () => {
    const { ask, save } = await bench({ 'j/journey.json': journeyWith(), 'j/scenarios/a.json': small });
    expect(statesOf(await ask('runScenarios'))).toEqual(['passed']);
    await save('journey.json', JSON.stringify(journeyWith(3)));
    expect((await ask('runScenarios')).runs[0].failure).toMatchObject({
      step: 2,
      position: { file: 'scenarios/a.json' },
    });
    expect((await ask('wayTo', { screen: 'nowhere' })).message).toBe('The journey has no screen "nowhere".');
    expect((await ask('scenario', { id: 'gone' })).message).toMatch(/no longer there/);
    await save('journey.json', '{');
    expect((await ask('runScenarios')).compiles).toBe(false);
    expect((await ask('wayTo', { screen: 'done' })).message).toMatch(/errors to fix first/);
  });
});

describe('a recorded file', () => {
  it.each([
    ['Café owner’s visit: 50%!', 'scenarios/cafe-owners-visit-50.json'],
    ['../../日本', 'scenarios/recording.json'],
    ['Small', 'scenarios/small-2.json'],
  ])('titled %s is %s', (title, file) => {
    expect(fileFor(title, { 'scenarios/SMALL.json': {} })).toBe(file);
  });

  it('has a line for each step, and the schema of its neighbours', () => {
    const files = { 'scenarios/a.json': { text: '{ "$schema": "../s.json" }' } };
    expect(textOf({ title: 'A "b"', replies: { send: [{ status: 500 }] }, steps: [submit, on('done')] }, files)).toBe(`{
  "$schema": "../s.json",
  "title": "A \\"b\\"",
  "steps": [
    { "submit": true },
    { "expect": { "screen": "done" } }
  ],
  "replies": {
    "send": [{ "status": 500 }]
  }
}
`);
  });
});

it('a setting that is switched back is no longer a change', () => {
  const base = { flags: { a: false, b: true } };
  const changes = withSetting({}, base, ['flags', 'a'], true);
  expect(overlaid(base, changes)).toEqual({ flags: { a: true, b: true } });
  expect(withSetting(changes, base, ['flags', 'a'], false)).toEqual({});
});
