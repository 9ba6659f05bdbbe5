import type * as Format from '../../../schemas/types.ts';
import { isList, isObject, type Json, member } from '../../expression/json.ts';
import { BOOLEAN, NUMBER } from '../../expression/types.ts';
import type { Path } from '../finding.ts';
import { append, type Model, report } from '../model/model.ts';
import type { PartUse } from '../model/nodes.ts';
import type { Scope } from '../model/scope.ts';
import type { Hole } from '../source/format/conform.ts';
import { scalarFault } from '../source/format/scalars.ts';
import { subjectAt } from '../source/format/wording.ts';
import { constantOf } from './constant.ts';
import { reportNotConstant, template } from './sites.ts';

export function addHole(hole: Hole, model: Model): void {
  const { path } = hole;
  const [map, id] = path;
  if (map === 'parts' && typeof id === 'string') {
    append(model.holes, id, hole);
    return;
  }
  const problem = `${subjectAt(path)} must be known before the journey runs, so only a part can fill it, from its params.`;
  const fix = 'Write it out. For something that can change, use "rules", or two blocks that each have a "when".';
  model.faults.push({ rule: 'not-constant', message: `${problem} ${fix}`, at: { path } });
}

/** The part as one use has it: each key that takes a constant, and was written as a template, holds its value. */
export function filledPart({ id, source }: PartUse, scope: Scope): Format.Part {
  let part: unknown = source;
  for (const hole of scope.model.holes.get(id) ?? []) {
    const value = valueOf(hole, scope);
    if (value !== null) part = withValue(part, hole.path.slice(2), value);
  }
  // Each value has been held to the schema that the type is generated from.
  return part as Format.Part;
}

/** `null` leaves the key out. */
function valueOf({ path, written, schema }: Hole, scope: Scope): Json {
  const site = template(written, path, scope, schema.type === 'boolean' ? BOOLEAN : NUMBER);
  const value = site.isFaulty ? null : constantOf(site.expr);
  if (value === undefined) reportNotConstant(site, scope);
  if (value === undefined || value === null) return null;
  const wanted = schema.type === 'boolean' ? 'boolean' : 'number';
  const fault =
    typeof value === wanted
      ? scalarFault(value, schema, () => subjectAt(path))?.message
      : `${subjectAt(path)} cannot be ${JSON.stringify(value)}.`;
  if (fault === undefined) return value;
  report(scope, 'type-mismatch', { path }, `${fault} Check the params where the part is used.`);
  return null;
}

/** Copies only what lies on the path. If its holder was dropped for another fault, nothing changes. */
function withValue(whole: unknown, [step, ...rest]: Path, value: Json): unknown {
  if (step === undefined) return value;
  if (isList(whole)) return whole.map((item, index) => (index === step ? withValue(item, rest, value) : item));
  const isThere = isObject(whole) && (rest.length === 0 || Object.hasOwn(whole, step));
  return isThere ? { ...whole, [step]: withValue(member(whole, step), rest, value) } : whole;
}
