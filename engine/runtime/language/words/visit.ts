import { defineWords } from '../define-words.ts';

/** What the runtime itself says. A scenario can `press` the `controls`, so a renderer must label them alike. */
export const VISIT_WORDS = defineWords('visit', {
  continue: { en: 'Continue', es: 'Continuar' },
  addRow: { en: 'Add another', es: 'Añadir más' },
  progress: { en: 'Progress', es: 'Progreso' },
  rowLabel: { holes: ['label', 'number'], en: '{{label}} {{number}}', es: '{{label}} {{number}}' },
  controls: {
    back: { en: 'Back', es: 'Atrás' },
    change: { en: 'Change', es: 'Cambiar' },
    remove: { en: 'Remove', es: 'Quitar' },
    retry: { en: 'Try again', es: 'Reintentar' },
    dismiss: { en: 'Dismiss', es: 'Descartar' },
    close: { en: 'Close', es: 'Cerrar' },
  },
  skipped: { en: 'Not provided', es: 'Sin respuesta' },
  yes: { en: 'Yes', es: 'Sí' },
  no: { en: 'No', es: 'No' },
  failures: {
    network: {
      en: 'We could not reach the server. Your answers are still here: check your connection and try again.',
      es: 'No hemos podido conectar con el servidor. Sus respuestas siguen aquí: compruebe su conexión y vuelva a intentarlo.',
    },
    timeout: {
      en: 'The server took too long to answer. Your answers are still here: please try again.',
      es: 'El servidor ha tardado demasiado en responder. Sus respuestas siguen aquí: vuelva a intentarlo.',
    },
    status: {
      en: 'Something went wrong. Your answers are still here: please try again.',
      es: 'Se ha producido un error. Sus respuestas siguen aquí: vuelva a intentarlo.',
    },
    unreadable: {
      en: 'We could not read the server’s reply. Your answers are still here: please try again.',
      es: 'No hemos podido leer lo que ha enviado el servidor. Sus respuestas siguen aquí: vuelva a intentarlo.',
    },
    refused: {
      en: 'That could not be done. Check your answers and try again.',
      es: 'No se ha podido completar la operación. Revise sus respuestas y vuelva a intentarlo.',
    },
    blocked: {
      en: 'That leads to an address that this site does not allow.',
      es: 'Ese enlace lleva a una dirección que este sitio no permite.',
    },
  },
  savedLink: {
    expired: {
      en: 'That link has expired or is not complete, so your saved answers could not be opened.',
      es: 'El enlace ha caducado o está incompleto, por lo que no se han podido abrir sus respuestas guardadas.',
    },
    unreachable: {
      en: 'Your saved answers could not be opened just now. They are still saved: open the link again.',
      es: 'No se han podido abrir sus respuestas en este momento. Siguen guardadas: vuelva a abrir el enlace.',
    },
  },
  server: {
    busy: {
      en: 'The service is busy. Your answers are still here: please try again in a minute.',
      es: 'El servicio está ocupado. Sus respuestas siguen aquí: vuelva a intentarlo dentro de un minuto.',
    },
    badRecipient: {
      en: 'The link could not be sent to that address. Check it and try again.',
      es: 'No se ha podido enviar el enlace a esa dirección. Revísela y vuelva a intentarlo.',
    },
    outdated: {
      en: 'This form has changed since you opened it. Your answers are still here: please try again.',
      es: 'Este formulario ha cambiado desde que lo abrió. Sus respuestas siguen aquí: vuelva a intentarlo.',
    },
    refused: { en: 'Your answers could not be accepted.', es: 'No se han podido aceptar sus respuestas.' },
    unknownField: {
      holes: ['name'],
      en: '“{{name}}” is not a question in this form',
      es: '«{{name}}» no es una pregunta de este formulario',
    },
    notAsked: {
      holes: ['label'],
      en: '“{{label}}” was not asked, so it cannot have an answer',
      es: 'No se ha preguntado {{label:cita}}, así que no puede tener respuesta',
    },
    notOnOffer: {
      holes: ['label'],
      en: 'That answer to “{{label}}” is not one that can be given',
      es: 'Esa respuesta a {{label:cita}} no está entre las posibles',
    },
    searchAgain: {
      holes: ['label'],
      en: 'Your answer to “{{label}}” has to be checked again. Search for it, and choose it from the list',
      es: 'Hay que volver a comprobar su respuesta a {{label:cita}}. Búsquela y elíjala de la lista',
    },
    doAgain: {
      holes: ['title'],
      en: 'Check “{{title}}” again, then continue',
      es: 'Vuelva a revisar {{title:cita}} y continúe',
    },
  },
  undone: {
    en: 'Something went wrong, so your last change was undone. Please try again.',
    es: 'Se ha producido un error y se ha deshecho su último cambio. Vuelva a intentarlo.',
  },
  changedMeanwhile: {
    en: 'Your answers changed while they were being sent. Check them, then continue again.',
    es: 'Sus respuestas han cambiado mientras se enviaban. Revíselas y vuelva a continuar.',
  },
  runaway: {
    en: 'Something went wrong. Your answers are still here: please reload the page.',
    es: 'Se ha producido un error. Sus respuestas siguen aquí: recargue la página.',
  },
});
