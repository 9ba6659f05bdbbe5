import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { normalizePath } from 'vite';
import { describe, expect, it } from 'vitest';
import { withFunctions } from '../../../cli/custom-functions.ts';
import { openFolder } from '../../../cli/journey-folder.ts';
import { cutSource } from '../../../cli/site/cut-source.ts';
import { leaveOutUnused } from '../../../cli/site/leave-out.ts';
import { OPTIONAL_CODE } from '../../../cli/site/optional-code.ts';
import { productionBuild } from '../../../cli/site/production-build.ts';
import { programSource } from '../../../cli/site/program-source.ts';
import { compile } from '../../../engine/compiler/index.ts';
import { loadScenarios } from '../../../engine/compiler/source/index.ts';
import { runScenario } from '../../../engine/scenario/index.ts';
import { fieldsOf } from '../../../engine/scenario/page.ts';
import { SimulatedClock } from '../../../engine/scenario/simulated-clock.ts';
import { Tab } from '../../../engine/scenario/tab.ts';
import { choice, compiled, oneScreen, text, visiting } from '../../engine/harness.ts';
import * as whole from './drawing.tsx';

const ROOT = normalizePath(join(import.meta.dirname, '../../..'));
const FOLDERS = ['stories/blocks', 'stories/features', 'journeys'].flatMap((parent) =>
  readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`),
);
const MOST_SCENARIOS = Number(process.env.TRIMMED_SCENARIOS ?? 8);

/** The engine, the components and the program as a site has them. Libraries are the installed ones, to save time. */
async function trimmed(program) {
  const entry = `export * from '${ROOT}/tests/cli/site/drawing.tsx'; ${programSource(program)} export { program };`;
  const [{ code }] = await productionBuild({
    plugins: [
      leaveOutUnused(program, { root: ROOT }),
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? '\0entry' : null),
        load: (id) => (id === '\0entry' ? entry : null),
      },
    ],
    build: {
      minify: false,
      rolldownOptions: {
        input: 'entry',
        external: /^(react|immer|downshift)/,
        preserveEntrySignatures: 'strict',
        output: { format: 'cjs', codeSplitting: false },
      },
    },
  });
  const exports = {};
  new Function('exports', 'require', code)(exports, createRequire(import.meta.url));
  return { ...exports, code };
}

/** Runs the trimmed engine in step with the whole one, and fails if they ever act, save or draw differently. */
function inStep(site) {
  let compareDrawings = () => undefined;
  function createEngine(journey, config) {
    const full = whole.createEngine(journey, config);
    const lean = site.createEngine({ ...journey, program: site.program }, config);
    let own;
    return {
      ...full,
      restore(saved) {
        own = lean.restore(saved);
        return full.restore(saved);
      },
      transition(state, event) {
        const [expected, found] = [full.transition(state, event), lean.transition(own, event)];
        own = found.state;
        expect(JSON.stringify(found.effects)).toBe(JSON.stringify(expected.effects));
        expect(lean.save(own)).toBe(full.save(expected.state));
        return expected;
      },
      view(state) {
        const [view, leanView] = [full.view(state), lean.view(() => own)];
        compareDrawings = () => expect(site.draw(site.program, leanView)).toBe(whole.draw(journey.program, view));
        return view;
      },
    };
  }
  return { createEngine, afterStep: () => compareDrawings() };
}

/** Tries each value on every field of the first screen, with a reload after each. No call is answered. */
function fumble(journey, { createEngine, afterStep }) {
  const tab = new Tab(journey, new SimulatedClock(Date.UTC(2027, 0, 15)), () => () => undefined, { createEngine });
  for (const value of [null, '?', true, '12', '1990-02-03']) {
    tab.open('/');
    for (const { key, options } of fieldsOf(tab.visit.view)) {
      tab.send({ type: 'input', key, value: value === true ? (options?.[0]?.value ?? true) : value });
      tab.send({ type: 'commit', key });
    }
    tab.send({ type: 'submit' });
    afterStep();
  }
}

it('every name that may be cut is in its file', () => {
  const missing = OPTIONAL_CODE.flatMap(([, uses]) => Object.entries(uses)).flatMap(([file, names]) => {
    const cut = cutSource(file, readFileSync(join(ROOT, file), 'utf8'), { names });
    return names.filter((name) => !cut.includes(`unused_${name}`)).map((name) => `${name} in ${file}`);
  });
  expect(missing).toEqual([]);
});

it.each(FOLDERS)('visits to %s go just the same on its trimmed code', async (dir) => {
  const { files, path } = openFolder(dir, { cwd: ROOT });
  const subject = compile(files);
  const journey = withFunctions(subject.journey, path);
  const onlooker = inStep(await trimmed(journey.program));
  fumble(journey, onlooker);
  const all = loadScenarios(files);
  const some = all.filter((_, at) => at % Math.ceil(all.length / MOST_SCENARIOS) === 0);
  const results = some.flatMap(({ scenario }) => runScenario({ ...subject, journey }, scenario, onlooker));
  expect(results.filter(({ failure }) => failure)).toEqual([]);
});

describe('a journey of plain text fields', () => {
  const NAMES = ['born', 'price', 'size', 'pin', 'town'];
  const plain = oneScreen(NAMES.map((name) => text(name)));

  it('has no Spanish, no functions and no calls, unless it uses them', async () => {
    const signs = ['Seleccione', 'isRoutingNumber', 'padStart:', 'Content-Type'];
    const rules = [{ test: "isRoutingNumber(value.padStart(9, '0'))", message: 'No' }];
    const rich = oneScreen([text('a', { rules })], { submit: [{ store: true }] }, { locale: 'es-MX' });
    const signsIn = async (source) => {
      const { code } = await trimmed(compiled(source).journey.program);
      return signs.filter((sign) => code.includes(sign));
    };
    expect(await signsIn(plain)).toEqual([]);
    expect(await signsIn(rich)).toEqual(signs);
  });

  it.each([1, 3])('takes up a Spanish visit saved by a richer version %i', async (version) => {
    const blocks = [
      { type: 'date', name: 'born', label: 'Born' },
      { type: 'money', name: 'price', label: 'Price' },
      choice('checkboxes', 'size', ['s', 'm']),
      text('pin', { sensitive: true }),
      { type: 'lookup', name: 'town', label: 'Town', call: 'towns', options: [{ value: 'x', label: 'X' }] },
    ];
    const calls = { towns: { url: '/api/towns' } };
    const before = visiting(oneScreen(blocks, {}, { calls, version, locale: 'es' }));
    const typed = { born: '1990-02-03', price: '12,50', size: ['m'], pin: '1234', town: 'Le' };
    for (const [name, value] of Object.entries(typed)) before.type(name, value);
    before.tab.visit.save();

    const now = { ...plain, version: 2 };
    const { createEngine, afterStep } = inStep(await trimmed(compiled(now).journey.program));
    const after = visiting(now, {}, { saved: before.tab.saved, createEngine, locale: 'es' });
    afterStep();
    after.tab.send({ type: 'submit' });
    afterStep();
    expect(after.field('price').text).toBe('12,50');
    expect(after.field('pin').error).toMatch(/^Enter /);
  });
});
