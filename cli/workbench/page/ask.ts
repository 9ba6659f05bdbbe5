import { OWN } from '../addresses.ts';
import type { PanelRoutes } from '../probe/routes.ts';
import type { EditingRoutes } from '../server/routes.ts';

type Routes = EditingRoutes & PanelRoutes;

/** Calls one of the server's routes. It throws an error whose message is for the person at the page. */
export async function ask<Name extends keyof Routes>(
  name: Name,
  body: Parameters<Routes[Name]>[0],
): Promise<Awaited<ReturnType<Routes[Name]>>> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const reply = await fetch(`${OWN}/api/${name}`, request).catch((cause: unknown) => {
    throw new Error('The workbench has stopped. Run "journey dev" again, and this page will carry on.', { cause });
  });
  const { result, message } = (await reply.json()) as { result: Awaited<ReturnType<Routes[Name]>>; message?: string };
  if (!reply.ok) throw new Error(message);
  return result;
}
