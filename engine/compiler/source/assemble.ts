import { isForbiddenName, isObject, type Json, type JsonObject } from '../../expression/json.ts';
import type { Finding, Locate, Path } from '../finding.ts';
import type { JourneyFiles } from './files.ts';
import { listFolder } from './folders.ts';
import { Conformer } from './format/conform.ts';
import { slotOf, type Slot } from './format/shapes.ts';
import { standIn } from './format/stand-ins.ts';
import { startOf } from './json/lines.ts';
import { reservedName, type Dropped } from './json/parse.ts';
import { readJsonFile, type JsonFile } from './json/read-json-file.ts';

/** The maps that may be folders, with the schema of one file in each. */
const FOLDERS = {
  screens: 'screen',
  dialogs: 'dialog',
  calls: 'call',
  values: 'value',
  actions: 'actions',
  parts: 'part',
};

const SHELL_FILE = 'shell.json';

export interface Assembled {
  value: JsonObject;
  findings: Finding[];
  dropped: Dropped[];
  locate: Locate;
}

/** Adds the entries that are files to `main`, the maps of journey.json. */
export function assemble(files: JourneyFiles, main: Assembled): Assembled {
  const value = { ...main.value };
  const findings = [...main.findings];
  const dropped = [...main.dropped];
  const entryFiles = new Map<string, Locate>();

  for (const [folder, kind] of Object.entries(FOLDERS)) {
    const inline = main.value[folder] ?? {};
    const listing = listFolder(files, folder);
    const slot = slotOf({ $ref: `${kind}.schema.json` });
    const map = isObject(inline) ? { ...inline } : {};
    const refuse = (file: string, rule: string, message: string): void => {
      findings.push({ rule, severity: 'error', message, ...startOf(file) });
    };
    findings.push(...listing.findings);

    for (const { id, file } of listing.entries) {
      const entry = readEntry(files, file, slot);
      if (isForbiddenName(id)) {
        refuse(file, 'reserved-name', reservedName(id));
      } else if (Object.hasOwn(map, id)) {
        const { line } = main.locate([folder, id], { key: true });
        refuse(
          file,
          'duplicate-key',
          `"${id}" is also in journey.json, on line ${line}. Remove or rename one of the two.`,
        );
      } else {
        map[id] = entry.value === undefined ? standIn(slot, undefined, 0) : entry.value;
        entryFiles.set(`${folder}/${id}`, entry.locate);
        if (entry.value === undefined) dropped.push({ path: [folder, id], value: undefined });
        dropped.push(...entry.dropped.map((lost) => ({ ...lost, path: [folder, id, ...lost.path] })));
      }
      findings.push(...entry.findings);
    }
    for (const id of listing.missed.filter((name) => !Object.hasOwn(map, name))) {
      dropped.push({ path: [folder, id], value: undefined });
    }
    if (listing.entries.length === 0) continue;
    if (!isObject(inline)) {
      const message = `"${folder}" must be an object in { }, or be left out. The folder of that name is read anyway.`;
      findings.push({ rule: 'wrong-type', severity: 'error', message, ...main.locate([folder]) });
    }
    value[folder] = map;
  }

  const locate: Locate = (path, within) =>
    entryFiles.get(path.slice(0, 2).join('/'))?.(path.slice(2), within) ?? main.locate(path, within);
  return withShell(files, { value, findings, dropped, locate });
}

function withShell(files: JourneyFiles, main: Assembled): Assembled {
  const names = files.list('');
  const file = names.includes(SHELL_FILE) ? SHELL_FILE : names.find((name) => /^shell\.(json[c5]?|ya?ml)$/i.test(name));
  if (file === undefined) return main;
  const refused = (rule: string, message: string): Assembled => ({
    ...main,
    findings: [...main.findings, { rule, severity: 'error', message, ...startOf(file) }],
    dropped: 'shell' in main.value ? main.dropped : [...main.dropped, { path: ['shell'], value: undefined }],
  });
  if (file !== SHELL_FILE) return refused('unread-file', `This file is not read. Rename it "${SHELL_FILE}".`);
  if ('shell' in main.value) {
    const { line } = main.locate(['shell'], { key: true });
    return refused('duplicate-key', `"shell" is also in journey.json, on line ${line}. Remove one of the two.`);
  }
  const shell = readJsonFile(files, file);
  const lost = shell.value === undefined ? [{ path: [], value: undefined }] : shell.dropped;
  return {
    value: { ...main.value, shell: shell.value === undefined ? {} : shell.value },
    findings: [...main.findings, ...shell.findings],
    dropped: [...main.dropped, ...lost.map((each) => ({ ...each, path: ['shell', ...each.path] }))],
    locate: (path, within) => (path[0] === 'shell' ? shell.locate(path.slice(1), within) : main.locate(path, within)),
  };
}

/** A list cannot carry `$schema`, so a file of actions may wrap its list in an object. */
function readEntry(files: JourneyFiles, file: string, slot: Slot): JsonFile {
  const entry = readJsonFile(files, file);
  if (slot.name !== 'Actions' || !isObject(entry.value) || !('actions' in entry.value)) return entry;
  const list: Json = entry.value.actions ?? null;
  const wrapper = new Conformer(entry.locate);
  wrapper.conform({ ...entry.value, actions: [] }, slot);
  return {
    value: list,
    findings: [...entry.findings, ...wrapper.findings],
    dropped: entry.dropped.map((lost) => ({ ...lost, path: lost.path.slice(1) })),
    locate: (path: Path, within) => entry.locate(['actions', ...path], within),
  };
}
