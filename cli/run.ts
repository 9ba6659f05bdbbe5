import { Argument, Command, CommanderError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import type { Kind } from './add/names.ts';
import type { LintOptions } from './commands/lint.ts';
import type { RunOptions } from './commands/run.ts';
import type { ServeOptions } from './commands/serve.ts';
import type { TestOptions } from './commands/test.ts';
import { explainError } from './report/explain-error.ts';
import type { Outcome, Terminal } from './terminal.ts';

const EXIT_CODES = { passed: 0, failed: 1, unable: 2 };
const FOLDER = "the journey's folder";
const DATA = "where the backend keeps its database (default: .data in the journey's folder)";
const CONFIG = "a JSON file of overrides for the journey's config (default: JOURNEY_CONFIG)";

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

/** Each command's code is imported when it runs, so that `lint` never waits for a bundler or a server to load. */
function commandLine(terminal: Terminal, finish: (outcome: Outcome) => void): Command {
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

  command('new', 'start a journey from a small working one', 'my-journey')
    .argument('<dir>', 'a new or empty folder')
    .action(async (dir: string) => finish(await (await import('./commands/new.ts')).create(dir, terminal)));

  command(
    'add',
    'add a screen, a dialog, a call or a scenario to a journey',
    'screen delivery my-journey --after about',
  )
    .addArgument(new Argument('<kind>', 'what to add').choices(['screen', 'dialog', 'call', 'scenario']))
    .argument('<name>', 'its id, which is also the name of its file')
    .argument('[dir]', `${FOLDER} (default: the current one)`)
    .option('--after <screen>', 'the screen that leads to a new one (default: the last but one on the default route)')
    .action(async (kind: Kind, name: string, dir: string | undefined, options: { after?: string }) =>
      finish(await (await import('./commands/add.ts')).add({ kind, name, dir, ...options }, terminal)),
    );

  command('lint', 'find the faults in journeys and their scenarios', 'my-journey --fix')
    .argument('<dirs...>', "each journey's folder")
    .addOption(
      new Option('--format <format>', 'how to print the findings')
        .choices(['text', 'json', 'sarif', 'github'])
        .default('text'),
    )
    .option('--fix', 'mend the faults that have only one possible meaning, and report the rest')
    .action(async (dirs: string[], options: LintOptions) =>
      finish((await import('./commands/lint.ts')).lint(dirs, options, terminal)),
    );

  command('test', "run a journey's scenarios", 'my-journey --coverage --min 100')
    .argument('<dir>', FOLDER)
    .option('--coverage', 'list the screens, table rows, conditions and calls that no scenario reaches')
    .option('--min <percent>', 'with --coverage: fail below this percentage')
    .option('--explore', 'also make up visits, to find dead ends, errors and branches that none can reach')
    .option('--seed <number>', 'with --explore: the same seed gives the same result (default: 1)')
    .option('--limit <visits>', 'with --explore: stop after this many visits (default: 5000)')
    .option('--seconds <number>', 'with --explore: stop after this much processor time (default: 120)')
    .option('--out <dir>', 'with --explore: save the scenarios that it writes in this folder')
    .option('--browser', 'run the scenarios in Chromium, on the built site, with axe on every screen')
    .option('--watch', "run again after every change in the journey's folder")
    .action(async (dir: string, options: TestOptions) =>
      finish(await (await import('./commands/test.ts')).test(dir, options, terminal)),
    );

  command('serve', 'serve a journey, and its backend if it has one, on 127.0.0.1', 'my-journey --port 8080')
    .argument('<dir>', FOLDER)
    .option('--port <number>', 'the port; 0 picks a free one (default: PORT, or else 3000)')
    .option('--data <dir>', DATA)
    .option('--config <file>', CONFIG)
    .option(
      '--base <path>',
      'a path to serve it under; repeat for more (default: BASE_PATH, or else /)',
      (path: string, earlier: string[] | undefined) => [...(earlier ?? []), path],
    )
    .action(async (dir: string, options: ServeOptions) => {
      const stopped = terminal.stopSignal();
      finish(await (await import('./commands/serve.ts')).serve(dir, { ...options, stopped }, terminal));
    });

  command('run', "run one of a backend's commands, on the database that serve uses", 'my-journey import prices.csv')
    .argument('<dir>', FOLDER)
    .argument('[name]', 'the command; leave it out to list them')
    .argument('[args...]', "the command's own arguments and options")
    .option('--data <dir>', DATA)
    .option('--config <file>', CONFIG)
    .allowUnknownOption()
    .action(async (dir: string, name: string | undefined, args: string[], options: RunOptions) =>
      finish(await (await import('./commands/run.ts')).runCommand(dir, { ...options, name, args }, terminal)),
    );

  command('preview', 'show every screen in Storybook, as the scenarios reach it', 'my-journey --port 6006')
    .argument('<dir>', FOLDER)
    .option('--port <number>', 'the port on 127.0.0.1; 0 picks a free one (default: 6006)')
    .addOption(new Option('--out <dir>', 'write the preview as static files instead of serving it').conflicts('port'))
    .option('--blocks', "also show an example of each block and feature, in the journey's theme")
    .action(async (dir: string, options: { port?: string; out?: string; blocks?: boolean }) => {
      const stopped = terminal.stopSignal();
      finish(await (await import('./commands/preview.ts')).preview(dir, { ...options, stopped }, terminal));
    });

  command('diff', 'tell a reviewer what changes between two versions of a journey', 'main my-journey')
    .argument('<old>', "a folder, a git revision of the other's folder, REVISION:PATH, or a range such as main..HEAD")
    .argument('[new]', 'a folder, a revision or REVISION:PATH (default: --dir, as it is on disk)')
    .option('--dir <dir>', "the journey's folder, when no argument names it (default: the current folder)")
    .addOption(new Option('--format <format>', 'how to print the change').choices(['text', 'json']).default('text'))
    .action(async (older: string, newer: string | undefined, options: { dir?: string; format: 'text' | 'json' }) =>
      finish((await import('./commands/diff.ts')).diff([older, newer], options, terminal)),
    );

  command('graph', "draw a journey's flow, with the condition on each branch", 'my-journey --out flow.svg')
    .argument('<dir>', FOLDER)
    .addOption(
      new Option('--format <format>', "by default, as --out's name implies, or else mermaid").choices([
        'svg',
        'mermaid',
      ]),
    )
    .option('--out <file>', 'a .svg, .mmd or .md file to write (default: standard output)')
    .action(async (dir: string, options: { format?: 'svg' | 'mermaid'; out?: string }) =>
      finish(await (await import('./commands/graph.ts')).graph(dir, options, terminal)),
    );

  command('build', 'write a journey as static files for any host', 'my-journey --out dist')
    .argument('<dir>', FOLDER)
    .requiredOption('--out <dir>', 'the folder to write to')
    .option('--config <file>', CONFIG)
    .action(async (dir: string, options: { out: string; config?: string }) =>
      finish(await (await import('./commands/build.ts')).build(dir, options, terminal)),
    );

  command('schema', "write each screen's JSON Schema and uiSchema", 'my-journey --out forms')
    .argument('<dir>', FOLDER)
    .requiredOption('--out <dir>', 'the folder to write to')
    .action(async (dir: string, options: { out: string }) =>
      finish(await (await import('./commands/schema.ts')).schema(dir, options, terminal)),
    );

  command('types', "write TypeScript types for a journey's data", 'my-journey --out my-journey.d.ts')
    .argument('<dir>', FOLDER)
    .requiredOption('--out <file>', 'the file to write')
    .option('--check', 'write nothing, and fail if the file is out of date or missing')
    .action(async (dir: string, options: { out: string; check?: boolean }) =>
      finish(await (await import('./commands/types.ts')).types(dir, options, terminal)),
    );

  command('lsp', 'serve an editor: findings as you type, completion, hover, definitions and quick fixes', '--stdio')
    .option('--stdio', 'talk over standard input and output, as it always does')
    // Editors add flags of their own, such as --clientProcessId.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async () => (await import('./commands/lsp.ts')).lsp(terminal));

  return program;
}
