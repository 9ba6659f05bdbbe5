import { isSame, type Json } from '../expression/json.ts';
import type { Plan } from './plan.ts';

const MAX_REMEDIES = 3;

/** One try at getting past a screen. */
export interface Attempt {
  plan: Plan;
  detours: readonly Json[];
  /** Following a link, or a control of the shell, is not getting on: it must bring the visitor back, or to the end. */
  isLink?: boolean;
  isInShell?: boolean;
}

/** Remembers what has got visits past each screen, since trying it again is far quicker than thinking it up again. */
export class Remedies {
  /** The latest first. Each plan holds only what was changed. */
  private readonly byScreen = new Map<string, Attempt[]>();

  note(screen: string, before: Plan, attempt: Attempt): void {
    const plan = Object.fromEntries(Object.entries(attempt.plan).filter(([key, value]) => !isSame(before[key], value)));
    if (Object.keys(plan).length + attempt.detours.length === 0) return;
    const others = (this.byScreen.get(screen) ?? []).filter(
      (each) => !isSame([each.plan, each.detours], [plan, attempt.detours]),
    );
    this.byScreen.set(screen, [{ ...attempt, plan }, ...others].slice(0, MAX_REMEDIES));
  }

  over(plan: Plan, screen: string): Attempt[] {
    return (this.byScreen.get(screen) ?? []).map((each) => ({ ...each, plan: { ...plan, ...each.plan } }));
  }
}
