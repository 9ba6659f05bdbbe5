import { CONFIG, FOLDER, type Declaring } from './declare.ts';

export function declareBuilding({ command, terminal, finish }: Declaring): void {
  command('build', 'write a journey as static files for any host', 'my-journey --out dist')
    .argument('<dir>', FOLDER)
    .option('--out <dir>', 'the folder to write to', 'dist')
    .option('--config <file>', CONFIG)
    .action(async (dir: string, options: { out: string; config?: string }) =>
      finish(await (await import('../commands/build.ts')).build(dir, options, terminal)),
    );

  command('schema', "write each screen's JSON Schema and uiSchema", 'my-journey --out forms')
    .argument('<dir>', FOLDER)
    .requiredOption('--out <dir>', 'the folder to write to')
    .action(async (dir: string, options: { out: string }) =>
      finish(await (await import('../commands/schema.ts')).schema(dir, options, terminal)),
    );

  command('types', "write TypeScript types for a journey's data", 'my-journey --out my-journey.d.ts')
    .argument('<dir>', FOLDER)
    .option('--out <file>', "the file to write (default: journey.d.ts in the journey's folder)")
    .option('--check', 'write nothing, and fail if the file is out of date or missing')
    .action(async (dir: string, options: { out?: string; check?: boolean }) =>
      finish(await (await import('../commands/types.ts')).types(dir, options, terminal)),
    );
}
