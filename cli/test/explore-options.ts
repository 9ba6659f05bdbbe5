import { printable } from '../report/excerpt.ts';

export interface ExploreOptions {
  explore?: boolean;
  seed?: string;
  limit?: string;
  seconds?: string;
  out?: string;
}

export interface ExploreSettings {
  seed: number;
  limit: number;
  seconds: number;
  out: string | undefined;
}

const DEFAULTS = { seed: 1, limit: 5000, seconds: 120 };

function wholeNumber(option: keyof typeof DEFAULTS, written: string | undefined, least: number): number {
  if (written === undefined) return DEFAULTS[option];
  if (/^\d{1,15}$/.test(written) && Number(written) >= least) return Number(written);
  throw new Error(`--${option} needs a whole number from ${least} up, not "${printable(written)}".`);
}

/** `undefined` without `--explore`. */
export function exploreSettings(options: ExploreOptions): ExploreSettings | undefined {
  const { explore, seed, limit, seconds, out } = options;
  if (out === '') throw new Error('--out needs the name of a folder.');
  if (explore)
    return {
      seed: wholeNumber('seed', seed, 0),
      limit: wholeNumber('limit', limit, 1),
      seconds: wholeNumber('seconds', seconds, 1),
      out,
    };
  const stray = (['seed', 'limit', 'seconds', 'out'] as const).find((name) => options[name] !== undefined);
  if (stray) throw new Error(`--${stray} goes with --explore. Add that too.`);
  return undefined;
}
