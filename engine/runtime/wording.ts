import type { Language } from './language/language.ts';
import { CHECK_WORDS } from './language/words/checks.ts';
import { VISIT_WORDS } from './language/words/visit.ts';

type Checks = ReturnType<typeof CHECK_WORDS.in>;

export type Wording = ReturnType<typeof VISIT_WORDS.in> &
  Omit<Checks, 'missingDateParts'> & {
    missingDateParts: (label: string, parts: readonly (keyof Checks['missingPart'])[]) => string;
  };

const wordings = new WeakMap<Checks, Wording>();

/** Everything that the runtime itself says to a visitor. */
export function wordingIn(language?: Language): Wording {
  const checks = CHECK_WORDS.in(language);
  const wording: Wording = wordings.get(checks) ?? {
    ...VISIT_WORDS.in(language),
    ...checks,
    missingDateParts: (label, parts) =>
      checks.missingDateParts(
        label,
        parts.map((part) => checks.missingPart[part]),
      ),
  };
  wordings.set(checks, wording);
  return wording;
}

/** In English. */
export const WORDING = wordingIn();
