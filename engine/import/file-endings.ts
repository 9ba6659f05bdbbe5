import type { Source } from './source.ts';

const ENDINGS = new Map(
  Object.entries({
    'image/*': 'png jpg jpeg gif webp bmp tif tiff heic svg',
    'video/*': 'mp4 mov avi mkv webm wmv',
    'audio/*': 'mp3 wav aac flac ogg m4a wma',
    'document/*': 'pdf doc docx xls xlsx ppt pptx txt rtf odt',
    'archive/*': 'zip rar 7z tar gz',
    'image/png': 'png',
    'image/jpeg': 'jpg jpeg',
    'image/jpg': 'jpg jpeg',
    'image/gif': 'gif',
    'image/webp': 'webp',
    'application/pdf': 'pdf',
    'application/zip': 'zip',
    'application/msword': 'doc',
    'application/vnd.openxmlformats-officedocument.wordprocessingml.document': 'docx',
    'application/vnd.ms-excel': 'xls',
    'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': 'xlsx',
    'text/plain': 'txt',
    'text/csv': 'csv',
  }),
);

/** A file field's `accept`, from endings and media types. If one is unknown, any file is taken rather than too few. */
export function endingsOf(types: readonly string[], source: Source): string[] | undefined {
  const endings = new Set<string>();
  for (const type of types.map((each) => each.trim().toLowerCase()).filter(Boolean)) {
    const known = /^\.?[a-z\d]+(\.[a-z\d]+)*$/.test(type) ? type.replace(/^\./, '') : ENDINGS.get(type);
    if (known === undefined) {
      source.note(
        `The endings of ${JSON.stringify(type)} files are not known, so any file is taken. Set "accept".`,
        'omitted',
      );
      return undefined;
    }
    for (const ending of known.split(' ')) endings.add(ending);
  }
  return endings.size > 0 ? [...endings] : undefined;
}
