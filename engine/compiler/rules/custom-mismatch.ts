import type * as Format from '../../../schemas/types.ts';
import { suggest } from '../../expression/index.ts';
import { rowOf } from '../../runtime/state/state.ts';
import type { Path, Within } from '../finding.ts';
import type { BlockNode } from '../model/nodes.ts';
import { FUNCTION_FILES } from '../resolve/custom-functions.ts';
import { quoted } from '../source/format/wording.ts';
import type { Rule } from './rule.ts';

type Fault = [at: Path, message: string, within?: Within];

export const customMismatch: Rule = {
  id: 'custom-mismatch',
  description: 'A custom block differs from its declaration, or custom functions have no code.',
  severity: 'error',
  check({ journey: { custom }, blocks, files }, report) {
    const declarations = custom?.blocks ?? {};
    for (const [id, declared] of Object.entries(declarations)) {
      for (const [index, name] of (declared.required ?? []).entries()) {
        const message = `"${name}" is in neither "props" nor "texts".${suggest(name, settingsOf(declared))}`;
        if (!settingsOf(declared).includes(name))
          report({ path: ['custom', 'blocks', id, 'required', index] }, message);
      }
    }
    for (const { source, path, children } of blocks) {
      if (source.type !== 'custom') continue;
      for (const [at, message, within] of faultsOf(source, children, declarations))
        report({ path: [...path, ...at], within }, message);
    }
    const lacksCode = files && FUNCTION_FILES.every((name) => files.size(name) === undefined);
    if (lacksCode && Object.keys(custom?.functions ?? {}).length > 0) {
      report(
        { path: ['custom', 'functions'], within: { key: true } },
        'These functions have no code. Export them from functions.ts, beside journey.json.',
      );
    }
  },
};

const settingsOf = ({ props = {}, texts = [] }: Format.BlockDeclaration): string[] => [...Object.keys(props), ...texts];

function* faultsOf(
  { use, props = {} }: Format.CustomBlock,
  inside: BlockNode[],
  declarations: Record<string, Format.BlockDeclaration>,
): Generator<Fault> {
  const declared = rowOf(declarations, use);
  if (!declared) {
    const advice = suggest(use, Object.keys(declarations)) || ' Declare it under "custom.blocks" in journey.json.';
    yield [['use'], `There is no custom block "${use}".${advice}`];
    return;
  }
  const settings = settingsOf(declared);
  for (const [name, value] of Object.entries(props)) {
    if (!settings.includes(name))
      yield [['props', name], `"${use}" takes no "${name}".${suggest(name, settings)}`, { key: true }];
    else if (declared.texts?.includes(name) && typeof value !== 'string')
      yield [['props', name], `"${name}" must be a text.`];
  }
  const missing = (declared.required ?? []).filter((name) => settings.includes(name) && !Object.hasOwn(props, name));
  for (const name of missing) yield [['use'], `"${use}" needs "${name}" in its "props".`];

  if (!declared.fields) return;
  if (inside.map(({ source }) => source.type).join() !== declared.fields.join()) {
    const wanted = declared.fields.length === 1 ? 'one field, of type' : `${declared.fields.length} fields, of types`;
    yield [['use'], `"${use}" must have as its "blocks" ${wanted} ${declared.fields.map(quoted).join(', ')}.`];
  }
  for (const [index, { source }] of inside.entries()) {
    if ('when' in source)
      yield [['blocks', index, 'when'], `"${use}" always draws its fields. Put "when" on the custom block.`];
  }
}
