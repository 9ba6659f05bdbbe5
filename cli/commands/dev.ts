import { once } from 'node:events';
import { dataFolder } from '../data-folder.ts';
import { openFolder } from '../journey-folder.ts';
import { portNumber } from '../port.ts';
import type { Outcome, Terminal } from '../terminal.ts';
import { startWorkbench } from '../workbench/server/start.ts';

const DEFAULT_PORT = 4100;

export interface DevOptions {
  port?: string;
  data?: string;
}

export async function dev(
  dir: string,
  { stopped, ...options }: DevOptions & { stopped: AbortSignal },
  terminal: Terminal,
): Promise<Outcome> {
  const port = options.port === undefined ? DEFAULT_PORT : portNumber(options.port, '--port');
  const folder = openFolder(dir, terminal);
  const dataDir = dataFolder(options.data, folder, terminal);
  const workbench = await startWorkbench({ folder, port, dataDir, env: terminal.env });
  terminal.out(`The workbench for ${folder.shown} is at ${workbench.url}/\n`);
  if (!stopped.aborted) await once(stopped, 'abort');
  await workbench.close();
  return 'passed';
}
