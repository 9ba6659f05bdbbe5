import type { Program, Visit } from '../../engine/runtime/index.ts';
import { quietly } from '../../engine/runtime/quietly.ts';

const keyFor = ({ id }: Program): string => `journey-language:${id}`;

/** The one that the visitor last switched to, in any tab, and then the browser's. */
export function preferredLanguages(program: Program): string[] {
  if (!program.translations) return [];
  const earlier = quietly(() => localStorage.getItem(keyFor(program)));
  return [...(earlier ? [earlier] : []), ...navigator.languages];
}

export function rememberLanguage(program: Program, { view, subscribe }: Visit, until: AbortSignal): void {
  if (!program.translations) return;
  let known = view.language();
  const stop = subscribe(() => {
    if (view.language() === known) return;
    known = view.language();
    quietly(() => localStorage.setItem(keyFor(program), known.locale));
  });
  until.addEventListener('abort', stop);
}
