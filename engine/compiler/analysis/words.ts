import type { FieldNode } from '../model/nodes.ts';

/** `billingZIPCode`, `billing_zip_code` and "Billing ZIP code?" are all `billing zip code`. */
export function wordsOf(text: string): string {
  const words = text.replace(/['’]s\b/g, '').match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+/gu) ?? [];
  return words.join(' ').toLowerCase();
}

/** A field's label in words, without the question around it or a note in brackets; none if it has holes. */
export function labelWords({ source, label }: FieldNode): string | undefined {
  if (source.label === undefined || label?.op !== 'literal' || typeof label.value !== 'string') return undefined;
  return wordsOf(label.value.replace(/\([^()]*\)/g, '')).replace(
    /^(what is|what|(please )?(enter|confirm)) (the |an? )?/,
    '',
  );
}
