import type { Json } from '../../expression/json.ts';
import type { Migration } from '../../runtime/migrations/migration.ts';
import { code, sentence } from '../markdown.ts';

const written = (value: Json): string => code(JSON.stringify(value));

/** A sentence for each thing that a migration does, in the order in which it does them. */
export function migrationSentences({ version, drop, rename, map, askAgain, renameSteps }: Migration): string[] {
  return [
    ...drop.map((name) => `answers to ${code(name)} are forgotten`),
    ...Object.entries(rename).map(([from, to]) => `answers to ${code(from)} are kept as ${code(to)}`),
    ...map.flatMap(({ name, pairs }) => {
      const question = code(name.replace('.*', ''));
      if (pairs.length === 0) return `answers to ${question} are kept where they fit`;
      return pairs.map(({ from, to }) =>
        to === null
          ? `visitors who answered ${written(from)} to ${question} are asked again`
          : `the answer ${written(from)} to ${question} becomes ${written(to)}`,
      );
    }),
    ...askAgain.map((name) => `${code(name)} is asked again, and its earlier answers are forgotten`),
    ...Object.entries(renameSteps).map(([from, to]) => `those who completed ${code(from)} have completed ${code(to)}`),
  ].map((clause) => sentence(`version ${version}: ${clause}`));
}
