import { loadSource, MAIN_FILE } from '../../engine/compiler/source/index.ts';
import { suggest } from '../../engine/expression/suggest.ts';
import type { Journey, Route, Screen } from '../../schemas/types.ts';
import type { JourneyFolder } from '../journey-folder.ts';
import { fileText, inWords, type Addition } from './addition.ts';
import { withKey, type KeyChange } from './edit-json.ts';

const quote = JSON.stringify;

/** A screen that nothing leads to. `next` is written out. */
export function loneScreen(name: string, schema: string, next?: string): Addition {
  const content = fileText([
    `"$schema": ${quote(schema)}`,
    `"title": ${quote(inWords(name))}`,
    `"blocks": [{ "type": "paragraph", "text": "Replace this with your own questions and text." }]`,
    ...(next === undefined ? [] : [`"next": ${next}`]),
  ]);
  return { created: { file: `screens/${name}.json`, content }, notes: [] };
}

const rowsOf = ({ next }: Screen): Route[] => (typeof next === 'string' ? [{ go: next }] : (next ?? []));

/** The last row that leads anywhere is the way that most visitors go. */
const wayOnFrom = (screen: Screen): number => rowsOf(screen).findLastIndex((row) => !('stay' in row));

function screenBeforeLast({ start, screens = {} }: Journey): string {
  const route: string[] = [];
  for (let id = typeof start === 'string' ? start : start.at(-1)?.go; id !== undefined;) {
    route.push(id);
    const screen = screens[id];
    const row = screen && rowsOf(screen)[wayOnFrom(screen)];
    id = row && 'go' in row ? row.go : undefined;
  }
  return route.at(-2) ?? route[0] ?? '';
}

interface Wiring {
  /** Within the earlier screen. */
  change: KeyChange;
  how: string;
  /** The new screen's own. */
  next?: string;
}

function wiringAfter(id: string, screen: Screen, name: string): Wiring {
  const index = wayOnFrom(screen);
  const row = rowsOf(screen)[index];
  const whole = { object: [], key: 'next', value: name };
  if (screen.next === undefined) return { change: whole, how: `"${id}" had no "next", and now leads to "${name}"` };
  if (!row || 'stay' in row) throw new Error(`The "next" of "${id}" leads nowhere. Give --after another screen.`);

  const next = 'go' in row ? quote(row.go) : `[{ "leave": ${quote(row.leave)} }]`;
  const now = `now leads to "${name}" instead of ${quote('go' in row ? row.go : row.leave)}`;
  if (typeof screen.next === 'string') return { change: whole, how: `the "next" of "${id}" ${now}`, next };
  const change = { object: ['next', index], key: 'go', value: name, instead: 'go' in row ? 'go' : 'leave' };
  return { change, how: `row ${index + 1} of the "next" of "${id}" ${now}`, next };
}

/** A screen put into a sound journey's route: after `after`, or else before the last screen of its default route. */
export function wiredScreen(folder: JourneyFolder, name: string, schema: string, after?: string): Addition {
  const { journey, locate } = loadSource(folder.files);
  const screens = new Map(Object.entries(journey?.screens ?? {}));
  const id = after ?? (journey ? screenBeforeLast(journey) : '');
  const screen = screens.get(id);
  if (!screen) throw new Error(`There is no screen "${id}" to add it after.${suggest(id, [...screens.keys()])}`);
  if (screen.final) throw new Error(`"${id}" is final, so no screen can come after it. Give --after an earlier one.`);

  const { change, how, next } = wiringAfter(id, screen, name);
  const { file } = locate(['screens', id]);
  const object = [...(file === MAIN_FILE ? ['screens', id] : []), ...change.object];
  const content = withKey(folder.files.read(file) ?? '', { ...change, object });
  const hasOtherWays = rowsOf(screen).filter((row) => !('stay' in row)).length > 1;
  const notes = [
    hasOtherWays && `Visitors who take another row of that "next" do not pass through "${name}".`,
    screen.submit?.length && `The "submit" of "${id}" runs before "${name}", so it cannot send what is asked there.`,
  ];
  return {
    ...loneScreen(name, schema, next),
    edited: { file, content, how },
    notes: notes.filter((note) => typeof note === 'string'),
  };
}
