import { createHmac } from 'node:crypto';
import type { JsonObject } from '../../engine/expression/json.ts';
import type { Program } from '../../engine/runtime/index.ts';
import type { BackendTools } from '../backend.ts';
import { seal, unseal } from './sealing.ts';

const HOW_TO_MAKE_ONE = `Make one with: node -p "crypto.randomBytes(32).toString('base64')"`;

interface Row {
  journey: string;
  reference: string;
}

/** Encrypts a submission's sensitive answers as `KEY_ID.SEALED`, which opens only in the row that it was made for. */
export interface Keyring {
  encrypt: (row: Row, answers: JsonObject) => string;
  decrypt: (row: Row, stored: string) => JsonObject;
  /** One for each key, the current one first. Without the key, a digest cannot be used to test a guess at the text. */
  digests: (text: string) => string[];
  /** The ids of the keys in OLD_ENCRYPTION_KEYS. */
  oldIds: string[];
}

function readKey(written: string, source: string): Buffer {
  if (/^[\da-f]{64}$/i.test(written)) return Buffer.from(written, 'hex');
  if (/^[\w+/-]{43}=?$/.test(written)) return Buffer.from(written, 'base64');
  throw new Error(`${source} must be 32 random bytes, in base64 or hexadecimal. ${HOW_TO_MAKE_ONE}`);
}

const idOf = (key: Buffer): string => createHmac('sha256', key).update('key id').digest('hex').slice(0, 8);

/** `undefined` without ENCRYPTION_KEY. */
export function readKeyring(setting: BackendTools['setting']): Keyring | undefined {
  const written = setting('ENCRYPTION_KEY');
  if (written === undefined) return undefined;
  const current = readKey(written, 'The ENCRYPTION_KEY setting');
  const currentId = idOf(current);
  const older = (setting('OLD_ENCRYPTION_KEYS')?.match(/[^\s,]+/g) ?? []).map((each) =>
    readKey(each, 'Each key in the OLD_ENCRYPTION_KEYS setting'),
  );
  const keys = new Map([current, ...older].map((key) => [idOf(key), key]));

  return {
    oldIds: [...keys.keys()].filter((id) => id !== currentId),
    digests: (text) =>
      [...keys.values()].map((key) => createHmac('sha256', key).update(`digest ${text}`).digest('hex')),
    encrypt: ({ journey, reference }, answers) => `${currentId}.${seal(current, [journey, reference], answers)}`,
    decrypt({ journey, reference }, stored) {
      const [id = '', sealed = ''] = stored.split('.');
      const key = keys.get(id);
      if (!key) {
        throw new Error(
          `The sensitive answers of ${reference} were encrypted with another key. Add that key to OLD_ENCRYPTION_KEYS.`,
        );
      }
      const answers = unseal(key, [journey, reference], sealed);
      if (answers) return answers;
      throw new Error(`The sensitive answers of ${reference} have been changed or damaged in the database.`);
    },
  };
}

/** As `readKeyring`, but throws if the journey cannot do without one. */
export function keyringFor({ server }: Program, setting: BackendTools['setting']): Keyring | undefined {
  const keyring = readKeyring(setting);
  if (keyring || !server?.store?.sensitive.length) return keyring;
  throw new Error(
    `This journey stores sensitive answers, so it needs the ENCRYPTION_KEY setting. ${HOW_TO_MAKE_ONE}\nKeep a copy apart from the database: without it those answers cannot be read.`,
  );
}
