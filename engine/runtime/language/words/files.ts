import { defineWords } from '../define-words.ts';

/** What a file field says. */
export const FILE_WORDS = defineWords('files', {
  chooseOne: { en: 'Choose a file', es: 'Elegir un archivo' },
  chooseSeveral: { en: 'Choose files', es: 'Elegir archivos' },
  replace: { en: 'Replace the file', es: 'Cambiar el archivo' },
  dropOne: { en: 'or drop it here', es: 'o suéltelo aquí' },
  dropSeveral: { en: 'or drop them here', es: 'o suéltelos aquí' },
  cancel: { en: 'Cancel', es: 'Cancelar' },
  limits: {
    either: { holes: ['others', 'last'], en: '{{others}} or {{last}}', es: '{{others}} o {{last}}' },
    types: { holes: ['types'], en: '{{types}}.', es: '{{types}}.' },
    size: {
      holes: ['size', 'count'],
      en: { one: 'Up to {{size}}.', other: 'Up to {{count}} files of {{size}} each.' },
      es: { one: 'Hasta {{size}}.', other: 'Hasta {{count}} archivos de {{size}} cada uno.' },
    },
    least: { holes: ['count'], en: 'At least {{count}} files.', es: 'Al menos {{count}} archivos.' },
  },
  status: {
    sending: { holes: ['percent'], en: 'Uploading: {{percent}}%', es: 'Subiendo: {{percent}} %' },
    stored: { en: 'Uploaded', es: 'Subido' },
  },
  announce: {
    sending: { holes: ['name'], en: 'Uploading “{{name}}”.', es: 'Subiendo «{{name}}».' },
    halfway: { holes: ['name'], en: '“{{name}}” is half uploaded.', es: 'Se ha subido la mitad de «{{name}}».' },
    stored: { holes: ['name'], en: '“{{name}}” has been uploaded.', es: 'Se ha subido «{{name}}».' },
    removed: { holes: ['name'], en: '“{{name}}” has been removed.', es: 'Se ha quitado «{{name}}».' },
  },
  required: { holes: ['label'], en: 'Choose a file for “{{label}}”', es: 'Elija un archivo para {{label:cita}}' },
  tooFew: {
    holes: ['label', 'count'],
    en: '“{{label}}” needs at least {{count}} files',
    es: '{{label:cita}} necesita al menos {{count}} archivos',
  },
  tooMany: {
    holes: ['label', 'count'],
    en: { one: '“{{label}}” can have only 1 file', other: '“{{label}}” can have at most {{count}} files' },
    es: { one: '{{label:cita}} solo admite 1 archivo', other: '{{label:cita}} admite como máximo {{count}} archivos' },
  },
  stillSending: {
    holes: ['name'],
    en: '“{{name}}” is still uploading. Continue when it has finished',
    es: '«{{name}}» aún se está subiendo. Continúe cuando termine',
  },
  wrongType: {
    holes: ['name', 'types'],
    en: '“{{name}}” must be a file of type {{types}}. Remove it or choose another',
    es: '«{{name}}» debe ser un archivo de tipo {{types}}. Quítelo o elija otro',
  },
  tooLarge: {
    holes: ['name', 'size'],
    en: '“{{name}}” is larger than {{size}}. Remove it or choose a smaller file',
    es: '«{{name}}» ocupa más de {{size}}. Quítelo o elija un archivo más pequeño',
  },
  noRoom: {
    holes: ['name', 'count'],
    en: {
      one: '“{{name}}” was not uploaded, as only 1 file is allowed. Remove it',
      other: '“{{name}}” was not uploaded, as only {{count}} files are allowed. Remove it',
    },
    es: {
      one: '«{{name}}» no se ha subido porque solo se admite 1 archivo. Quítelo',
      other: '«{{name}}» no se ha subido porque solo se admiten {{count}} archivos. Quítelo',
    },
  },
  failures: {
    empty: {
      holes: ['name'],
      en: '“{{name}}” is empty. Remove it or choose another file',
      es: '«{{name}}» está vacío. Quítelo o elija otro archivo',
    },
    bulk: {
      holes: ['name'],
      en: '“{{name}}” is too large for the server. Remove it or choose a smaller file',
      es: '«{{name}}» es demasiado grande para el servidor. Quítelo o elija un archivo más pequeño',
    },
    content: {
      holes: ['name'],
      en: '“{{name}}” does not hold an allowed type of file. Remove it or choose another',
      es: '«{{name}}» no contiene un tipo de archivo admitido. Quítelo o elija otro',
    },
    interrupted: {
      holes: ['name'],
      en: '“{{name}}” had not been uploaded when the page was closed. Choose it again or remove it',
      es: '«{{name}}» no se había subido cuando se cerró la página. Vuelva a elegirlo o quítelo',
    },
    network: {
      holes: ['name'],
      en: '“{{name}}” could not be uploaded. Check your connection and try again',
      es: 'No se pudo subir «{{name}}». Compruebe su conexión e inténtelo de nuevo',
    },
    busy: {
      holes: ['name'],
      en: '“{{name}}” could not be uploaded, as the service is busy. Try again in a minute',
      es: 'No se pudo subir «{{name}}» porque el servicio está ocupado. Inténtelo de nuevo en un minuto',
    },
    server: {
      holes: ['name'],
      en: '“{{name}}” could not be uploaded, as something went wrong. Try again',
      es: 'No se pudo subir «{{name}}» porque algo salió mal. Inténtelo de nuevo',
    },
  },
});
