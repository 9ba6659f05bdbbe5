import type { FastifyInstance } from 'fastify';
import type { Program } from '../engine/runtime/index.ts';
import { outlineOf } from '../engine/runtime/program/outline.ts';
import { API, SERVICES } from './api-paths.ts';
import type { Backend } from './backend.ts';
import { errorMessage } from './error-details.ts';
import { funnel } from './funnel/routes.ts';
import { relay } from './relay/routes.ts';
import { savedVisits } from './saved-visits/routes.ts';
import type { Service } from './service.ts';
import { refuseFaults, type Settings } from './settings.ts';
import { submissions } from './submissions/routes.ts';
import type { OpenTools } from './tools/open-tools.ts';
import { fileFieldsOf } from './uploads/claims.ts';
import { uploads } from './uploads/routes.ts';

export function servicesOf(program: Program, settings: Settings): Service[] {
  const { server } = program;
  const wanted: [Service, unknown][] = [
    [submissions, server?.store],
    [savedVisits, server?.saves],
    [relay, server?.secrets],
    [uploads, fileFieldsOf(outlineOf(program)).length > 0],
    [funnel, settings.funnel],
  ];
  return wanted.filter(([, isWanted]) => isWanted).map(([service]) => service);
}

/** Loads each in a scope of its own. All are tried, so that one start names everything that they refuse. */
export async function mountApi(
  app: FastifyInstance,
  { tools, services: serviceTools }: OpenTools,
  { services, backend }: { services: readonly Service[]; backend: Backend | undefined },
): Promise<void> {
  const failures: unknown[] = [];
  const noteFailure = (error: unknown): void => void failures.push(error);

  // Caught inside the plugin, as Fastify loads no more of them once one has failed.
  async function mount(prefix: string, load: (scope: FastifyInstance) => PromiseLike<unknown>): Promise<void> {
    const plugin = async (scope: FastifyInstance): Promise<void> => {
      await load(scope).then(undefined, noteFailure);
    };
    await app.register(plugin, { prefix });
  }

  if (serviceTools) for (const service of services) await mount(SERVICES, (scope) => service(scope, serviceTools));
  if (backend)
    await mount(API, async (scope) => {
      await scope.register(backend, tools);
    }).catch(noteFailure);
  if (new Set(failures).size === 1) throw failures[0];
  refuseFaults(failures.map(errorMessage));
}
