import type { ImportOptions } from '../commands/import.ts';
import type { Declaring } from './declare.ts';

export function declareConverting({ command, terminal, finish }: Declaring): void {
  command('import', 'make a journey from a SurveyJS definition or a JSON Schema', 'survey.json --out my-journey')
    .argument('<file>', 'a SurveyJS definition, a JSON Schema, or { "schema": …, "uiSchema": … }')
    .requiredOption('--out <dir>', 'a new or empty folder')
    .option('--ui-schema <file>', "the JSON Schema's uiSchema")
    .action(async (file: string, options: ImportOptions) =>
      finish(await (await import('../commands/import.ts')).importFile(file, options, terminal)),
    );
}
