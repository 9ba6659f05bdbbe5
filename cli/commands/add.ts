import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { compile } from '../../engine/compiler/index.ts';
import { loadScenarios, MAIN_FILE, type JourneyFiles } from '../../engine/compiler/source/index.ts';
import { runScenario } from '../../engine/scenario/index.ts';
import type { Subject } from '../../engine/scenario/plays.ts';
import { filesWith, type Addition } from '../add/addition.ts';
import { newCall } from '../add/call.ts';
import { newDialog } from '../add/dialog.ts';
import { checkName, type Kind } from '../add/check-name.ts';
import { checkFree } from '../add/names.ts';
import { newScenario } from '../add/scenario.ts';
import { loneScreen, wiredScreen } from '../add/screen.ts';
import { writeAddition } from '../add/write-addition.ts';
import { compileFolder } from '../compile-folder.ts';
import { openFolder, type JourneyFolder } from '../journey-folder.ts';
import { printable } from '../report/excerpt.ts';
import { isError, shownPath } from '../report/findings.ts';
import { schemasFrom } from '../schemas-address.ts';
import type { Outcome, Terminal } from '../terminal.ts';

interface AddRequest {
  kind: Kind;
  name: string;
  dir: string | undefined;
  after?: string;
}

export async function add(request: AddRequest, terminal: Terminal): Promise<Outcome> {
  const { kind, after } = request;
  if (after !== undefined && kind !== 'screen') throw new Error(`--after is for a screen, not a ${kind}.`);
  const [name, dir] = nameAndFolder(request, terminal);
  const folder = openFolder(dir, terminal);
  checkName(kind, name);
  checkFree(folder, kind, name);
  const schema = `${await schemasFrom(join(folder.path, `${kind}s`))}/${kind}.schema.json`;

  // A journey may be broken only because it already names what is being added.
  const lone = { screen: loneScreen, dialog: newDialog, call: newCall, scenario: undefined }[kind]?.(name, schema);
  if (lone && after === undefined && !compile(folder.files).journey && compile(filesWith(folder.files, lone)).journey) {
    return save(folder, { ...lone, notes: [`The journey already names "${name}", and now has no errors.`] }, terminal);
  }

  const before = compileFolder(folder, terminal);
  if (before === undefined) return 'failed';
  const addition =
    kind === 'screen' ? wiredScreen(folder, name, schema, after) : (lone ?? newScenario(before.journey, name, schema));
  const now = soundWith(folder, addition);
  const upset = addition.edited ? upsetScenarios(folder.files, before, now) : [];
  if (upset.length > 0) {
    const advice = `These scenarios passed, and now fail. Add { "submit": true } to each where it gets to "${name}":`;
    addition.notes.push([advice, ...upset.map((file) => `  ${printable(shownPath(folder, file))}`)].join('\n'));
  }
  return save(folder, addition, terminal);
}

/** Every other command takes the folder first, so that order is understood too. */
function nameAndFolder({ kind, name, dir }: AddRequest, { cwd, command }: Terminal): [string, string] {
  const isJourney = (path: string): boolean =>
    existsSync(basename(path) === MAIN_FILE ? resolve(cwd, path) : resolve(cwd, path, MAIN_FILE));
  if (dir !== undefined) return isJourney(name) && !isJourney(dir) ? [dir, name] : [name, dir];
  if (isJourney('.')) return [name, '.'];
  const lack = isJourney(name) ? `The ${kind} needs a name` : 'This folder is not a journey, so name one';
  throw new Error(`${lack}, as in: ${command} add ${kind} NAME ${isJourney(name) ? name : 'DIR'}`);
}

function soundWith(folder: JourneyFolder, addition: Addition): Subject {
  const { findings, journey, checkCondition } = compile(filesWith(folder.files, addition));
  if (journey && checkCondition) return { journey, checkCondition };
  const errors = findings.filter(isError).map(({ message }) => `\n  ${printable(message)}`);
  throw new Error(`Nothing was written, as the journey would then have errors:${errors.join('')}`);
}

function upsetScenarios(files: JourneyFiles, before: Subject, now: Subject): string[] {
  return loadScenarios(files).flatMap(({ file, scenario }) => {
    const failures = (subject: Subject): number =>
      scenario ? runScenario(subject, scenario).filter(({ failure }) => failure).length : 0;
    return failures(now) > failures(before) ? [file] : [];
  });
}

async function save(folder: JourneyFolder, addition: Addition, terminal: Terminal): Promise<Outcome> {
  const { created, edited, notes } = addition;
  await writeAddition(folder.path, addition);
  terminal.out(`Created ${shownPath(folder, created.file)}\n`);
  if (edited) terminal.out(`Changed ${shownPath(folder, edited.file)}: ${printable(edited.how)}\n`);
  for (const note of notes) terminal.out(`\n${note}\n`);
  return 'passed';
}
