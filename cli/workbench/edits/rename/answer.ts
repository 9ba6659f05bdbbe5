import type { Path } from '../../../../engine/compiler/finding.ts';
import type { Model } from '../../../../engine/compiler/model/model.ts';
import type { FieldNode, PartUse } from '../../../../engine/compiler/model/nodes.ts';
import { isForbiddenName, isObject } from '../../../../engine/expression/json.ts';
import type { Texts } from '../texts.ts';
import { followRename, type Start, survey } from './follow.ts';
import type { Outcome } from './migration.ts';
import { correctFocus } from './spots.ts';

/** `name` is in full, without row numbers. `to` takes the place of its last word. */
export function renameAnswer(texts: Texts, before: Start, name: string, to: string): Outcome {
  if (!/^[A-Za-z_]\w*$/.test(to) || isForbiddenName(to)) {
    throw new Error(`"${to}" cannot be the name of an answer. Use letters, digits and "_", and start with a letter.`);
  }
  const { model } = before;
  const fields = model.fields.filter(({ fullName }) => fullName === name);
  if (fields.length === 0) throw new Error(`There is no answer "${name}".`);
  const old = name.split('.').at(-1) ?? '';

  const places = new Map(fields.map((field) => whereNamed(texts, field, old)).map((path) => [path.join('/'), path]));
  for (const path of places.values()) {
    const written = texts.valueAt(path);
    if (typeof written === 'string') texts.put(path, written.slice(0, -old.length) + to);
  }
  const after = survey(texts);
  const renamed = renamesBetween(model, after.model);
  followRename(texts, { before, after }, { old, to, reading: `answers.${name}` });
  correctFocus(texts, [...renamed.keys()], old, to);

  const others = [...renamed.keys()].filter((each) => each !== name);
  const notes = [
    ...(others.length > 0 ? [`Its part is used more than once, so these changed too: ${others.join(', ')}.`] : []),
    ...sentWhole(model, name).map((call) => `The call "${call}" sends it by name, so its server will now get "${to}".`),
  ];
  return { notes, migration: { rename: Object.fromEntries(renamed) } };
}

/** A part may take a field's name from a param, and that from a param of the part around it. */
function whereNamed(texts: Texts, { block, fullName }: FieldNode, old: string): Path {
  let path: Path = [...block.path, 'name'];
  for (let use: PartUse | undefined = block.scope.use; ; use = use.parent) {
    const written = texts.valueAt(path);
    if (typeof written === 'string' && (written === old || written.endsWith(`.${old}`))) return path;
    const param = typeof written === 'string' ? /\{\{\s*params\.(\w+)\s*\}\}$/.exec(written)?.[1] : undefined;
    if (!use || param === undefined)
      throw new Error(`The name "${fullName}" is put together by a template, so rename it there.`);
    const placing = texts.objectAt(use.path);
    const params = isObject(placing.params) ? placing.params : {};
    // The part's default stays as it is, for its other uses.
    if (!(param in params))
      texts.put(use.path, { ...placing, params: { ...params, [param]: use.params.get(param) ?? null } });
    path = [...use.path, 'params', param];
  }
}

/** The new name of each answer that has one, by its old name. The fields in a repeat follow it by themselves. */
function renamesBetween(before: Model, after: Model): Map<string, string> {
  const renamed = new Map<string, string>();
  for (const [index, { fullName, name }] of before.fields.entries()) {
    const now = after.fields[index];
    if (!now || now.name.join('.') === name.join('.')) continue;
    if (before.fields.some((each) => `${each.fullName}.`.startsWith(`${now.fullName}.`))) {
      throw new Error(`There is already an answer "${now.fullName}". Choose another name.`);
    }
    renamed.set(fullName, now.fullName);
  }
  return renamed;
}

/** The calls that send a group, or all the answers, as it stands. */
function sentWhole({ requests }: Model, name: string): string[] {
  const holdsIt = (group: string): boolean => group === '' || name.startsWith(`${group}.`);
  const calls = requests.filter(({ body, query }) =>
    [body, query].some((site) =>
      site?.reads.some(
        ({ target, expr }) =>
          target.kind === 'answer' &&
          !target.isRowCount &&
          !('columns' in expr) &&
          target.slots.some(({ fullName }) => holdsIt(fullName)),
      ),
    ),
  );
  return [...new Set(calls.map(({ call }) => call.name))];
}
