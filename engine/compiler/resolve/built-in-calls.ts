import type * as Format from '../../../schemas/types.ts';
import { isObject } from '../../expression/json.ts';
import { SERVICE_PATH } from '../../runtime/service/wire.ts';
import type { Path } from '../finding.ts';
import { type Model, register, uniqueId } from '../model/model.ts';
import { topScope } from '../model/scope.ts';

/** The actions that are calls to the journey's own server, and whose results are read by their own names. */
const BUILT_IN = {
  store: {
    description: 'The stored submission.',
    method: 'POST',
    url: `${SERVICE_PATH}/submissions`,
    returns: { type: 'object', required: ['reference'], properties: { reference: { type: 'string' } } },
  },
  mailLink: {
    description: 'The link that was mailed.',
    method: 'POST',
    url: `${SERVICE_PATH}/visits`,
    returns: { type: 'object', required: ['expiresOn'], properties: { expiresOn: { type: 'string', format: 'date' } } },
  },
} satisfies Record<string, Format.UrlCall>;

export type BuiltIn = keyof typeof BUILT_IN;

const NAMES = Object.keys(BUILT_IN) as BuiltIn[];
const ACTION_LISTS = [
  'submit',
  'actions',
  'first',
  'onEnter',
  'onChange',
  'onError',
  'onOpen',
  'onClose',
  'onConversation',
];
const PLAIN_DATA = ['config', 'body', 'returns', 'result', 'default', 'to', 'data', 'value', 'params'];

/** Adds where each of them is first written. The map `actions` holds lists by id. */
function findUses(value: unknown, path: Path, found: Map<BuiltIn, Path>): void {
  if (typeof value !== 'object' || value === null) return;
  const isAction =
    typeof path.at(-1) === 'number' && (ACTION_LISTS.includes(String(path.at(-2))) || path.at(-3) === 'actions');
  const name = isAction && isObject(value) ? NAMES.find((each) => each in value) : undefined;
  if (name && !found.has(name)) found.set(name, [...path, name]);
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    // The keys of the journey's maps are ids, which may be any word.
    const isData = path.length !== 1 && PLAIN_DATA.includes(String(key));
    if (typeof inner === 'object' && !isData) findUses(inner, [...path, key], found);
  }
}

/** Defines a call for each of these actions that the journey uses, unless it has a call of that name. */
export function defineBuiltInCalls(model: Model): void {
  const found = new Map<BuiltIn, Path>();
  findUses(model.journey, [], found);
  for (const [name, path] of found) {
    if (model.calls.qualified.has(name)) continue;
    const id = uniqueId(model, 'call', name);
    const call = { id, name, qualified: name, path, source: BUILT_IN[name], scope: topScope(model) };
    register(model.calls, { ...call, isSearch: false, isToken: false, isBuiltIn: true });
  }
}
