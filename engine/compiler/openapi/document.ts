import type * as Format from '../../../schemas/types.ts';
import { isList, isObject, type Json, type JsonObject, member } from '../../expression/json.ts';
import { ANY, type Type, typeOfSchema } from '../../expression/types.ts';
import type { Path } from '../finding.ts';

export interface Parameter {
  name: string;
  in: Json;
  isRequired: boolean;
  schema: Json;
}

export interface Operation {
  id: string;
  method: string;
  /** With its `{parameters}`. */
  path: string;
  /** The operation's or else the document's first server. */
  server: string;
  parameters: Parameter[];
  /** `encoding` is absent when the operation takes only what a call cannot send. */
  body: { schema: Json; isRequired: boolean; encoding: 'json' | 'form' | undefined } | undefined;
  /** The schema of its 2xx replies; `null` unless each has one. */
  returns: Json;
  replyType: Type;
  /** What its `$ref`s point into. */
  document: JsonObject;
}

export interface Api {
  source: Format.Api;
  path: Path;
  /** By `operationId`. Each is read when it is first wanted. */
  operations: Map<string, () => Operation>;
}

const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch'];
const MAX_HOPS = 20;

/** What a local `$ref` names, or `null`. */
export function lookUp(document: Json, ref: string): Json {
  const [address, ...steps] = ref.split('/');
  const unescape = (step: string): string =>
    step
      .replace(/%[0-7][\da-f]/gi, decodeURIComponent)
      .replaceAll('~1', '/')
      .replaceAll('~0', '~');
  return address === '#' ? steps.reduce((at, step) => member(at, unescape(step)), document) : null;
}

const typesByDocument = new WeakMap<JsonObject, Map<string, Type>>();

export function typeIn(document: JsonObject, schema: Json): Type {
  const settled = typesByDocument.get(document) ?? new Map<string, Type>();
  typesByDocument.set(document, settled);
  return typeOfSchema(schema, (ref) => lookUp(document, ref), settled);
}

export const itemsOf = (value: Json | undefined): readonly Json[] => (isList(value) ? value : []);

const entriesOf = (value: Json | undefined): [string, Json][] => (isObject(value) ? Object.entries(value) : []);

function resolved(document: JsonObject, value: Json | undefined): JsonObject {
  let at = value;
  for (let hops = 0; hops < MAX_HOPS && isObject(at) && typeof at.$ref === 'string'; hops++)
    at = lookUp(document, at.$ref);
  return isObject(at) ? at : {};
}

export function operationsIn(document: JsonObject): Api['operations'] {
  const operations: Api['operations'] = new Map();
  for (const [path, written] of entriesOf(document.paths)) {
    const item = resolved(document, written);
    for (const method of METHODS) {
      const id = member(member(item, method), 'operationId');
      let operation: Operation | undefined;
      if (typeof id === 'string')
        operations.set(id, () => (operation ??= readOperation(document, id, path, item, method)));
    }
  }
  return operations;
}

function readOperation(document: JsonObject, id: string, path: string, item: JsonObject, method: string): Operation {
  const written = resolved(document, item[method]);
  const parameters = new Map<string, Parameter>();
  for (const each of [...itemsOf(item.parameters), ...itemsOf(written.parameters)]) {
    const { name, in: place = null, required, schema = null } = resolved(document, each);
    if (typeof name !== 'string') continue;
    parameters.set(JSON.stringify([place, name]), { name, in: place, isRequired: required === true, schema });
  }
  const replies = entriesOf(written.responses)
    .filter(([status]) => status.startsWith('2'))
    .map(([, response]) => {
      const content = entriesOf(resolved(document, response).content);
      return member((content.find(([type]) => isJson(type)) ?? content[0])?.[1] ?? null, 'schema');
    });
  const described = replies.filter((schema) => schema !== null);
  return {
    id,
    method: method.toUpperCase(),
    path,
    server: serverOf([written, item, document].flatMap((holder) => itemsOf(holder.servers))[0] ?? null),
    parameters: [...parameters.values()],
    body: bodyOf(resolved(document, written.requestBody)),
    returns: described.length > 0 && described.length === replies.length ? { anyOf: described } : null,
    replyType: described.length > 0 ? typeIn(document, { anyOf: described }) : ANY,
    document,
  };
}

function isJson(mediaType: string): boolean {
  return /[/+]json\b|^\*\/\*/i.test(mediaType);
}

function bodyOf({ content, required }: JsonObject): Operation['body'] {
  const types = entriesOf(content);
  if (types.length === 0) return undefined;
  const json = types.find(([type]) => isJson(type));
  const form = types.find(([type]) => type.toLowerCase().startsWith('application/x-www-form-urlencoded'));
  const schema = member((json ?? form)?.[1] ?? null, 'schema');
  return { schema, isRequired: required === true, encoding: json ? 'json' : form && 'form' };
}

function serverOf(server: Json): string {
  const url = member(server, 'url');
  if (typeof url !== 'string') return '';
  return url.replace(/\{([^{}]+)\}/g, (written, name: string) => {
    const value = member(member(member(server, 'variables'), name), 'default');
    return typeof value === 'string' ? value : written;
  });
}
