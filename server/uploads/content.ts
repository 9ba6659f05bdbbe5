import { fileTypeFromBuffer } from 'file-type';
import { isAccepted } from '../../engine/runtime/fields/file-rules.ts';
import type { FileField } from '../../engine/runtime/program/blocks.ts';

const UNKNOWN = 'application/octet-stream';
const OFFICE = 'application/vnd.openxmlformats-officedocument';
const OPEN_DOCUMENT = 'application/vnd.oasis.opendocument';
const PROGRAMS = ['exe', 'elf', 'macho'];

/** These have no signature, and their first letters may spell one by chance. */
const TEXTS = new Map([
  ['txt', 'text/plain'],
  ['md', 'text/markdown'],
  ['csv', 'text/csv'],
  ['tsv', 'text/tab-separated-values'],
  ['json', 'application/json'],
  ['xml', 'application/xml'],
  ['svg', 'image/svg+xml'],
]);

/** Documents whose first bytes may show only the container that they are kept in. */
const CONTAINED = new Map([
  ['docx', { container: 'zip', type: `${OFFICE}.wordprocessingml.document` }],
  ['xlsx', { container: 'zip', type: `${OFFICE}.spreadsheetml.sheet` }],
  ['pptx', { container: 'zip', type: `${OFFICE}.presentationml.presentation` }],
  ['odt', { container: 'zip', type: `${OPEN_DOCUMENT}.text` }],
  ['ods', { container: 'zip', type: `${OPEN_DOCUMENT}.spreadsheet` }],
  ['odp', { container: 'zip', type: `${OPEN_DOCUMENT}.presentation` }],
  ['doc', { container: 'cfb', type: 'application/msword' }],
  ['xls', { container: 'cfb', type: 'application/vnd.ms-excel' }],
  ['ppt', { container: 'cfb', type: 'application/vnd.ms-powerpoint' }],
]);

/** Formats that always show themselves. Devices use the endings within one list for each other. */
const FAMILIES = [
  ['jpg', 'jpeg', 'jfif'],
  ['png', 'apng'],
  ['tif', 'tiff', 'dng'],
  ['heic', 'heif', 'avif'],
  ['mp4', 'm4v', 'm4a', 'mov', '3gp', '3g2'],
  ['webm', 'mkv'],
  ['ogg', 'oga', 'ogv', 'opus'],
  ...['pdf', 'gif', 'webp', 'bmp', 'rtf', 'zip', '7z', 'rar', 'wav', 'flac', 'avi'].map((ending) => [ending]),
];

function isText(head: Buffer): boolean {
  return ['fffe', 'feff'].includes(head.toString('hex', 0, 2)) || !head.includes(0);
}

async function detect(head: Buffer, ending: string): Promise<{ ext: string; mime: string } | undefined> {
  // Readers allow a PDF some bytes before its signature, and some scanners write them.
  const isPdf = ending === 'pdf' && head.subarray(0, 1024).includes('%PDF-');
  const found = await fileTypeFromBuffer(head).catch(() => undefined);
  return found ?? (isPdf ? { ext: 'pdf', mime: 'application/pdf' } : undefined);
}

/** The media type of a file that starts with `head`; `undefined` if that is not something which the field takes. */
export async function typeOfContent(field: FileField, name: string, head: Buffer): Promise<string | undefined> {
  const ending = /\.([^.]+)$/.exec(name.toLowerCase())?.[1] ?? '';
  if (TEXTS.has(ending) && isText(head)) return TEXTS.get(ending);
  const found = await detect(head, ending);
  const contained = CONTAINED.get(ending);
  if (contained && found?.ext === contained.container) return contained.type;

  const family = FAMILIES.find((endings) => endings.includes(ending));
  const isKnown = TEXTS.has(ending) || contained !== undefined || family !== undefined;
  if (!found) return isKnown && field.accept ? undefined : UNKNOWN;
  const fits = isKnown ? family?.includes(found.ext) : !PROGRAMS.includes(found.ext);
  // A PNG that was saved as .jpg is still welcome where both are.
  return fits || isAccepted(field, `.${found.ext}`) ? found.mime : undefined;
}
