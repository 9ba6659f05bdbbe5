import { defineWords } from '../define-words.ts';

/** Why the server refuses a submission that names a file which it does not hold. */
export const LOST_FILE_WORDS = defineWords('lostFile', {
  message: {
    holes: ['name'],
    en: 'The file {{name}} is no longer available. Remove it and upload it again',
    es: 'El archivo {{name}} ya no está disponible. Quítelo y vuelva a subirlo',
  },
});
