import { outlineOf } from '../../engine/runtime/program/outline.ts';
import type { Accepted } from '../checking/check-submission.ts';
import type { ServiceTools } from '../service.ts';
import { claimFiles, fileFieldsOf, filesIn } from '../uploads/claims.ts';
import { createDelivery } from './delivery.ts';
import type { Keyring } from './keyring.ts';
import { createReference } from './reference.ts';
import { earlierReference, type Fingerprint } from './repeats.ts';
import { visitHash, type Records } from './tables.ts';

/** Resolves with the reference once everything is committed. Rejects with `LostFilesError`, having stored nothing. */
export type Store = (accepted: Accepted, fingerprint?: Fingerprint) => Promise<string>;

export function createStore(db: Records, tools: ServiceTools, keyring: Keyring | undefined): Store {
  const { program } = tools.journey;
  const { id: journey, version, server } = program;
  const outline = outlineOf(program);
  const hasFileFields = fileFieldsOf(outline).length > 0;
  const deliver = createDelivery(tools, outline);

  function encrypted(reference: string, { sensitive }: Accepted): string | null {
    if (Object.keys(sensitive).length === 0) return null;
    if (!keyring) throw new Error('A sensitive answer was accepted, and there is no key to encrypt it with.');
    return keyring.encrypt({ journey, reference }, sensitive);
  }

  /** False if the key or the reference is taken. A simultaneous repeat waits at the insert for the first to end. */
  function attempt(reference: string, accepted: Accepted, fingerprint?: Fingerprint): Promise<boolean> {
    const { answers, locale } = accepted;
    const storedAt = tools.now().toISOString();
    const visit = visitHash(journey, accepted.visitId);
    const files = hasFileFields ? filesIn(outline, answers) : [];

    async function write(tables: Records): Promise<boolean> {
      const row = await tables
        .insertInto('server_submissions')
        .values({
          journey,
          reference,
          stored_at: storedAt,
          version,
          locale,
          answers: JSON.stringify(answers),
          sensitive: encrypted(reference, accepted),
          visit_hash: visit,
          key_hash: fingerprint?.keyHash ?? null,
          request_hash: fingerprint?.requestHashes[0] ?? null,
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      if (!row) return false;
      if (files.length > 0) await claimFiles(tables, program, files, { id: row.id, visit, storedAt });
      if (server?.saves) await tables.deleteFrom('server_saved_visits').where('visit_hash', '=', visit).execute();
      await deliver?.(tables, { reference, storedAt, version, locale, answers });
      return true;
    }

    const isOneStatement = files.length === 0 && !server?.saves && !deliver;
    return isOneStatement ? write(db) : db.transaction().execute(write);
  }

  return async (accepted, fingerprint) => {
    for (;;) {
      const reference = createReference();
      if (await attempt(reference, accepted, fingerprint)) return reference;
      const earlier = await earlierReference(db, fingerprint);
      if (earlier !== undefined) return earlier;
    }
  };
}
