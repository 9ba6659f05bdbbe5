import { isSame } from '../../expression/json.ts';
import { liveTogether } from '../analysis/conditions.ts';
import type { FieldNode, Slot } from '../model/nodes.ts';
import { nameOf } from '../model/places.ts';
import type { At } from '../model/scope.ts';
import type { Rule } from './rule.ts';

export const duplicateName: Rule = {
  id: 'duplicate-name',
  description: 'Two fields that can be live together have one name, or a name is both a field and a group.',
  severity: 'error',
  check(model, report) {
    const areLiveTogether = liveTogether(model);
    const slots = new Set<Slot>(model.fields.map((field) => field.block.scope.base.root));
    for (const { fullName, fields, children } of slots) {
      for (const child of children.values()) slots.add(child);
      const inner = [...children.values()].slice(0, 1).flatMap((child) => [...child.under.values()].flat());
      const [first] = fields;
      if (first && inner[0]) {
        const problem = `"${fullName}" is a field, but also the group that holds "${inner[0].fullName}".`;
        report(placeOf(first, inner[0]), `${problem} Rename one of them.`);
      }
      for (const field of fields) {
        const twin = fields.find((other) => other === field || areLiveTogether(other, field));
        if (!twin || twin === field) continue;
        const at = twin.screen.kind === 'screen' ? 'on' : 'in';
        const where = twin.screen === field.screen ? `${at} this ${twin.screen.kind}` : `${at} ${nameOf(twin.screen)}`;
        const problem = `"${fullName}" is already the name of a field ${where}, and both can be asked in one visit.`;
        report(placeOf(field, twin), `${problem} Rename one, or give them conditions that exclude each other.`);
      }
    }
  },
};

/** Where a field is named or, when two uses of a part clash, where the second use is. */
function placeOf({ block }: FieldNode, other: FieldNode): At {
  const { use } = block.scope;
  return use && isSame(block.path, other.block.path)
    ? { path: [...use.path, 'use'] }
    : { path: [...block.path, 'name'] };
}
