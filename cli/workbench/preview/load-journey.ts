import type { CompiledJourney } from '../../../engine/runtime/index.ts';
import { OWN } from '../addresses.ts';

type Sent = Omit<CompiledJourney, 'validator'> & { buildId: string; validators: string };

/** The last good build. */
export async function loadJourney(): Promise<{ buildId: string; journey: CompiledJourney }> {
  const reply = await fetch(`${OWN}/journey.json`);
  if (!reply.ok) throw new Error('The journey has errors to fix before it can run.');
  const { buildId, validators, ...data } = (await reply.json()) as Sent;
  const { validator } = (await import(/* @vite-ignore */ validators)) as Pick<CompiledJourney, 'validator'>;
  return { buildId, journey: { ...data, validator } };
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
