import type { Path } from '../../../engine/compiler/finding.ts';
import type { CallNode, FieldNode, StepNode } from '../../../engine/compiler/model/nodes.ts';
import { describeResult, type Signature, usageOf } from '../../../engine/expression/index.ts';
import { isObject } from '../../../engine/expression/json.ts';
import { describeType, type Type } from '../../../engine/expression/types.ts';

const MAX_LISTED = 12;

/** Something that can be named: what completion offers, hover explains, and a definition leads to. */
export interface Subject {
  name: string;
  kind: 'key' | 'value' | 'id' | 'name' | 'function';
  /** Its type, or what it is, in a few words. */
  detail: string;
  /** Paragraphs of plain text. */
  notes: string[];
  /** Paths into the journey, or into the `document` given. */
  places: { path: Path; document?: string }[];
}

export type About = Pick<Subject, 'notes' | 'places'>;

/** The texts that an object has at these keys. */
export function textsOf(source: unknown, ...keys: string[]): string[] {
  return keys.flatMap((key) => (isObject(source) && typeof source[key] === 'string' ? [source[key]] : []));
}

export function aboutEntry(path: Path, source: unknown): About {
  return { notes: textsOf(source, 'description'), places: [{ path }] };
}

export function aboutFields(fields: FieldNode[]): About {
  const notes = fields.flatMap(({ source, screen, isSensitive }) => [
    ...textsOf(source, 'label', 'description'),
    `A ${isSensitive ? 'sensitive ' : ''}"${source.type}" field ${screen.kind === 'dialog' ? 'in' : 'on'} the ${screen.kind} "${screen.id}".`,
  ]);
  return { notes: [...new Set(notes)], places: fields.map(({ block }) => ({ path: [...block.path, 'name'] })) };
}

function requestOf(source: CallNode['source']): string {
  if ('device' in source) return `Asks the browser for its ${source.device}`;
  return 'operation' in source ? `Operation ${source.operation}` : `${source.method ?? 'GET'} ${source.url}`;
}

export function aboutCall({ source, path }: CallNode): About {
  return { notes: [...textsOf(source, 'description'), requestOf(source)], places: [{ path }] };
}

export function aboutStep({ source, path, block }: Pick<StepNode, 'source' | 'path' | 'block'>): About {
  return { notes: textsOf(source, 'title', 'description'), places: [{ path: block ? [...path, 'id'] : path }] };
}

export function optionsIn(type: Type): readonly (string | number)[] {
  if (type.kind === 'list') return optionsIn(type.item);
  return 'options' in type ? (type.options ?? []) : [];
}

export function typed(name: string, type: Type, { notes, places }: About): Subject {
  const inner = type.kind === 'list' ? type.item : type;
  const listed = (lead: string, words: readonly (string | number)[]): string[] =>
    words.length === 0
      ? []
      : [`${lead}: ${words.slice(0, MAX_LISTED).join(', ')}${words.length > MAX_LISTED ? ', …' : ''}`];
  const inside =
    inner.kind === 'object' ? listed('Keys', Object.keys(inner.properties)) : listed('Options', optionsIn(type));
  return { name, kind: 'name', detail: describeType(type), notes: [...notes, ...inside], places };
}

export function callable(signature: Signature): Subject {
  const detail = `${usageOf(signature)} gives ${describeResult(signature)}`;
  return { name: signature.name, kind: 'function', detail, notes: [signature.description], places: [] };
}
