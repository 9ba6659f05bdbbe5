import type { Program, VisitOptions } from '../../engine/runtime/index.ts';
import { RESUME_FRAGMENT, SERVICE_PATH } from '../../engine/runtime/service/wire.ts';
import type { TabStorage } from './storage.ts';

const PATIENCE_MS = 20_000;

/** The screen to carry on from, or why the link did not open. */
export type Resumption = { path: string } | { brokenLink: NonNullable<VisitOptions['brokenLink']> };

export const hasResumeLink = (): boolean => location.hash.startsWith(RESUME_FRAGMENT);

/** Fetches the visit that the address bar's link stands for, and puts it in the tab's storage. */
export async function resumeFromLink(program: Program, server: string, storage: TabStorage): Promise<Resumption> {
  const token = location.hash.slice(RESUME_FRAGMENT.length);
  history.replaceState(history.state, '', location.pathname + location.search);
  try {
    const reply = await fetch(new URL(`${SERVICE_PATH}/visits/open`, server), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ token }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (!reply.ok) return { brokenLink: [400, 404, 410].includes(reply.status) ? 'expired' : 'unreachable' };
    const { visit } = (await reply.json()) as { visit: { screen: string; lastMain?: string } };
    storage.write(JSON.stringify(visit));
    // A side trip, such as the one that asked for the link, is not where the visitor had got to.
    const screen = visit.lastMain ?? visit.screen;
    // The path of a screen that has gone leads to the first incomplete one.
    return { path: program.screens.find(({ step }) => step === screen)?.path ?? `/${screen}` };
  } catch {
    return { brokenLink: 'unreachable' };
  }
}
