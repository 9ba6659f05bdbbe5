import { isWithin, nameAfter, renamed } from '../../runtime/migrations/names.ts';
import { writtenMigrations } from '../emit/migrations.ts';
import type { Rule } from './rule.ts';
import { sensitiveKindOf } from '../analysis/sensitive-kinds.ts';

export const migrationSource: Rule = {
  id: 'migration-source',
  description: 'A migration drops or renames what is still asked, or moves a sensitive answer into a plain field.',
  severity: 'error',
  check(model, report) {
    const { fields, steps, journey } = model;
    for (const [index, migration] of writtenMigrations(model).entries()) {
      // A later version may use an old name again, and a released migration cannot be edited.
      if (migration.version !== journey.version) continue;
      const { drop, rename, askAgain, renameSteps } = migration;
      const at = (...path: (string | number)[]) => ({ path: ['migrations', index, ...path] });
      const filled = [...Object.values(rename), ...askAgain];
      const stillAsked = (name: string): string | undefined =>
        fields.find(({ fullName }) => isWithin(fullName, name) && !filled.some((each) => isWithin(fullName, each)))
          ?.fullName;

      for (const [position, name] of drop.entries()) {
        const asked = stillAsked(name);
        if (asked === undefined) continue;
        report(
          at('drop', position),
          `"${asked}" is dropped, but is still asked. To ask it afresh, list it under "askAgain".`,
        );
      }
      for (const from of Object.keys(rename)) {
        const asked = stillAsked(from);
        const secret = fields.find(({ fullName, isSensitive }) => isSensitive && isWithin(fullName, from));
        const to = renamed(migration, secret?.fullName ?? from);
        const plain = fields.find(({ fullName, source }) => fullName === to && !('sensitive' in source));
        const seemsSecret = plain && sensitiveKindOf(from) !== undefined;
        // In a swap, the field that now has the old name is the one that had the new.
        const isSwapped = secret && Object.values(rename).some((each) => isWithin(secret.fullName, each));
        if (plain && ((secret && !isSwapped) || seemsSecret) && nameAfter([migration], from) !== from) {
          const problem = `"${secret?.fullName ?? from}" ${secret ? 'is' : 'seems to be'} sensitive, and "${plain.fullName}" is not, so its stored answers would be shown in plain.`;
          report(
            at('rename', from),
            `${problem} Give "${plain.fullName}" the key "sensitive": true, or false if that is fine.`,
          );
        } else if (asked !== undefined) {
          const problem = `"${asked}" is renamed, but is still asked.`;
          report(
            at('rename', from),
            `${problem} Rename the field too or, if it is a new question, list it under "askAgain".`,
          );
        }
      }
      for (const from of Object.keys(renameSteps)) {
        if (Object.values(renameSteps).includes(from) || !steps.all.some(({ id }) => id === from)) continue;
        report(
          at('renameSteps', from),
          `"${from}" is renamed, but is still the id of a screen or section. Rename it there too.`,
        );
      }
    }
  },
};
