import { Argument } from 'commander';
import type { Kind } from '../add/check-name.ts';
import type { DevOptions } from '../commands/dev.ts';
import { DATA, FOLDER, type Declaring } from './declare.ts';

export function declareAuthoring({ command, terminal, finish }: Declaring): void {
  command('new', 'start a journey from a small working one', 'my-journey')
    .argument('<dir>', 'a new or empty folder')
    .action(async (dir: string) => finish(await (await import('../commands/new.ts')).create(dir, terminal)));

  command('dev', 'open the workbench, to edit a journey and watch it run', 'my-journey')
    .argument('<dir>', FOLDER)
    .option('--port <number>', 'the port; 0 picks a free one (default: 4100)')
    .option('--data <dir>', DATA)
    .action(async (dir: string, options: DevOptions) => {
      const stopped = terminal.stopSignal();
      finish(await (await import('../commands/dev.ts')).dev(dir, { ...options, stopped }, terminal));
    });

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
      finish(await (await import('../commands/add.ts')).add({ kind, name, dir, ...options }, terminal)),
    );

  command('lsp', 'serve an editor: findings as you type, completion, hover, definitions and quick fixes', '--stdio')
    .option('--stdio', 'talk over standard input and output, as it always does')
    // Editors add flags of their own, such as --clientProcessId.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async () => (await import('../commands/lsp.ts')).lsp(terminal));
}
