import { outlineOf } from '../../engine/runtime/program/outline.ts';
import type { Accepted } from '../checking/check-submission.ts';
import type { ServiceTools } from '../service.ts';
import { claimFiles, fileFieldsOf, filesIn, type NamedFile } from '../uploads/claims.ts';
import { inBatches } from './batches.ts';
import { createDelivery } from './delivery.ts';
import type { Keyring } from './keyring.ts';
import { createReference } from './reference.ts';
import { earlierReference, type Fingerprint } from './repeats.ts';
import { visitHash, type Records, type RecordTables } from './tables.ts';

/** Resolves with the reference once everything is committed. Rejects with `LostFilesError`, having stored nothing. */
export type Store = (accepted: Accepted, fingerprint?: Fingerprint) => Promise<string>;

type Row = Omit<RecordTables['server_submissions'], 'id'>;

interface Entry {
  row: Row;
  answers: Accepted['answers'];
  files: NamedFile[];
}

const BATCH_SIZE = 32;

/** With one order in every copy, two batches that share keys cannot wait for each other. */
const byKey = (a: Row, b: Row): number => ((a.key_hash ?? '') < (b.key_hash ?? '') ? -1 : 1);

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

  function entryOf(accepted: Accepted, fingerprint?: Fingerprint): Entry {
    const { answers, locale } = accepted;
    const reference = createReference();
    const row = {
      journey,
      reference,
      stored_at: tools.now().toISOString(),
      version,
      locale,
      answers: JSON.stringify(answers),
      sensitive: encrypted(reference, accepted),
      visit_hash: visitHash(journey, accepted.visitId),
      key_hash: fingerprint?.keyHash ?? null,
      request_hash: fingerprint?.requestHashes[0] ?? null,
    };
    return { row, answers, files: hasFileFields ? filesIn(outline, answers) : [] };
  }

  /** Gives those whose key and reference were free. A simultaneous repeat waits at the insert for the first to end. */
  async function write(tables: Records, entries: Entry[]): Promise<Entry[]> {
    const byReference = new Map(entries.map((entry) => [entry.row.reference, entry]));
    const inserted = await tables
      .insertInto('server_submissions')
      .values(Array.from(byReference.values(), ({ row }) => row).sort(byKey))
      .onConflict((conflict) => conflict.doNothing())
      .returning(['id', 'reference'])
      .execute();
    const stored: Entry[] = [];
    for (const { id, reference } of inserted) {
      const entry = byReference.get(reference);
      if (!entry) continue;
      const { answers, files, row } = entry;
      const { stored_at: storedAt, visit_hash: visit, locale } = row;
      if (files.length > 0) await claimFiles(tables, program, files, { id, visit, storedAt });
      await deliver?.(tables, { reference, storedAt, version, locale, answers });
      stored.push(entry);
    }
    if (server?.saves && stored.length > 0) {
      const visits = stored.map(({ row }) => row.visit_hash);
      await tables.deleteFrom('server_saved_visits').where('visit_hash', 'in', visits).execute();
    }
    return stored;
  }

  const transact = (entries: Entry[]): Promise<Entry[]> => db.transaction().execute((tables) => write(tables, entries));
  const isOneStatement = !server?.saves && !deliver;
  // Waiting for the disk is most of the cost, so submissions that arrive together share a commit.
  const writeWithOthers = inBatches(BATCH_SIZE, (entries: Entry[]) =>
    isOneStatement ? write(db, entries) : transact(entries),
  );

  return async (accepted, fingerprint) => {
    for (;;) {
      const entry = entryOf(accepted, fingerprint);
      // One with files goes alone, as a lost file undoes its transaction.
      const stored = await (entry.files.length > 0 ? transact([entry]) : writeWithOthers(entry));
      if (stored.includes(entry)) return entry.row.reference;
      const earlier = await earlierReference(db, fingerprint);
      if (earlier !== undefined) return earlier;
    }
  };
}
