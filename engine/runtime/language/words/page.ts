import { defineWords } from '../define-words.ts';

/** What the renderer adds to a journey's own words. */
export const PAGE_WORDS = defineWords('page', {
  language: { en: 'Language', es: 'Idioma' },
  skip: { en: 'Skip to content', es: 'Saltar al contenido' },
  newTab: { en: '(opens in a new tab)', es: '(se abre en una pestaña nueva)' },
  loading: { en: 'Loading…', es: 'Cargando…' },
  errorPrefix: { en: 'Error:', es: 'Error:' },
  problems: { en: 'There is a problem', es: 'Hay un problema' },
  optional: { en: '(optional)', es: '(opcional)' },
  alreadySent: {
    en: 'You have already sent this, so there is no need to enter it again.',
    es: 'Ya ha enviado este dato, así que no hace falta que lo escriba de nuevo.',
  },
  dateParts: {
    day: { en: 'Day', es: 'Día' },
    month: { en: 'Month', es: 'Mes' },
    year: { en: 'Year', es: 'Año' },
  },
  chooseOne: { en: 'Select an option', es: 'Seleccione una opción' },
  suggestions: { en: 'Suggestions', es: 'Sugerencias' },
  searching: { en: 'Searching…', es: 'Buscando…' },
  searchFailed: {
    en: 'The search did not work. Change the text to try again.',
    es: 'La búsqueda ha fallado. Cambie el texto para volver a intentarlo.',
  },
  noMatches: { en: 'No matches found.', es: 'No hay resultados.' },
  noMatchesKeepText: {
    en: 'No matches found. You can keep what you typed.',
    es: 'No hay resultados. Puede dejar lo que ha escrito.',
  },
  matches: {
    holes: ['count'],
    en: { one: '{{count}} suggestion', other: '{{count}} suggestions' },
    es: { one: '{{count}} sugerencia', other: '{{count}} sugerencias' },
  },
  sectionComplete: { en: 'Complete', es: 'Completada' },
  sectionLocked: { en: 'Cannot start yet', es: 'Aún no disponible' },
  sectionFaulty: { en: 'Needs attention', es: 'Requiere atención' },
  stepDone: { en: '(completed)', es: '(completado)' },
  wasPrice: { en: 'was', es: 'antes' },
  oneMore: { holes: ['label'], en: 'Add one: {{label}}', es: 'Añadir una unidad: {{label}}' },
  oneFewer: { holes: ['label'], en: 'Remove one: {{label}}', es: 'Quitar una unidad: {{label}}' },
  timeUnits: {
    days: { holes: ['count'], en: { one: 'day', other: 'days' }, es: { one: 'día', other: 'días' } },
    hours: { holes: ['count'], en: { one: 'hour', other: 'hours' }, es: { one: 'hora', other: 'horas' } },
    minutes: { holes: ['count'], en: { one: 'minute', other: 'minutes' }, es: { one: 'minuto', other: 'minutos' } },
    seconds: { holes: ['count'], en: { one: 'second', other: 'seconds' }, es: { one: 'segundo', other: 'segundos' } },
  },
  botCheck: {
    solving: { en: 'Checking…', es: 'Comprobando…' },
    solved: { en: 'Verified', es: 'Verificado' },
    expired: {
      en: 'The check has expired. Select the box again.',
      es: 'La comprobación ha caducado. Vuelva a marcar la casilla.',
    },
    failed: {
      en: 'The check did not work. Select the box to try again.',
      es: 'La comprobación ha fallado. Marque la casilla para volver a intentarlo.',
    },
  },
  table: { en: 'Table', es: 'Tabla' },
  failureTitle: { en: 'Sorry, something went wrong', es: 'Lo sentimos, se ha producido un error' },
  failureAdvice: {
    en: 'Reload the page to carry on. If that does not help, start again, which clears your answers.',
    es: 'Recargue la página para continuar. Si no funciona, empiece de nuevo; se borrarán sus respuestas.',
  },
  reload: { en: 'Reload the page', es: 'Recargar la página' },
  startAgain: { en: 'Start again', es: 'Empezar de nuevo' },
  needsScript: {
    en: 'This form needs JavaScript. Turn it on in your browser’s settings, then reload the page.',
    es: 'Este formulario necesita JavaScript. Actívelo en la configuración del navegador y recargue la página.',
  },
  slowStart: {
    en: 'This page is slow to load. Check your connection and the address, then reload the page.',
    es: 'Esta página tarda en cargarse. Compruebe su conexión y la dirección, y recargue la página.',
  },
});
