import type { Model } from '../model/model.ts';
import type { Scope } from '../model/scope.ts';

/** The places on screens and in the shell that open a dialog, directly or through other dialogs. */
export function openersOf(id: string, { openings }: Model): Scope[] {
  const openers: Scope[] = [];
  const dialogs = new Set([id]);
  for (const opened of dialogs) {
    for (const { dialog, scope } of openings) {
      if (dialog !== opened || !scope.screen || scope.isLoose) continue;
      if (scope.screen.kind === 'dialog') dialogs.add(scope.screen.id);
      else openers.push(scope);
    }
  }
  return openers;
}
