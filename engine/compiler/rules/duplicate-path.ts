import { normalPath } from '../../runtime/program/outline.ts';
import { urlPathOf } from '../emit/program.ts';
import type { ScreenNode } from '../model/nodes.ts';
import type { Rule } from './rule.ts';

export const duplicatePath: Rule = {
  id: 'duplicate-path',
  description: 'Two screens have one path, or an alias is another path or alias.',
  severity: 'error',
  check(model, report) {
    const owners = new Map<string, ScreenNode>();
    const isWritten = (screen: ScreenNode): number => Number(screen.source.path !== undefined);
    // Default paths go first, so that it is a written one that is pointed at.
    for (const screen of [...model.screens.values()].sort((a, b) => isWritten(a) - isWritten(b))) {
      if (model.gaps.covers([...screen.path, 'path'])) continue;
      const path = urlPathOf(screen, model);
      const owner = owners.get(normalPath(path));
      if (!owner) {
        owners.set(normalPath(path), screen);
        continue;
      }
      const at = isWritten(screen)
        ? { path: [...screen.path, 'path'] }
        : { path: screen.path, within: { key: true as const } };
      const note = urlPathOf(owner, model) === path ? '' : ' Case and a trailing slash make no difference.';
      report(
        at,
        `Screens "${owner.id}" and "${screen.id}" both have the path "${path}".${note} Give one of them another "path".`,
      );
    }
    for (const screen of model.screens.values()) {
      for (const [index, alias] of (screen.source.aliases ?? []).entries()) {
        const path = [...screen.path, 'aliases', index];
        if (model.gaps.covers(path)) continue;
        const owner = owners.get(normalPath(alias));
        if (owner)
          report({ path }, `"${alias}" already leads to screen "${owner.id}". Remove this alias, or change it.`);
        else owners.set(normalPath(alias), screen);
      }
    }
  },
};
