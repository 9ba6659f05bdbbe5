import type { Json } from '../../../../engine/runtime/index.ts';
import type { Scenario } from '../../../../schemas/types.ts';
import { printed } from '../../edits/json/layout.ts';
import type { Folder } from '../../server/routes.ts';
import { JSON_STYLE } from '../parts.tsx';

const LONGEST_NAME = 60;

/** Named after its title, and never after a file that is there, in any case of letters. */
export function fileFor(title: string, files: Folder['files']): string {
  const plain = title
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  const stem =
    plain
      .replace(/[^a-z0-9]+/g, '-')
      .slice(0, LONGEST_NAME)
      .replace(/^-|-$/g, '') || 'recording';
  const taken = new Set(Object.keys(files).map((file) => file.toLowerCase()));
  for (let count = 1; ; count++) {
    const file = `scenarios/${stem}${count === 1 ? '' : `-${count}`}.json`;
    if (!taken.has(file)) return file;
  }
}

/** That of the journey's other scenarios. */
function schemaIn(files: Folder['files']): string | undefined {
  const others = Object.entries(files).filter(([file]) => /^scenarios\/[^/]+\.json$/.test(file));
  return others.map(([, { text }]) => /"\$schema"\s*:\s*"([^"\\]+)"/.exec(text)?.[1]).find(Boolean);
}

/** A line for each step. The steps come before the replies, which may be long and are seldom read. */
export function textOf({ title, replies, steps, ...settings }: Scenario, files: Folder['files']): string {
  const { indent } = JSON_STYLE;
  const entry = (key: string, value: unknown, lead: string): string => {
    const start = `${lead}${JSON.stringify(key)}: `;
    return start + printed(value as Json, JSON_STYLE, { indent: lead, taken: start.length });
  };
  const inner = indent + indent;
  const block = (lines: string[]): string => `\n${lines.join(',\n')}\n${indent}`;
  const $schema = schemaIn(files);
  const stepLines = steps.map(
    (step) => inner + printed(step as unknown as Json, JSON_STYLE, { indent: inner, taken: inner.length }),
  );
  const replyLines = Object.entries(replies ?? {}).map(([call, list]) => entry(call, list, inner));
  const parts = [
    ...Object.entries({ ...($schema && { $schema }), title, ...settings }).map(([key, value]) =>
      entry(key, value, indent),
    ),
    `${indent}"steps": [${block(stepLines)}]`,
    ...(replyLines.length > 0 ? [`${indent}"replies": {${block(replyLines)}}`] : []),
  ];
  return `{\n${parts.join(',\n')}\n}\n`;
}
