import type { FastifyPluginAsync } from 'fastify';
import type { CompiledJourney } from '../engine/runtime/index.ts';
import type { BackendTools, Migration } from './backend.ts';

/** A backend's tools, and those that only the server's own services have. */
export interface ServiceTools extends Omit<BackendTools, 'migrate'> {
  /** Its program's `config` holds the deployment's overrides. */
  journey: CompiledJourney;
  /** Each service numbers its own migrations. Its tables' names start with `server_`. */
  migrate: (service: string, migrations: readonly Migration[]) => Promise<void>;
  /** A random key that is made once and is the same for every copy of the server. */
  sharedSecret: (name: string) => Promise<string>;
}

/** Something that the server does for every journey that needs it. It is mounted at `/api/_journey`. */
export type Service = FastifyPluginAsync<ServiceTools>;
