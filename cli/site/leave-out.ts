import type { Plugin } from 'vite';
import { allBlocks } from '../../engine/describe/contents.ts';
import { surfacesOf } from '../../engine/diff/inventory/surfaces.ts';
import type { Block } from '../../engine/runtime/program/blocks.ts';
import type { Program } from '../../engine/runtime/program/program.ts';

/** Under renderer/blocks: the modules that only one type of block draws with. */
const COMPONENTS: Partial<Record<Block['type'], string>> = {
  botCheck: 'bot-check/bot-check-widget.tsx',
  cards: 'cards/cards-widget.tsx',
  checkboxes: 'checkboxes/checkboxes-widget.tsx',
  countdown: 'countdown/countdown.tsx',
  date: 'date/date-widget.tsx',
  details: 'details/details.tsx',
  file: 'file/file-widget.tsx',
  grid: 'grid/grid.tsx',
  lookup: 'lookup/lookup-widget.tsx',
  panel: 'panel/panel.tsx',
  quantities: 'quantities/quantities-widget.tsx',
  repeat: 'repeat/repeat-widget.tsx',
  sections: 'sections/sections.tsx',
  select: 'select/select-widget.tsx',
  stepper: 'stepper/stepper.tsx',
  summary: 'summary/summary.tsx',
  table: 'table/table.tsx',
};

const NO_THEME = 'export default () => ({});';

/**
 * What stands in for a module of RJSF, by the end of its path. Our theme draws everything, and RJSF is handed no
 * answers and no schema with a reference or a condition, so it has no default to fill in and nothing to resolve or compare.
 */
const RJSF: Record<string, string> = {
  '@rjsf/core/lib/components/fields/index.js': NO_THEME,
  '@rjsf/core/lib/components/templates/index.js': NO_THEME,
  '@rjsf/core/lib/components/widgets/index.js': NO_THEME,
  '@rjsf/utils/lib/deepEquals.js': 'export default Object.is;',
  '@rjsf/utils/lib/schemaHasNestedConditional.js': 'export default () => false;',
  '@rjsf/utils/lib/createSchemaUtils.js': `export default (validator, root) => ({
    getRootSchema: () => root,
    doesSchemaUtilsDiffer: (_, other) => other !== root,
    getDefaultFormState: () => undefined,
    retrieveSchema: (schema) => schema,
  });`,
};

function unusedModules(program: Program): string[] {
  const blocks = surfacesOf(program).flatMap((surface) => allBlocks(surface.blocks));
  const types = new Set<string>(blocks.map(({ type }) => type));
  const hasMasks = blocks.some((block) => 'mask' in block || 'digitsOnly' in block);
  const unused = Object.entries(COMPONENTS).flatMap(([type, file]) => (types.has(type) ? [] : file));
  return hasMasks ? unused : [...unused, 'text/attach-mask.ts'];
}

/** Keeps out of a site the code that its journey can never run, with the libraries behind that code. */
export function leaveOutUnused(program: Program, renderer: string): Plugin {
  const unused = new Set(unusedModules(program).map((file) => `${renderer}/blocks/${file}`));
  return {
    name: 'journey-leave-out-unused',
    enforce: 'pre',
    async load(id) {
      const path = id.replaceAll('\\', '/');
      if (!unused.has(path)) return Object.entries(RJSF).find(([end]) => path.endsWith(end))?.[1];
      const source = await this.fs.readFile(id, { encoding: 'utf8' });
      return Array.from(
        source.matchAll(/^export function (\w+)/gm),
        ([, name]) => `export const ${name} = undefined;`,
      ).join('\n');
    },
  };
}
