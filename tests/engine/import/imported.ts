import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { compile, filesFrom } from '../../../engine/compiler/index.ts';
import { importForm } from '../../../engine/import/index.ts';
import { fieldsOf, pageTexts } from '../../../engine/scenario/page.ts';
import { ScriptedServer } from '../../../engine/scenario/scripted-server.ts';
import { SimulatedClock } from '../../../engine/scenario/simulated-clock.ts';
import { Tab } from '../../../engine/scenario/tab.ts';
import { Visitor } from '../../../engine/scenario/visitor.ts';

export const NOW = Date.UTC(2027, 0, 15, 12);

/** How many made-up forms each comparison takes. */
export const RUNS = Number(process.env.PROPERTY_RUNS ?? 15);

export const sample = (name: string) =>
  JSON.parse(readFileSync(new URL(`forms/${name}.json`, import.meta.url), 'utf8'));

export function imported(form: object | string, uiSchema?: object) {
  const fileOf = (name: string, content: object | string) => ({
    name,
    content: typeof content === 'string' ? content : JSON.stringify(content, null, 2),
  });
  const { files, notes } = importForm({
    form: fileOf('form.json', form),
    uiSchema: uiSchema && fileOf('ui.json', uiSchema),
    id: 'form',
    schemaFor: () => 'schema.json',
  });
  const { journey, findings } = compile(filesFrom(files));
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  const read = (file: string) => JSON.parse(files[`${file}.json`]);

  function visit() {
    const clock = new SimulatedClock(NOW);
    const server = new ScriptedServer({}, clock, journey.program);
    const tab = new Tab(journey, clock, server.transport, {});
    const visitor = new Visitor(tab);
    tab.open('/');
    return {
      tab,
      visitor,
      fields: () => fieldsOf(tab.visit.view),
      screen: () => tab.visit.view.screen(),
      text: () => pageTexts(tab.visit.view).join('\n'),
      problems: () => tab.visit.view.problems(),
      stored: () => server.requests.find(({ name }) => name === 'store')?.data,
    };
  }
  return {
    files,
    notes,
    read,
    visit,
    listed: (kind: string) => notes.filter((note) => note.kind === kind).map(({ path }) => path),
  };
}

/** Without empty lists and objects, which one side keeps and the other does not. */
export function pruned(value) {
  if (typeof value === 'number') return Number(value.toFixed(9)) + 0;
  if (typeof value !== 'object' || value === null) return value ?? undefined;
  if (Array.isArray(value)) return value.length > 0 ? value.map((item) => pruned(item) ?? {}) : undefined;
  const entries = Object.entries(value)
    .map(([key, each]) => [key, pruned(each)])
    .filter(([, each]) => each !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function randomFrom(seed: number) {
  let drawn = 0;
  const generator = (): number => createHash('md5').update(`${seed} ${drawn++}`).digest().readUInt32LE() / 2 ** 32;
  const below = (limit: number): number => Math.floor(generator() * limit);
  const chance = (odds: number): boolean => generator() < odds;
  return {
    below,
    chance,
    pick: (items) => items[below(items.length)],
    some: (items) => items.filter(() => chance(0.5)),
    maybe: (odds: number, make: () => object) => (chance(odds) ? make() : {}),
    times: (least: number, most: number, make) =>
      Array.from({ length: least + below(most - least + 1) }, (_, index) => make(index)),
  };
}
