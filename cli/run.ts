import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { declareAuthoring } from './declarations/authoring.ts';
import { declareBuilding } from './declarations/building.ts';
import { declareChecking } from './declarations/checking.ts';
import { declareConverting } from './declarations/converting.ts';
import { declareRecords } from './declarations/records.ts';
import { declareServing } from './declarations/serving.ts';
import { declareTranslating } from './declarations/translating.ts';
import { explainError } from './report/explain-error.ts';
import type { Outcome, Terminal } from './terminal.ts';

const EXIT_CODES = { passed: 0, failed: 1, unable: 2 };
const DECLARATIONS = [
  declareAuthoring,
  declareConverting,
  declareTranslating,
  declareChecking,
  declareBuilding,
  declareServing,
  declareRecords,
];

/** Runs one command line, and gives its exit code. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  let code = EXIT_CODES.passed;
  try {
    const program = commandLine(terminal, (outcome) => (code = EXIT_CODES[outcome]));
    await program.parseAsync(args, { from: 'user' });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT_CODES.passed : EXIT_CODES.unable;
    terminal.err(`error: ${explainError(error, terminal)}\n`);
    return EXIT_CODES.unable;
  }
}

export function commandLine(terminal: Terminal, finish: (outcome: Outcome) => void): Command {
  const example = (line: string): string => `\nExample:\n  ${terminal.command} ${line}`;
  const program = new Command('journey')
    .description('Checks, tests, builds and serves journeys that are written in JSON.')
    .version(manifest.version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', "print a command's help")
    .addHelpText('after', example('new my-journey'))
    .addHelpText('after', '\nExit code: 0 for a pass, 1 for errors or failed scenarios, 2 when unable to run.')
    .showHelpAfterError('Add --help to see the options and an example.')
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err })
    .exitOverride();
  const command = (name: string, description: string, sample: string): Command =>
    program
      .command(name)
      .description(description)
      .addHelpText('after', example(`${name} ${sample}`));

  for (const declare of DECLARATIONS) declare({ command, terminal, finish });
  return program;
}
