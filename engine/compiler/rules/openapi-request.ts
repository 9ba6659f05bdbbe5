import type { Expr, Read } from '../../expression/ast.ts';
import { print } from '../../expression/evaluate/index.ts';
import { suggest } from '../../expression/index.ts';
import { isList, isSame, type Json, type JsonObject } from '../../expression/json.ts';
import { describeType, isAssignable, listOf, objectOf, propertyOf, type Type } from '../../expression/types.ts';
import { proverOf } from '../analysis/paths/prover.ts';
import { compared } from '../analysis/paths/terms.ts';
import type { Path } from '../finding.ts';
import type { Request } from '../model/model.ts';
import type { Site } from '../model/scope.ts';
import { itemsOf, type Operation, typeIn } from '../openapi/document.ts';
import { limitBroken, mayLack, querySchemaOf, schemaAt } from '../openapi/request.ts';
import { constraintsOf } from '../openapi/schema.ts';
import type { Report, Rule } from './rule.ts';

const MAX_DEPTH = 8;

/** The engine or the browser sends these. */
const OWN_HEADERS = /^(accept(-.*)?|content-(type|length)|idempotency-key|cookie|origin|referer|user-agent)$/i;

/** Part of a request. Inside a hole, `site` is absent and `path` stays at the hole. */
interface Sent {
  name: string;
  type: Type;
  path: Path;
  site: Site | undefined;
  /** The read of the answer or group that it is. */
  answer?: Read | undefined;
}

interface Check {
  operation: Operation;
  /** In a path, a query or a form, every value travels as text. */
  isText: boolean;
  report: Report;
  /** Whether an answer can have this option when the request is sent. */
  canSend: (answer: Expr, option: Json) => boolean;
}

export const openapiRequest: Rule = {
  id: 'openapi-request',
  description: 'A request does not fit its OpenAPI operation.',
  severity: 'warning',
  check(model, report, isSound) {
    // Places that share a compiled request share its headers. They can differ only in what `canSend` says.
    const settled = new Set<Request['headers']>();
    for (const request of model.requests) {
      const { operation, call, headers, scope } = request;
      if (!operation || settled.has(headers) || model.gaps.within(call.path)) continue;
      settled.add(headers);
      const canSend: Check['canSend'] = (answer, option) => {
        settled.delete(headers);
        return isSound && proverOf(model).mayHappen([compared(answer, '==', option)], scope);
      };
      checkRequest(request, { operation, isText: true, report, canSend });
    }
  },
};

function sentAs(name: string, site: Site): Sent {
  const { type, path, expr } = site;
  return { name, type, path, site, answer: expr.op === 'read' && expr.from === 'answers' ? expr : undefined };
}

