export function yesNo(yes: boolean): 'Y' | 'N' {
  return yes ? 'Y' : 'N';
}

export function dollars(cents: number): number {
  return cents / 100;
}

/** On the wire, a value that is absent may be left out, null or blank. */
export function present(text: string | null | undefined): string | undefined {
  const trimmed = text?.trim();
  return trimmed === '' ? undefined : trimmed;
}
