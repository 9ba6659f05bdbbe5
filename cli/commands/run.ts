import { suggest } from '../../engine/expression/suggest.ts';
import type { BackendCommand } from '../../server/index.ts';
import { openTools } from '../../server/tools/open-tools.ts';
import { configuredJourney } from '../config/configured-journey.ts';
import { dataFolder } from '../data-folder.ts';
import { openFolder } from '../journey-folder.ts';
import { loadBackend } from '../load-backend.ts';
import { asArgument } from '../report/as-argument.ts';
import { explainError } from '../report/explain-error.ts';
import type { Outcome, Terminal } from '../terminal.ts';

export interface RunOptions {
  data?: string;
  config?: string;
}

export async function runCommand(
  dir: string,
  { name, args, ...options }: RunOptions & { name: string | undefined; args: string[] },
  terminal: Terminal,
): Promise<Outcome> {
  const folder = openFolder(dir, terminal);
  const commands = (await loadBackend(folder))?.commands;
  if (!commands?.size) {
    throw new Error(`"${folder.shown}" has no commands. They are the "commands" export of its backend/index.ts.`);
  }
  if (name === undefined) {
    terminal.out(`${listOf(commands)}\n`);
    return 'passed';
  }
  const command = commands.get(name);
  if (command === undefined) {
    throw new Error(
      `"${folder.shown}" has no command "${name}".${suggest(name, commands.keys())}\n${listOf(commands)}`,
    );
  }

  const config = configuredJourney(folder, options.config, terminal)?.program.config;
  if (config === undefined) return 'failed';
  const { cwd, env } = terminal;
  const { tools, close } = await openTools({ dataDir: dataFolder(options.data, folder, terminal), config, env });
  try {
    await command.run(args, { ...tools, cwd, print: (line) => terminal.out(`${line}\n`) });
    return 'passed';
  } catch (error) {
    // By name, as a backend may have loaded its own copy of the class.
    if (error instanceof Error && error.name === 'UsageError') {
      const usage = `${terminal.command} run ${asArgument(folder.shown)} ${usageOf(name, command)}`;
      throw new Error(`${error.message}\nUsage: ${usage}`, { cause: error });
    }
    terminal.err(`error: ${explainError(error, terminal)}\n`);
    return 'failed';
  } finally {
    await close();
  }
}

function listOf(commands: ReadonlyMap<string, BackendCommand>): string {
  const entries = [...commands].map(([name, command]) => `  ${usageOf(name, command)}\n      ${command.description}`);
  return ['Commands:', ...entries].join('\n');
}

function usageOf(name: string, { usage }: BackendCommand): string {
  return usage ? `${name} ${usage}` : name;
}
