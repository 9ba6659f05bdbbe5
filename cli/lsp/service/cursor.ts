import type { Path } from '../../../engine/compiler/finding.ts';
import { inspect, type Inspection } from '../../../engine/compiler/inspect.ts';
import { quiet, type Scope, topScope } from '../../../engine/compiler/model/scope.ts';
import { filesFrom, type JourneyFiles } from '../../../engine/compiler/source/index.ts';
import { splitTemplate } from '../../../engine/expression/index.ts';
import type { Json } from '../../../engine/expression/json.ts';
import { draftOf, type Spot, valueOf } from './json/draft.ts';
import { contentOf, offsetsOf, type Range } from './json/tokens.ts';
import { type FileKind, journeyPath, kindOf } from './layout.ts';
import { holdsExpression, type Role, roleAt } from './role.ts';
import { overlaid, textOf } from './texts.ts';

/** The expression that the cursor is in: a whole text, or one hole of a template. */
export interface Code {
  source: string;
  /** The cursor, in `source`. */
  at: number;
  /** Turns a range of `source` into one of the file. */
  inFile: (range: Range) => Range;
}

/** Everything that is known about one place in a file. */
export interface Cursor {
  files: JourneyFiles;
  kind: FileKind;
  isScenario: boolean;
  spot: Spot;
  role: Role;
  /** What can be made of the file. */
  content: Json;
  /** Into the whole journey. */
  path: Path;
  code: Code | undefined;
  /** Resolves the journey, which is the slow part. Undefined where no name means anything. */
  findScope: () => Scope | undefined;
}

export function cursorAt(files: JourneyFiles, file: string, offset: number): Cursor | undefined {
  const kind = kindOf(file);
  if (!kind) return undefined;
  const { root, spot } = draftOf(textOf(files, file), offset);
  if (!root || !spot) return undefined;
  const content = valueOf(root);
  const role = roleAt(kind, content, spot.path);
  const path = journeyPath(kind, root, spot.path);
  const isScenario = path[0] === 'scenarios';
  const code = codeAt(spot, role, offset);

  function findScope(): Scope | undefined {
    // The compiler never reaches the names of a text that does not parse, so it is handed one that does.
    const value = holdsExpression(role) ? 'null' : '{{null}}';
    const probed = root && spot && code ? valueOf(root, { token: spot.token, value }) : content;
    const inspection = inspect(overlaid(mended(files), filesFrom({ [file]: JSON.stringify(probed) })));
    if (!inspection) return undefined;
    const exact = inspection.texts.find((text) => text.path.length === path.length && startsWith(path, text.path));
    const isPlainData = code && !holdsExpression(role) && !isScenario && !inspection.model.gaps.covers(path);
    const scope = exact?.scope ?? (isPlainData ? undefined : scopeAround(inspection, path));
    return scope && quiet(scope);
  }
  return { files, kind, isScenario, spot, role, content, path, code, findScope };
}

function codeAt({ token, isKey }: Spot, role: Role, offset: number): Code | undefined {
  const offsets = offsetsOf(token);
  const at = offsets.findIndex((each) => each >= offset);
  if (isKey || token.kind === 'word' || offset === token.start || at < 0) return undefined;
  const text = contentOf(token);
  const range = holdsExpression(role) ? { start: 0, end: text.length } : holeAround(text, at);
  if (!range) return undefined;
  const place = (index: number): number => offsets[range.start + index] ?? token.end;
  return {
    source: text.slice(range.start, range.end),
    at: at - range.start,
    inFile: ({ start, end }) => ({ start: place(start), end: place(end) }),
  };
}

/** The hole need not be closed, nor hold anything. */
function holeAround(template: string, at: number): Range | undefined {
  const holes = splitTemplate(template).pieces.flatMap((piece) =>
    'source' in piece ? [{ start: piece.offset, end: piece.offset + piece.source.length }] : [],
  );
  const whole = holes.find(({ start, end }) => start <= at && at <= end);
  if (whole) return whole;
  const start = template.slice(0, at).lastIndexOf('{{') + 2;
  if (start < 2 || template.slice(start, at + 1).includes('}}')) return undefined;
  return { start, end: at + template.slice(at).search(/\}\}|\{\{|$/) };
}

/** Each file as far as it can be read, so that a slip in one hides none of its names from the others. */
function mended(files: JourneyFiles): JourneyFiles {
  return {
    ...files,
    read(file) {
      const text = textOf(files, file);
      if (isJson(text)) return text;
      const { root } = draftOf(text);
      return root ? JSON.stringify(valueOf(root)) : text;
    },
  };
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => step === path[index]);
}

/** The scope of the innermost block, action, call or step that holds a path. */
function scopeAround({ model }: Inspection, path: Path): Scope {
  const holders = [...model.actions, ...model.blocks, ...model.calls.all, ...model.steps.all];
  const [innermost] = holders
    .filter((each) => startsWith(path, each.path))
    .sort((a, b) => b.path.length - a.path.length);
  return innermost?.scope ?? topScope(model);
}
