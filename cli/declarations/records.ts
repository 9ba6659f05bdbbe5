import { Option } from 'commander';
import type { DeliveriesOptions } from '../commands/deliveries.ts';
import type { EraseOptions } from '../commands/erase.ts';
import type { ExportOptions } from '../commands/export.ts';
import { DATA, FOLDER, type Declaring } from './declare.ts';

export function declareRecords({ command, terminal, finish }: Declaring): void {
  command('export', "write a journey's submissions to standard output", 'my-journey --format csv > answers.csv')
    .argument('<dir>', FOLDER)
    .option('--data <dir>', DATA)
    .addOption(new Option('--format <format>', 'the format').choices(['csv', 'jsonl']).default('csv'))
    .option('--sensitive', 'include sensitive answers, decrypted with ENCRYPTION_KEY')
    .option('--files <dir>', 'also write the uploaded files to this folder')
    .action(async (dir: string, options: ExportOptions) =>
      finish(await (await import('../commands/export.ts')).exportSubmissions(dir, options, terminal)),
    );

  command('erase', 'delete submissions for good, with their files, deliveries and saved visits', 'my-journey K7QD-2XMF')
    .argument('<dir>', FOLDER)
    .argument('<references...>', "the submissions' references")
    .option('--data <dir>', DATA)
    .action(async (dir: string, references: string[], options: EraseOptions) =>
      finish(await (await import('../commands/erase.ts')).erase(dir, references, options, terminal)),
    );

  command('deliveries', 'list the webhook calls and mail that are waiting or have failed', 'my-journey --retry')
    .argument('<dir>', FOLDER)
    .option('--data <dir>', DATA)
    .option('--retry [id]', 'have the server try one failed delivery again, or all of them')
    .action(async (dir: string, options: DeliveriesOptions) =>
      finish(await (await import('../commands/deliveries.ts')).deliveries(dir, options, terminal)),
    );
}
