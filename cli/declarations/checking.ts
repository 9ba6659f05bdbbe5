import { Option } from 'commander';
import type { LintOptions } from '../commands/lint.ts';
import type { TestOptions } from '../commands/test.ts';
import { FOLDER, type Declaring } from './declare.ts';

export function declareChecking({ command, terminal, finish }: Declaring): void {
  command('lint', 'find the faults in journeys and their scenarios', 'my-journey --fix')
    .argument('<dirs...>', "each journey's folder")
    .addOption(
      new Option('--format <format>', 'how to print the findings')
        .choices(['text', 'json', 'sarif', 'github'])
        .default('text'),
    )
    .option('--fix', 'mend the faults that have only one possible meaning, and report the rest')
    .action(async (dirs: string[], options: LintOptions) =>
      finish((await import('../commands/lint.ts')).lint(dirs, options, terminal)),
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
      finish(await (await import('../commands/test.ts')).test(dir, options, terminal)),
    );

  command('preview', 'show every screen in Storybook, as the scenarios reach it', 'my-journey --port 6006')
    .argument('<dir>', FOLDER)
    .option('--port <number>', 'the port on 127.0.0.1; 0 picks a free one (default: 6006)')
    .addOption(new Option('--out <dir>', 'write the preview as static files instead of serving it').conflicts('port'))
    .option('--blocks', "also show an example of each block and feature, in the journey's theme")
    .action(async (dir: string, options: { port?: string; out?: string; blocks?: boolean }) => {
      const stopped = terminal.stopSignal();
      finish(await (await import('../commands/preview.ts')).preview(dir, { ...options, stopped }, terminal));
    });

  command('diff', 'tell a reviewer what changes between two versions of a journey', 'main my-journey')
    .argument('<old>', "a folder, a git revision of the other's folder, REVISION:PATH, or a range such as main..HEAD")
    .argument('[new]', 'a folder, a revision or REVISION:PATH (default: --dir, as it is on disk)')
    .option('--dir <dir>', "the journey's folder, when no argument names it (default: the current folder)")
    .addOption(new Option('--format <format>', 'how to print the change').choices(['text', 'json']).default('text'))
    .action(async (older: string, newer: string | undefined, options: { dir?: string; format: 'text' | 'json' }) =>
      finish((await import('../commands/diff.ts')).diff([older, newer], options, terminal)),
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
      finish(await (await import('../commands/graph.ts')).graph(dir, options, terminal)),
    );
}
