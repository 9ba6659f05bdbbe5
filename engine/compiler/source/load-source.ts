import type { Journey } from '../../../schemas/types.ts';
import { isObject } from '../../expression/json.ts';
import type { Finding, Locate } from '../finding.ts';
import { assemble } from './assemble.ts';
import type { JourneyFiles } from './files.ts';
import { lookalikeOf } from './folders.ts';
import { Conformer, type Hole } from './format/conform.ts';
import { slotOf } from './format/shapes.ts';
import { startOf } from './json/lines.ts';
import type { Dropped } from './json/parse.ts';
import { readJsonFile } from './json/read-json-file.ts';

export const MAIN_FILE = 'journey.json';

export interface Source {
  /**
   * Valid for its type even when there are findings: a misspelt key is read as the one meant, any other fault is
   * removed or replaced by a stand-in, and list indexes are kept. Undefined when journey.json itself cannot be read.
   * Beyond keys and their types, only `default` beside `mirrors`, `count` beside `min` or `max`, and a section
   * outside `sections` are checked here.
   */
  journey: Journey | undefined;
  findings: Finding[];
  /** What was removed or replaced; `value` is undefined if it was missing. Anything found at or under one is noise. */
  dropped: Dropped[];
  /** The templates that stand for constants. Their keys are absent from `journey`. */
  holes?: Hole[];
  locate: Locate;
}

/** Reads a journey's folder into one value, and holds it to the format's schemas. */
export function loadSource(files: JourneyFiles): Source {
  if (files.size(MAIN_FILE) === undefined) return withoutMainFile(files);
  const main = readJsonFile(files, MAIN_FILE);
  const slot = slotOf({ $ref: 'journey.schema.json' });

  if (!isObject(main.value)) {
    const conformer = new Conformer(main.locate);
    if (main.value !== undefined) conformer.conform(main.value, slot);
    const findings = [...assemble(files, { ...main, value: {} }).findings, ...conformer.findings];
    return { journey: undefined, findings, dropped: [{ path: [], value: main.value }], locate: main.locate };
  }

  const assembled = assemble(files, { ...main, value: main.value });
  const conformer = new Conformer(assembled.locate);
  // The type is generated from the schema that the value has just been mended to fit.
  const journey = conformer.conform(assembled.value, slot) as unknown as Journey;
  const findings = [...assembled.findings, ...conformer.findings];
  const dropped = [...assembled.dropped, ...conformer.dropped];

  if (Object.keys(journey.screens ?? {}).length === 0) {
    if (!dropped.some(({ path }) => path[0] === 'screens')) {
      const message = 'This journey has no screens. Add them under "screens", or as files in a "screens" folder.';
      findings.push({ rule: 'missing-key', severity: 'error', message, ...conformer.locate(['screens']) });
    }
    dropped.push({ path: ['start'], value: journey.start });
  }
  return { journey, findings, dropped, holes: conformer.holes, locate: conformer.locate };
}

function withoutMainFile(files: JourneyFiles): Source {
  const lookalike = lookalikeOf(files, MAIN_FILE);
  const position = startOf(lookalike ?? MAIN_FILE);
  const message = `The folder has no ${MAIN_FILE}.${lookalike === undefined ? '' : ` Rename "${lookalike}" to that.`}`;
  return {
    journey: undefined,
    findings: [{ rule: 'file', severity: 'error', message, ...position }],
    dropped: [{ path: [], value: undefined }],
    locate: () => position,
  };
}
