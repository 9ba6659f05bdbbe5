import type { ReportOptions } from '../commands/report.ts';
import type { RunOptions } from '../commands/run.ts';
import type { ServeOptions } from '../commands/serve.ts';
import { CONFIG, DATA, FOLDER, type Declaring } from './declare.ts';

export function declareServing({ command, terminal, finish }: Declaring): void {
  command('serve', 'serve a journey, and its backend if it has one', 'my-journey --port 8080')
    .argument('<dir>', FOLDER)
    .option('--port <number>', 'the port; 0 picks a free one (default: PORT, or else 3000)')
    .option('--host <address>', 'the address to listen on; 0.0.0.0 for all (default: HOST, or else 127.0.0.1)')
    .option('--data <dir>', DATA)
    .option('--config <file>', CONFIG)
    .option(
      '--base <path>',
      'a path to serve it under; repeat for more (default: BASE_PATH, or else /)',
      (path: string, earlier: string[] | undefined) => [...(earlier ?? []), path],
    )
    .action(async (dir: string, options: ServeOptions) => {
      const stopped = terminal.stopSignal();
      finish(await (await import('../commands/serve.ts')).serve(dir, { ...options, stopped }, terminal));
    });

  command('report', 'write a page that shows where visits go, stop and meet errors', 'my-journey --from 2027-01-01')
    .argument('<dir>', FOLDER)
    .option('--data <dir>', DATA)
    .option('--out <file>', "the HTML file to write (default: the journey's id, then -report.html)")
    .option('--from <date>', 'only visits that began on or after this day, as YYYY-MM-DD in UTC')
    .option('--to <date>', 'only visits that began on or before this day')
    .option('--journey-version <number>', 'only visits that began in this version of the journey')
    .action(async (dir: string, options: ReportOptions) =>
      finish(await (await import('../commands/report.ts')).report(dir, options, terminal)),
    );

  command('run', "run one of a backend's commands, on the database that serve uses", 'my-journey import prices.csv')
    .argument('<dir>', FOLDER)
    .argument('[name]', 'the command; leave it out to list them')
    .argument('[args...]', "the command's own arguments and options")
    .option('--data <dir>', DATA)
    .option('--config <file>', CONFIG)
    .allowUnknownOption()
    .action(async (dir: string, name: string | undefined, args: string[], options: RunOptions) =>
      finish(await (await import('../commands/run.ts')).runCommand(dir, { ...options, name, args }, terminal)),
    );
}
