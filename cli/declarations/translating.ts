import { FOLDER, type Declaring } from './declare.ts';

export function declareTranslating({ command, terminal, finish }: Declaring): void {
  const sample = 'extract my-journey --locale es';
  command('text', "work with a journey's translations", sample)
    .command('extract')
    .description('write or update a catalogue of texts to translate, for each locale')
    .argument('<dir>', FOLDER)
    .option('--locale <locales...>', 'the catalogues to write, such as es or pt-BR (default: those that exist)')
    .option('--prune', 'also remove the translations of texts that the journey no longer has')
    .addHelpText('after', `\nExample:\n  ${terminal.command} text ${sample}`)
    .action(async (dir: string, options: { locale?: string[]; prune?: boolean }) =>
      finish(await (await import('../commands/text-extract.ts')).extract({ dir, ...options }, terminal)),
    );
}
