import type { ErrorObject } from 'ajv';
import type { JSONPath } from 'jsonc-parser';

export interface Fault {
  path: JSONPath;
  message: string;
}

/** Words a schema failure for the person editing the file. A value's `description` says what to write instead. */
export function describeSchemaError({ instancePath, keyword, params, parentSchema, message }: ErrorObject): Fault {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  if (keyword === 'required') return { path, message: `"${String(params.missingProperty)}" is missing. Add it.` };
  if (keyword === 'additionalProperties') {
    const key = String(params.additionalProperty);
    const known = Object.keys(Object(parentSchema?.properties) as object).join(', ');
    return { path: [...path, key], message: `"${key}" is not a known key. The keys here are: ${known}.` };
  }

  const key = path.findLast((step) => typeof step === 'string');
  const subject = key === undefined ? 'This' : `"${key}"`;
  const rule = keyword === 'enum' ? `must be one of ${JSON.stringify(params.allowedValues)}` : message;
  return { path, message: `${subject} ${rule ?? 'is wrong'}. ${String(parentSchema?.description ?? '')}`.trim() };
}

/** A fault for each name that an earlier entry of the list at `path` already has. */
export function repeats(path: JSONPath, names: string[]): Fault[] {
  const seen = new Set<string>();
  return names.flatMap((name, index) => {
    const repeated = seen.has(name);
    seen.add(name);
    return repeated ? [{ path: [...path, index], message: `"${name}" is listed twice. Rename or remove one.` }] : [];
  });
}

export function unless(sound: boolean, path: JSONPath, message: string): Fault[] {
  return sound ? [] : [{ path, message }];
}
