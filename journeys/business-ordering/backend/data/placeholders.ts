/** The names that each kind of catalogue text may put in braces. */
export const PLACEHOLDERS = {
  legal: ['activation', 'routerPrice', 'routerRent', 'phonesFrom'],
  statementCredit: ['amount'],
  label: [
    'planName',
    'identifier',
    'monthlyPrice',
    'term',
    'activationFee',
    'typicalDownloadMbps',
    'typicalUploadMbps',
    'typicalLatencyMs',
    'dataIncluded',
  ],
} as const;

export type TextKind = keyof typeof PLACEHOLDERS;

const PLACEHOLDER = /\{([^{}]*)\}/g;

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}

export function fill<Kind extends TextKind>(
  text: string,
  values: Record<(typeof PLACEHOLDERS)[Kind][number], string | number>,
): string {
  return text.replace(PLACEHOLDER, (_match, name: keyof typeof values) => String(values[name]));
}
