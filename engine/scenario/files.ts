import { isList, isObject, type Json } from '../expression/json.ts';
import type { StoredFile } from '../runtime/fields/file-rules.ts';
import { standInFile } from '../runtime/fields/stand-in-file.ts';
import type { FieldView } from '../runtime/index.ts';
import { show, StepFailure } from './failure.ts';
import type { Gestures, Sight } from './gestures.ts';

type FileField = Extract<FieldView, { type: 'file' }>;
type Named = Pick<StoredFile, 'name' | 'size'>;

const USUAL_SIZE = 1000;

function fileIn(written: Json, field: string): Named {
  const { name, size = USUAL_SIZE, ...rest } = isObject(written) ? written : { name: written };
  const isSize = typeof size === 'number' && Number.isSafeInteger(size) && size >= 0;
  if (typeof name === 'string' && name !== '' && isSize && Object.keys(rest).length === 0) return { name, size };
  const example = '[{ "name": "receipt.pdf", "size": 120000 }], with the size in bytes';
  throw new StepFailure(`"${field}" takes files, not ${show(written)}: answer it like ${example}.`, field);
}

/** Removes the files that the answer does not name, chooses the rest together, and lets each upload finish. */
export function* holdFiles(sight: Sight, { key, name, files, isMultiple }: FileField, answer: Json): Gestures {
  const wanted = (isList(answer) ? answer : answer === '' ? [] : [answer]).map((each) => fileIn(each, name));
  if (wanted.length > 1 && !isMultiple) throw new StepFailure(`"${name}" takes one file. Raise its "max".`, name);
  const isLike = (one: Named) => (other: Named) => one.name === other.name && one.size === other.size;
  const kept = files.filter((file) => file.status === 'stored' && wanted.some(isLike(file)));
  for (const file of files) if (!kept.includes(file)) yield { type: 'detach', key, ref: file.ref };
  const chosen = wanted
    .filter((file) => !kept.some(isLike(file)))
    .map((file, index) => ({ ...file, ref: `${standInFile(file).id}:${index}` }));
  if (chosen.length === 0) return;
  yield { type: 'attach', key, files: chosen };
  const now = sight.view.block(key);
  for (const file of now?.type === 'file' ? now.files : []) {
    if (file.status === 'sending' && sight.left === null)
      yield { type: 'uploaded', key, ref: file.ref, status: 201, body: standInFile(file) };
  }
}
