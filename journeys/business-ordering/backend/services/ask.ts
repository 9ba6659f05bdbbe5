import type { Context } from '../context.ts';
import { SERVICE_NAMES, type Services } from './services.ts';

export const UNANSWERED = Symbol('unanswered');

// The page waits 45 seconds for most replies.
const PATIENCE_MS = 20_000;

/** Makes a call to an outside service, which may fail or hang. */
export async function ask<Answer>(
  { tools }: Context,
  service: keyof Services,
  call: () => Promise<Answer>,
): Promise<Answer | typeof UNANSWERED> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new DOMException('No answer came.', 'TimeoutError')), PATIENCE_MS);
  });
  try {
    return await Promise.race([call(), timeout]);
  } catch (error) {
    // An error's message may quote what was sent, so only its name is logged.
    tools.log.error(`${SERVICE_NAMES[service]} did not answer (${error instanceof Error ? error.name : 'unknown'}).`);
    return UNANSWERED;
  } finally {
    clearTimeout(timer);
  }
}
