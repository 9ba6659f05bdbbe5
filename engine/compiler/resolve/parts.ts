import type * as Format from '../../../schemas/types.ts';
import { suggest } from '../../expression/index.ts';
import { isForbiddenName, isSame, type Json } from '../../expression/json.ts';
import type { Path } from '../finding.ts';
import { entryOf, register, report, uniqueId } from '../model/model.ts';
import type { CallNode, PartUse } from '../model/nodes.ts';
import type { Scope } from '../model/scope.ts';
import { joinNames } from '../model/slots.ts';
import { constantOf } from './constant.ts';
import { data } from './data.ts';
import { enter, expansionLabel, spend } from './expansion.ts';
import { filledPart } from './holes.ts';
import { constantText, reportNotConstant } from './sites.ts';

/** A field's or a use's dotted name, or a block's id, with its holes filled. */
export function constantName(
  source: string,
  path: Path,
  scope: Scope,
  kind: 'name' | 'id' | 'dashed id',
): string | undefined {
  const name = constantText(source, path, scope);
  const isSound = (segment: string): boolean => /^[A-Za-z_]\w*$/.test(segment) && !isForbiddenName(segment);
  if (
    name === undefined ||
    (kind === 'name' ? name.split('.') : [kind === 'id' ? name : name.replace(/(?<!^)-/g, '_')]).every(isSound)
  )
    return name;
  const fix = 'Use letters, digits and "_", do not start with a digit, and avoid __proto__, constructor and prototype.';
  report(scope, 'type-mismatch', { path }, `This gives "${name}", which cannot be used as a name. ${fix}`);
  return undefined;
}

/** The scope inside one use of a part; `undefined`, once reported, if it cannot be expanded. */
export function usePart(block: Format.PartBlock, path: Path, scope: Scope): Scope | undefined {
  const { journey, gaps } = scope.model;
  const id = constantText(block.use, [...path, 'use'], scope);
  const name = block.name === undefined ? '' : constantName(block.name, [...path, 'name'], scope, 'name');
  if (id === undefined || name === undefined) return undefined;
  const part = entryOf(journey.parts, id);
  if (!part) {
    const message = `There is no part "${id}".${suggest(id, Object.keys(journey.parts ?? {}))}`;
    if (!gaps.mayDefine(id)) report(scope, 'unknown-name', { path: [...path, 'use'] }, message);
    return undefined;
  }
  const params = new Map<string, Json>(Object.entries(part.params ?? {}));
  for (const [key, written] of Object.entries(block.params ?? {})) {
    const site = data(written, [...path, 'params', key], scope);
    const value = constantOf(site.expr);
    if (value === undefined && !site.isFaulty) reportNotConstant(site, scope);
    if (value === undefined || site.isFaulty) params.delete(key);
    else params.set(key, value);
  }
  const isLoose = Object.keys(block.params ?? {}).some((key) => !params.has(key));
  return enterPart({ id, source: part, path, params }, name, isLoose ? { ...scope, isLoose } : scope);
}

export function enterPart(
  part: Pick<PartUse, 'id' | 'source' | 'path' | 'params'>,
  name: string,
  scope: Scope,
): Scope | undefined {
  const entered = enter(scope, expansionLabel('part', part.id), [...part.path, 'use']);
  if (!entered) return undefined;
  const here = { ...scope.base, path: [...scope.base.path, ...(name === '' ? [] : name.split('.'))] };
  const qualifier = joinNames(here.root.fullName, ...here.path, name === '' ? part.id : '');
  const lists = {
    paramsRead: new Set<string>(),
    calls: new Map<string, CallNode>(),
    sections: new Map(),
    openables: new Map(),
  };
  const use: PartUse = { ...part, parent: scope.use, qualifier, here, ...lists };
  const inside = { ...entered, base: here, use, writtenIn: use };
  use.source = filledPart(use, inside);
  scope.model.uses.push(use);
  for (const call of defineCalls(use.source.calls, ['parts', part.id], inside, name !== ''))
    use.calls.set(call.name, call);
  return inside;
}

/** Uses of one part under one name hold the same answers, and are never live together, so they share results too. */
export function defineCalls(calls: Format.Journey['calls'], holder: Path, scope: Scope, isNamed = false): CallNode[] {
  const { model, use } = scope;
  return Object.entries(calls ?? {}).map(([name, source]) => {
    const path = [...holder, 'calls', name];
    spend(scope, path);
    const qualified = joinNames(use?.qualifier ?? '', name);
    const twin = isNamed ? model.calls.qualified.get(qualified)?.find((other) => isSame(other.path, path)) : undefined;
    const id = twin?.id ?? uniqueId(model, 'call', qualified);
    const call = { id, name, qualified, path, source, scope, isSearch: false, isToken: false };
    register(model.calls, call);
    return call;
  });
}
