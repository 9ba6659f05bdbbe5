// The form of the examples in tests/engine/compiler/rules, which are both the rules' tests and their pages.
import { readdirSync } from 'node:fs';
import { type Finding, filesFrom, type JourneyFiles } from '../../engine/compiler/index.ts';

type Contents = Record<string, string | object>;
type Place = Pick<Finding, 'file' | 'line' | 'column'>;

/** A journey written in short: it starts at its first screen, and each screen's title is its id. */
export interface Short {
  screens?: Record<string, object>;
  /** The folder's other files. */
  files?: Contents;
}

/** A folder that cannot be written as a journey, the places of its findings, and how the manual tells of it. */
interface Unwritable {
  folder: JourneyFiles;
  places: Place[];
  told: string;
}

export type Example = Short | Unwritable;

export interface RuleExamples {
  rule: string;
  /** Markdown, to follow the rule's description. */
  about?: string;
  /** Markdown, to end the page. */
  notes?: string;
  /** The titles of the examples that the page shows. */
  shown: string[];
  passing: Record<string, Example>;
  /** A marked journey and, for each mark in order, words that the message there must hold. */
  failing: Record<string, [Example, ...string[]]>;
}

const FOLDER = new URL('../../tests/engine/compiler/rules/', import.meta.url);

export async function loadExamples(): Promise<RuleExamples[]> {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith('.examples.ts'));
  const load = (name: string): Promise<{ default: RuleExamples | RuleExamples[] }> =>
    import(/* @vite-ignore */ new URL(name, FOLDER).href);
  return (await Promise.all(names.map(load))).flatMap((module) => module.default);
}

export function whole({ screens = { form: {} }, files = {}, ...rest }: Short): Contents {
  const titled = Object.entries(screens).map(
    ([id, screen]) => [id, { title: id.replace('▷', ''), ...screen }] as const,
  );
  const journey = { format: 1, id: 'test', title: 'Test', start: titled[0]?.[0], ...rest };
  return { 'journey.json': { ...journey, screens: Object.fromEntries(titled) }, ...files };
}

/** `▶` in a text marks the character after it, `▷` at the start of a text or a key its quote, and `◆` any other value. */
function withOneMark(json: string): string {
  return json
    .replace(/\{\s*"◆":\s*\[\s*/g, '▶')
    .replace(/,\s*"◆"\s*\]\s*\}/g, '')
    .replaceAll('"▷', '▶"');
}

export const withoutMarks = (json: string): string => withOneMark(json).replaceAll('▶', '');

/** An example's folder, and the places that its marks stood at. */
export function unmark(example: Example): { folder: JourneyFiles; places: Place[] } {
  if ('folder' in example) return example;
  const places: Place[] = [];
  const files = Object.entries(whole(example)).map(([file, content]) => {
    const source = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
    for (const [index, line] of withOneMark(source).split('\n').entries()) {
      for (const [earlier, mark] of [...line.matchAll(/▶/g)].entries())
        places.push({ file, line: index + 1, column: mark.index - earlier + 1 });
    }
    return [file, withoutMarks(source)] as const;
  });
  return { folder: filesFrom(Object.fromEntries(files)), places };
}
