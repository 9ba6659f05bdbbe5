import { writeExpression } from '../../describe/expression.ts';
import type { Read } from '../../expression/ast.ts';
import type { Json } from '../../expression/json.ts';
import { fieldsNamed, presentField, resolveName } from '../../runtime/model/answers.ts';
import type { FieldPlace, Scope } from '../../runtime/model/places.ts';
import type { Extras } from '../../runtime/model/reading.ts';
import { readableResult, slotOf } from '../../runtime/model/results.ts';
import type { World } from '../../runtime/model/world.ts';
import { MASK, type Mask } from '../secrets.ts';
import { answerInWords, blockName, quoted, screenName, valueInWords } from './names.ts';
import type { Reason } from './reason.ts';
import { standingOf } from './standing.ts';

/** Where an expression is read. */
export interface Setting {
  world: World;
  mask: Mask;
  scope: Scope;
  extras?: Extras;
}

/** The field that a read names, and the path that it follows inside that field's answer. */
export function fieldRead({ world, scope }: Setting, read: Read): { place: FieldPlace; rest: string[] } | undefined {
  const named = read.from === 'answers' ? resolveName(world, read, scope) : undefined;
  const place = named && (presentField(world, named, scope.screen) ?? fieldsNamed(world, named)[0]);
  return place && { place, rest: named.rest };
}

/** To stand inside a sentence. */
export function readName(setting: Setting, read: Read): string {
  const { world } = setting;
  const [id = '', ...rest] = read.path;
  const field = fieldRead(setting, read);
  const within = (inner: string[], whole: string): string =>
    inner.length === 0 ? whole : `${inner.join('.')} of ${whole}`;
  if (field) return within(field.rest, quoted(blockName(world, field.place)));
  const step = read.from === 'steps' ? world.outline.steps.get(id) : undefined;
  if (step) {
    const section = world.places.ofStep(step);
    return section
      ? `the section ${quoted(blockName(world, section))}`
      : `the ${step.screen.kind} ${quoted(screenName(world, step.screen))}`;
  }
  if (read.from === 'results') return within(rest, `the result of ${id}`);
  if (read.from === 'calls') return within(rest, `the call ${id}`);
  const kinds: Partial<Record<Read['from'], string>> = {
    values: 'the value',
    vars: 'the variable',
    config: 'the setting',
    visit: 'the visit’s',
  };
  const kind = kinds[read.from];
  return kind && id !== '' ? `${kind} ${read.path.join('.')}` : writeExpression(read);
}

/** The statement that a read is true, or that it is not. */
export function readClaim(setting: Setting, read: Read, isDenied: boolean): string {
  const [id = '', fact = ''] = read.path;
  const is = isDenied ? 'is not' : 'is';
  if (read.from === 'calls' && fact === 'failed') return `the call ${id} has ${isDenied ? 'not ' : ''}failed`;
  if (read.from === 'calls' && fact === 'pending') return `the call ${id} ${is} waiting for its reply`;
  const name = readName(setting, read);
  if (read.from === 'steps') return `${name} ${is} ${fact}`;
  if (read.from === 'config') return `${name} is ${isDenied ? 'off' : 'on'}`;
  return `${name} ${is} ${fieldRead(setting, read)?.place.block.type === 'checkbox' ? 'ticked' : 'true'}`;
}

/** Why a read gives nothing, where that is not plain to see. */
export function emptinessOf(setting: Setting, read: Read): string | undefined {
  const { world, scope } = setting;
  const field = fieldRead(setting, read);
  const standing = field && standingOf(world, field.place);
  if (standing?.is === 'set aside') return `Its answer, ${standing.words}, is set aside because ${standing.because}`;
  if (read.from !== 'results') return undefined;
  const slot = slotOf(read.path[0] ?? '', read.row, scope);
  const result = world.store.row('results', slot);
  if (!result) return world.store.row('failures', slot) ? 'The call failed' : 'The call has given no result yet';
  return result.value !== null && readableResult(world, slot) === null
    ? 'The result is set aside, because its screen is closed or what was sent has changed'
    : undefined;
}

/** A value that a read has, or that it is compared with. */
export function readValueInWords(setting: Setting, read: Read, value: Json): string {
  const field = fieldRead(setting, read);
  if (field?.place.block.sensitive) return MASK;
  if (field?.rest.length === 0) return answerInWords(setting.world, field.place, value);
  return valueInWords(field ? value : setting.mask(value));
}

/** Where what is read is written, and how to ask about it. */
export function linksOf(setting: Setting, read: Read): Pick<Reason, 'source' | 'topic'> {
  const { world } = setting;
  const [id = ''] = read.path;
  const step = read.from === 'steps' ? world.outline.steps.get(id) : undefined;
  const place = fieldRead(setting, read)?.place ?? (step && world.places.ofStep(step));
  if (place) return { topic: { kind: 'block', key: place.key } };
  if (step) return { topic: { kind: 'screen', id } };
  if (read.from === 'config') return { source: { path: ['config', ...read.path] } };
  if (read.from === 'values' || read.from === 'vars') return { source: { path: [read.from, id] } };
  const isOwnCall = (read.from === 'results' || read.from === 'calls') && !id.includes('.');
  return isOwnCall ? { source: { path: ['calls', id] } } : {};
}
