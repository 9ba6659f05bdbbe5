import type { Finding } from '../finding.ts';
import type { Model } from '../model/model.ts';
import type { Rule } from './rule.ts';

export const RULES: readonly Rule[] = [];

/** Adds what the rules find to the model's faults. */
export function checkRules(model: Model): void {
  for (const { id, check } of RULES) check?.(model, (at, message) => model.faults.push({ rule: id, message, at }));
}

export function severityOf(id: string): Finding['severity'] {
  return RULES.find((rule) => rule.id === id)?.severity ?? 'error';
}
