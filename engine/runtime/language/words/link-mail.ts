import { defineWords } from '../define-words.ts';

/** The mail that carries a link to a saved visit. */
export const LINK_MAIL_WORDS = defineWords('linkMail', {
  subject: { holes: ['title'], en: 'Your link to continue: {{title}}', es: 'Su enlace para continuar: {{title}}' },
  opening: {
    en: 'Your answers are saved. Open this link on any device to continue:',
    es: 'Hemos guardado sus respuestas. Abra este enlace en cualquier dispositivo para continuar:',
  },
  expiry: {
    holes: ['date'],
    en: 'It works until {{date}}, or until you send your answers. Anyone who has it can see them, so keep it to yourself.',
    es: 'Es válido hasta el {{date}} o hasta que envíe sus respuestas. Cualquier persona que lo tenga puede verlas, así que no lo comparta.',
  },
  unasked: {
    en: 'If you did not ask for this message, you can ignore it.',
    es: 'Si no ha solicitado este mensaje, puede ignorarlo.',
  },
});
