import { at } from '../builders.ts';

export default {
  rule: 'migration-version',
  about:
    "Each version has at most one migration, and they are listed oldest first. A visit goes through those above the version that saved it, so the journey's `version` must have reached them all.",
  shown: ['a version that was not raised', 'versions in order'],
  passing: {
    'versions in order': {
      version: 4,
      migrations: [
        { version: 2, drop: ['fax'] },
        { version: 4, drop: ['telex'] },
      ],
    },
  },
  failing: {
    'a version that was not raised': [{ migrations: [{ version: at(2), drop: ['fax'] }] }, '"version" to 2'],
    'a version twice': [{ version: 2, migrations: [{ version: 2 }, { version: at(2) }] }, 'already has a migration'],
    'the newest first': [{ version: 3, migrations: [{ version: 3 }, { version: at(2) }] }, 'oldest first'],
  },
};
