import { suggest } from '../../expression/index.ts';
import { isList, isSame, type Json, member } from '../../expression/json.ts';
import type { Migration } from '../../runtime/migrations/migration.ts';
import { nameAfter, renamed } from '../../runtime/migrations/names.ts';
import { valueAfter } from '../../runtime/migrations/values.ts';
import { compileMigrations, fieldsMapped, writtenMigrations } from '../emit/migrations.ts';
import type { Path } from '../finding.ts';
import type { Model } from '../model/model.ts';
import type { FieldNode } from '../model/nodes.ts';
import type { Rule } from './rule.ts';

interface Checking {
  model: Model;
  migration: Migration;
  later: Migration[];
  report: (path: Path, message: string) => void;
}

const groupsOf = (name: string): string[] => name.split('.').map((_, at, all) => all.slice(0, at + 1).join('.'));

/** Reports a name that the journey lacks, unless a later migration drops it. */
function checkName({ model, later, report }: Checking, path: Path, name: string): void {
  const now = nameAfter(later, name);
  const names = model.fields.flatMap(({ fullName }) => groupsOf(fullName));
  // What a later migration has taken apart, member by member, need no longer be there.
  const isTakenApart = later.some(({ drop, rename }) =>
    [...drop, ...Object.keys(rename)].some((each) => each.startsWith(`${name}.`)),
  );
  if (now === undefined || names.includes(now) || isTakenApart) return;
  const subject = now === name ? `"${name}"` : `"${name}" is later renamed "${now}", which`;
  const advice = suggest(now, names) || ' If a later version renamed or removed it, say so in its migration.';
  report(path, `${subject} is not the name of an answer.${advice}`);
}

function checkRepeats({ model, migration, later, report }: Checking, from: string, to: string): void {
  const repeatsOver = (names: (string | undefined)[]): string[] =>
    names.flatMap((name) => (model.fields.some(({ fullName, row }) => row && fullName === name) && name) || []);
  const was = repeatsOver(
    groupsOf(from)
      .slice(0, -1)
      .map((group) => nameAfter([migration, ...later], group)),
  );
  const is = repeatsOver(groupsOf(nameAfter(later, to) ?? '').slice(0, -1));
  const [odd] = [...is.filter((name) => !was.includes(name)), ...was.filter((name) => !is.includes(name))];
  if (odd === undefined || nameAfter(later, to) === undefined) return;
  const problem = `"${from}" cannot move ${is.includes(odd) ? 'into' : 'out of'} the repeat "${odd}", which has an answer for each row.`;
  report(['rename', from], `${problem} If the repeat itself has a new name, rename it too. Otherwise drop "${from}".`);
}

/** The first of the values chosen that the field does not offer. */
function strangerIn(value: Json, { source, options }: FieldNode): Json | undefined {
  if (source.type === 'checkbox') return typeof value === 'boolean' ? undefined : value;
  if (['number', 'money', 'rating'].includes(source.type)) return typeof value === 'number' ? undefined : value;
  if (source.type === 'lookup' || options.length === 0) return undefined;
  const isSeveral = (source.type === 'checkboxes' || source.type === 'quantities') && isList(value);
  const chosen = isSeveral
    ? value.map((item) => (source.type === 'quantities' && member(item, 'value')) || item)
    : [value];
  return chosen.find((each) => options.every((option) => option.value !== undefined && !isSame(option.value, each)));
}

function checkValues({ model, migration, later, report }: Checking): void {
  for (const { name, pairs } of migration.map) {
    const fields = fieldsMapped(model, nameAfter(later, name));
    for (const [index, { from, to }] of pairs.entries()) {
      if (from === null)
        report(
          ['map', name, index, 'from'],
          'Only an answer that was given can be mapped. For those who gave none, give the field a "default".',
        );
      else if (pairs.slice(0, index).some((other) => isSame(other.from, from)))
        report(['map', name, index, 'from'], `${JSON.stringify(from)} is already mapped. Keep one of the two.`);
      const [first] = fields;
      const isRow = first && first.fullName !== nameAfter(later, name);
      const now = valueAfter(later, isRow ? `${name}.${first.name.at(-1) ?? ''}` : name, to);
      const [stranger] = fields.map((field) => strangerIn(now, field));
      if (now === null || stranger === undefined || fields.some((field) => strangerIn(now, field) === undefined))
        continue;
      const texts = fields.flatMap(({ options }) =>
        options.flatMap(({ value }) => (typeof value === 'string' ? value : [])),
      );
      const advice =
        (typeof stranger === 'string' && suggest(stranger, texts)) || ' Write one that it can, or null to ask again.';
      report(
        ['map', name, index, 'to'],
        `${JSON.stringify(stranger)} is not an answer that "${name}" can have.${advice}`,
      );
    }
  }
}

function checkSteps({ model, migration, report }: Checking): void {
  const ids = model.steps.all.map(({ id }) => id);
  for (const [from, to] of Object.entries(migration.renameSteps)) {
    if (!ids.includes(to)) report(['renameSteps', from], `No screen or section has the id "${to}".${suggest(to, ids)}`);
  }
}

export const migrationTarget: Rule = {
  id: 'migration-target',
  description: 'A migration leads to an answer, a value or a step that the journey does not have.',
  severity: 'error',
  check(model, reportAt) {
    const compiled = compileMigrations(model).migrations ?? [];
    for (const [index, migration] of writtenMigrations(model).entries()) {
      const report = (path: Path, message: string): void => reportAt({ path: ['migrations', index, ...path] }, message);
      const checking = { model, migration, later: compiled.slice(index + 1), report };
      for (const [from, to] of Object.entries(migration.rename)) {
        if (renamed(migration, from) === undefined)
          report(['rename', from], `"${from}" is both dropped and renamed. Keep one of the two.`);
        checkName(checking, ['rename', from], to);
        checkRepeats(checking, from, to);
      }
      for (const { name } of migration.map) checkName(checking, ['map', name], name);
      for (const [at, name] of migration.askAgain.entries()) checkName(checking, ['askAgain', at], name);
      checkValues(checking);
      // A later version may remove a screen without a word, so only the newest ids are known to be there.
      if (migration.version === model.journey.version) checkSteps(checking);
    }
  },
};
