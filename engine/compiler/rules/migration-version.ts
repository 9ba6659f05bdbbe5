import type { Rule } from './rule.ts';

export const migrationVersion: Rule = {
  id: 'migration-version',
  description: "A migration's version is out of order, used twice, or above the journey's own.",
  severity: 'error',
  check({ journey: { version: current = 1, migrations = [] } }, report) {
    for (const [index, { version }] of migrations.entries()) {
      const at = { path: ['migrations', index, 'version'] };
      const earlier = migrations.slice(0, index).map((each) => each.version);
      if (earlier.includes(version)) {
        report(at, `Version ${version} already has a migration. Join the two, or give this one the next version.`);
      } else if (earlier.some((each) => each > version)) {
        report(at, `Version ${version} comes after version ${Math.max(...earlier)}. List migrations oldest first.`);
      } else if (version > current) {
        const problem = `This migration is for version ${version}, but the journey is at version ${current}.`;
        report(at, `${problem} Set the journey's "version" to ${version}.`);
      }
    }
  },
};