function checkRequest({ call, pathParameters, query, headers, body, encoding, method }: Request, check: Check): void {
  const { operation, report } = check;
  const at = [...call.path, 'operation'];
  for (const { name, in: place, schema } of operation.parameters) {
    const site = place === 'path' ? pathParameters.get(name) : undefined;
    if (site) compare(sentAs(`path.${name}`, site), schema, check, 0);
  }
  const sentHeaders = new Set(Array.from(headers.keys(), (name) => name.toLowerCase()));
  for (const { name, in: place, isRequired } of operation.parameters) {
    if (place !== 'header' || !isRequired || sentHeaders.has(name.toLowerCase()) || OWN_HEADERS.test(name)) continue;
    report({ path: at }, `Operation "${operation.id}" needs the header "${name}". Add it under "headers".`);
  }
  compare(
    query ? sentAs('query', query) : { name: 'query', type: objectOf({}), path: at, site: undefined },
    querySchemaOf(operation),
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
  if (depth > MAX_DEPTH || type.kind === 'any' || type.kind === 'null') return;
  const wanted = typeIn(operation.document, schema);
  if (wanted.kind === 'any') return;
  const literal = site?.expr.op === 'literal' && !site.members ? site.expr.value : undefined;
  if (type.kind === 'object' && wanted.kind === 'object') {
    compareKeys(sent, schema, wanted, check, depth);
  } else if (type.kind === 'list' && wanted.kind === 'list') {
    const written = Array.from(site?.members ?? [], ([index, item]) => sentAs(`${name}.${index}`, item));
    const items = site?.members ? written : [{ name: `${name}[]`, type: type.item, path, site: undefined }];
    for (const item of items) compare(item, schemaAt(schema, 0, operation.document), check, depth + 1);
  } else if (!fits(type, wanted, literal, check.isText)) {
    report(
      { path },
      `Operation "${operation.id}" takes ${describeType(wanted)} as ${name}, but this sends ${describeType(type)}.`,
    );
  } else {
    compareValue(sent, literal, constraintsOf(schema, operation.document), check);
  }
}

/** A written value, or each option of an answer, against the schema's `enum` and limits. */
function compareValue(sent: Sent, literal: Json | undefined, constraints: JsonObject[], check: Check): void {
  const { name, type, path, answer } = sent;
  const subject = `Operation "${check.operation.id}"`;
  const allowed = constraints.map((each) => (each.const === undefined ? each.enum : [each.const])).find(isList);
  const isRefused = (value: Json): boolean =>
    allowed !== undefined &&
    !allowed.some((each) => (check.isText ? print(each) === print(value) : isSame(each, value)));
  const takes = ` It takes ${(allowed ?? []).map((each) => JSON.stringify(each)).join(', ')}.`;
  if (literal === undefined) {
    const options = ('options' in type && type.options) || [];
    const option = options.find((each) => answer && isRefused(each) && check.canSend(answer, each));
    const message = `${subject} does not take the option ${JSON.stringify(option)} as ${name}.${takes}`;
    if (option !== undefined) check.report({ path }, message);
  } else if (isRefused(literal)) {
    const fix = suggest(print(literal), (allowed ?? []).map(print)) || takes;
    check.report({ path }, `${subject} does not take ${JSON.stringify(literal)} as ${name}.${fix}`);
  } else {
    const limit = limitBroken(literal, constraints);
    if (limit)
      check.report({ path }, `${subject} takes ${limit} as ${name}, but this sends ${JSON.stringify(literal)}.`);
  }
}

function fits(type: Type, wanted: Type, literal: Json | undefined, isText: boolean): boolean {
  if (isAssignable(type, wanted)) return true;
  if (!isText || type.kind === 'object' || type.kind === 'list') return false;
  if (wanted.kind === 'list') return isAssignable(listOf(type), wanted) || isAssignable(wanted.item, { kind: 'text' });
  if (wanted.kind === 'number') return typeof literal === 'string' && /^-?\d+(\.\d+)?$/.test(literal);
  return wanted.kind === 'text' || (wanted.kind === 'boolean' && (literal === 'true' || literal === 'false'));
}

function compareKeys(
  { name, type, path, site, answer }: Sent,
  schema: Json,
  wanted: Type,
  check: Check,
  depth: number,
): void {
  const { operation, report } = check;
  if (type.kind !== 'object' || wanted.kind !== 'object') return;
  const constraints = constraintsOf(schema, operation.document);
  const schemaOf = (key: string): Json => schemaAt(schema, key, operation.document);
  const strangers = Object.keys(type.properties).filter((key) => !propertyOf(wanted, key));
  for (const [key, inner] of Object.entries(type.properties)) {
    const written = site?.members?.get(key);
    const inside = answer && { ...answer, path: [...answer.path, key] };
    const sent = written
      ? sentAs(`${name}.${key}`, written)
      : { name: `${name}.${key}`, type: inner, path, site: undefined, answer: inside };
    if (strangers.includes(key)) {
      const message = `Operation "${operation.id}" has no "${key}" in its ${name}.${suggest(key, Object.keys(wanted.properties))}`;
      report({ path: sent.path, within: written && { key: true } }, message);
      continue;
    }
    if (written && inner.kind === 'null' && !written.isFaulty && !mayLack(schema, [key], operation.document))
      report({ path: sent.path }, `Operation "${operation.id}" needs a value as ${sent.name}, but this sends null.`);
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
