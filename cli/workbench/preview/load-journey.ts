import type { CompiledJourney } from '../../../engine/runtime/index.ts';
import { OWN } from '../addresses.ts';

type Code = Pick<CompiledJourney, 'validator' | 'functions'>;
type Sent = Omit<CompiledJourney, keyof Code> & { buildId: string; code: string };

/** The last good build. */
export async function loadJourney(): Promise<{ buildId: string; journey: CompiledJourney }> {
  const reply = await fetch(`${OWN}/journey.json`);
  if (!reply.ok) throw new Error(((await reply.json()) as { message: string }).message);
  const { buildId, code, ...data } = (await reply.json()) as Sent;
  const { validator, functions } = (await import(/* @vite-ignore */ code)) as Code;
  return { buildId, journey: { ...data, validator, functions } };
}

/** The old sheet stays until the new one is there, so that the page does not flash. */
export function reloadTheme(buildId: string): void {
  const old = document.getElementById('own-theme');
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: `theme.css?${buildId}` });
  old?.after(link);
  old?.removeAttribute('id');
  link.id = 'own-theme';
  link.addEventListener('load', () => old?.remove());
}
