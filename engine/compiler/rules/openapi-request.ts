import { print } from '../../expression/evaluate/index.ts';
import { suggest } from '../../expression/index.ts';
import { isList, isSame, type Json, member } from '../../expression/json.ts';
import { describeType, isAssignable, listOf, objectOf, propertyOf, type Type } from '../../expression/types.ts';
import type { Path } from '../finding.ts';
import type { Request } from '../model/model.ts';
import type { Site } from '../model/scope.ts';
import { itemsOf, type Operation, typeIn } from '../openapi/document.ts';
import { constraintsOf } from '../openapi/schema.ts';
import type { Report, Rule } from './rule.ts';

const MAX_DEPTH = 8;

/** Part of a request. Inside a hole, `site` is absent and `path` stays at the hole. */
interface Sent {
  name: string;
  type: Type;
  path: Path;
  site: Site | undefined;
}

interface Check {
  operation: Operation;
  /** In a path, a query or a form, every value travels as text. */
  isText: boolean;
  report: Report;
}

export const openapiRequest: Rule = {
  id: 'openapi-request',
  description: 'A request does not fit its OpenAPI operation.',
  severity: 'warning',
  check({ requests, gaps }, report) {
    for (const request of requests) {
      const { operation, call } = request;
      if (operation && !gaps.within(call.path)) checkRequest(request, { operation, isText: true, report });
    }
  },
};

const sentAs = (name: string, site: Site): Sent => ({ name, type: site.type, path: site.path, site });

function checkRequest({ call, pathParameters, query, body, encoding, method }: Request, check: Check): void {
  const { operation, report } = check;
  const at = [...call.path, 'operation'];
  for (const { name, in: place, schema } of operation.parameters) {
    const site = place === 'path' ? pathParameters.get(name) : undefined;
    if (site) compare(sentAs(`path.${name}`, site), schema, check, 0);
  }
  const inQuery = operation.parameters.filter((parameter) => parameter.in === 'query');
  const querySchema = {
    type: 'object',
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.filter(({ isRequired }) => isRequired).map(({ name }) => name),
    additionalProperties: false,
  };
  compare(
    query ? sentAs('query', query) : { name: 'query', type: objectOf({}), path: at, site: undefined },
    querySchema,
    check,
    0,
  );
  if (body && operation.body) {
    compare(sentAs('body', body), operation.body.schema, { ...check, isText: encoding === 'form' }, 0);
  } else if (body && method !== 'GET') {
    report({ path: body.path, within: { key: true } }, `Operation "${operation.id}" takes no body. Remove it.`);
  } else if (operation.body?.isRequired) {
    report({ path: at }, `Operation "${operation.id}" needs a body. Add "body".`);
  }
}

function compare(sent: Sent, schema: Json, check: Check, depth: number): void {
  const { operation, report } = check;
  const { name, type, path, site } = sent;
  const wanted = typeIn(operation.document, schema);
  if (depth > MAX_DEPTH || wanted.kind === 'any' || type.kind === 'any' || type.kind === 'null') return;
  const constraints = constraintsOf(schema, operation.document);
  const literal = site?.expr.op === 'literal' && !site.members ? site.expr.value : undefined;
  if (type.kind === 'object' && wanted.kind === 'object') {
    compareKeys(sent, schema, check, depth);
  } else if (type.kind === 'list' && wanted.kind === 'list') {
    const written = Array.from(site?.members ?? [], ([index, item]) => sentAs(`${name}.${index}`, item));
    const items = site?.members ? written : [{ name: `${name}[]`, type: type.item, path, site: undefined }];
    for (const item of items) compare(item, { allOf: constraints.map((each) => each.items ?? {}) }, check, depth + 1);
  } else if (!fits(type, wanted, literal, check.isText)) {
    report(
      { path },
      `Operation "${operation.id}" takes ${describeType(wanted)} as ${name}, but this sends ${describeType(type)}.`,
    );
  } else if (literal !== undefined) {
    const allowed = constraints.map((each) => each.enum).find(isList);
    if (!allowed || allowed.some((each) => (check.isText ? print(each) === print(literal) : isSame(each, literal))))
      return;
    const fix =
      suggest(print(literal), allowed.map(print)) ||
      ` It takes ${allowed.map((each) => JSON.stringify(each)).join(', ')}.`;
    report({ path }, `Operation "${operation.id}" does not take ${JSON.stringify(literal)} as ${name}.${fix}`);
  }
}

function fits(type: Type, wanted: Type, literal: Json | undefined, isText: boolean): boolean {
  if (isAssignable(type, wanted)) return true;
  if (!isText || type.kind === 'object' || type.kind === 'list') return false;
  if (wanted.kind === 'list') return isAssignable(listOf(type), wanted) || isAssignable(wanted.item, { kind: 'text' });
  if (wanted.kind === 'number') return typeof literal === 'string' && /^-?\d+(\.\d+)?$/.test(literal);
  return wanted.kind === 'text' || (wanted.kind === 'boolean' && (literal === 'true' || literal === 'false'));
}

function compareKeys({ name, type, path, site }: Sent, schema: Json, check: Check, depth: number): void {
  const { operation, report } = check;
  const wanted = typeIn(operation.document, schema);
  if (type.kind !== 'object' || wanted.kind !== 'object') return;
  const constraints = constraintsOf(schema, operation.document);
  const schemaOf = (key: string): Json => ({
    allOf: constraints.map((each) => member(each.properties ?? null, key) ?? {}),
  });
  const strangers = Object.keys(type.properties).filter((key) => !propertyOf(wanted, key));
  for (const [key, inner] of Object.entries(type.properties)) {
    const written = site?.members?.get(key);
    const sent = { name: `${name}.${key}`, type: inner, path: written?.path ?? path, site: written };
    const message = `Operation "${operation.id}" has no "${key}" in its ${name}.${suggest(key, Object.keys(wanted.properties))}`;
    if (strangers.includes(key)) report({ path: sent.path, within: written && { key: true } }, message);
    else compare(sent, schemaOf(key), check, depth + 1);
  }
  for (const key of type.rest ? [] : constraints.flatMap((each) => itemsOf(each.required))) {
    if (typeof key !== 'string' || propertyOf(type, key) || strangers.some((other) => suggest(other, [key]))) continue;
    if (constraintsOf(schemaOf(key), operation.document).some((each) => each.readOnly === true)) continue;
    report(
      { path, within: site?.members && { key: true } },
      `Operation "${operation.id}" needs "${key}" in its ${name}. Add it.`,
    );
  }
}
