import type * as Format from '../../../schemas/types.ts';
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

/** Adds where each of them is first written. The map `actions` holds lists by id. `path` is left as it was found. */
function findUses(value: object, path: (string | number)[], found: Map<BuiltIn, Path>): void {
  const isList = Array.isArray(value);
  const holdsActions = isList && (ACTION_LISTS.includes(String(path.at(-1))) || path.at(-2) === 'actions');
  for (const key in value) {
    const inner = (value as Record<string, unknown>)[key];
    // The keys of the journey's maps are ids, which may be any word.
    if (typeof inner !== 'object' || inner === null || (path.length !== 1 && PLAIN_DATA.includes(key))) continue;
    path.push(isList ? Number(key) : key);
    const name = holdsActions ? NAMES.find((each) => each in inner) : undefined;
    if (name && !found.has(name)) found.set(name, [...path, name]);
    findUses(inner, path, found);
    path.pop();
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
