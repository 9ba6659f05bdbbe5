import { createRequire, Module } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Backend, BackendCommand } from '../server/index.ts';
import * as serverModule from '../server/index.ts';
import type { JourneyFolder } from './journey-folder.ts';
import { messageOf } from './report/explain-error.ts';
import { shownPath } from './report/findings.ts';

interface LoadedBackend {
  plugin: Backend;
  commands: Map<string, BackendCommand>;
}

let loaders: Promise<void> | undefined;

/** Nothing, for a journey without a backend. */
export async function loadBackend(folder: JourneyFolder): Promise<LoadedBackend | undefined> {
  const file = ['backend/index.ts', 'backend/index.js'].find((name) => folder.files.size(name) !== undefined);
  if (file === undefined) return undefined;
  const shown = shownPath(folder, file);
  const path = join(folder.path, file);
  await (loaders ??= registerLoaders());
  shareServerModule(path);
  const loaded: unknown = await import(pathToFileURL(path).href).catch((cause: unknown) => {
    throw new Error(`${shown} cannot be loaded: ${messageOf(cause)}`, { cause });
  });
  // CommonJS wraps its exports again.
  const outer = propertyOf(loaded, 'default');
  const plugin = propertyOf(outer, 'default') ?? outer;
  if (!isBackend(plugin)) throw new Error(`${shown} must have a Fastify plugin, a function, as its default export.`);
  return { plugin, commands: readCommands(propertyOf(loaded, 'commands') ?? propertyOf(outer, 'commands'), shown) };
}

/** A backend is TypeScript that is compiled as it loads. Outside a package of "type": "module" it is CommonJS. */
async function registerLoaders(): Promise<void> {
  // The package's build sets this. Whatever runs our own sources already compiles ES modules.
  if (process.env.JOURNEY_BUILT === 'true') (await import('tsx/esm/api')).register({ tsconfig: false });
  (await import('tsx/cjs/api')).register();
}

/** `require` would compile a second copy of "journey-engine/server", whose errors the server would not know. */
function shareServerModule(backend: string): void {
  const require = createRequire(backend);
  try {
    const id = require.resolve('journey-engine/server');
    require.cache[id] ??= Object.assign(new Module(id), { exports: serverModule, filename: id, loaded: true });
  } catch {
    // The backend cannot reach the package, and its import will say so if it has one.
  }
}

function readCommands(exported: unknown, shown: string): Map<string, BackendCommand> {
  const commands = new Map<string, BackendCommand>();
  for (const [name, command] of Object.entries(exported ?? {})) {
    if (!isCommand(command)) {
      throw new Error(`The command "${name}" in ${shown} must be an object with a "description" and a "run" function.`);
    }
    commands.set(name, command);
  }
  return commands;
}

function propertyOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

function isBackend(value: unknown): value is Backend {
  return typeof value === 'function';
}

function isCommand(value: unknown): value is BackendCommand {
  return typeof propertyOf(value, 'run') === 'function' && typeof propertyOf(value, 'description') === 'string';
}
