import { defineWords } from '../define-words.ts';

/** What the built-in checks say of an answer. */
export const CHECK_WORDS = defineWords('checks', {
  enter: { holes: ['label'], en: 'Enter {{label:wanted}}', es: '{{label:pedido}}' },
  enterAgain: {
    holes: ['label'],
    en: 'For your security, enter {{label:given}} again',
    es: 'Por su seguridad, vuelva a completar {{label:cita}}',
  },
  tick: { holes: ['label'], en: 'Select “{{label}}” to continue', es: 'Marque {{label:cita}} para continuar' },
  selectOne: {
    holes: ['label'],
    en: 'Select an option for “{{label}}”',
    es: 'Seleccione una opción en {{label:cita}}',
  },
  selectSome: {
    holes: ['label'],
    en: 'Select at least one option for “{{label}}”',
    es: 'Seleccione al menos una opción en {{label:cita}}',
  },
  selectSuggestion: {
    holes: ['label'],
    en: 'Select one of the suggestions for “{{label}}”',
    es: 'Seleccione una de las sugerencias en {{label:cita}}',
  },
  notEmail: {
    holes: ['label'],
    en: '{{label:subject}} must be in the form name@example.com',
    es: '{{label:sujeto}} debe tener el formato nombre@example.com',
  },
  notPhone: {
    holes: ['label'],
    en: '{{label:subject}} must be a phone number of 7 to 15 digits',
    es: '{{label:sujeto}} debe ser un número de teléfono de 7 a 15 dígitos',
  },
  notNumber: {
    holes: ['label', 'example'],
    en: '{{label:subject}} must be a number, like {{example}}',
    es: '{{label:sujeto}} debe ser un número, como {{example}}',
  },
  notWhole: {
    holes: ['label'],
    en: '{{label:subject}} must be a whole number',
    es: '{{label:sujeto}} debe ser un número entero',
  },
  missingDateParts: {
    holes: ['label', 'parts'],
    en: '{{label:subject}} must include a {{parts}}',
    es: '{{label:sujeto}} debe incluir {{parts}}',
  },
  missingPart: {
    day: { en: 'day', es: 'el día' },
    month: { en: 'month', es: 'el mes' },
    year: { en: 'year', es: 'el año' },
  },
  shortYear: {
    holes: ['label'],
    en: '{{label:subject}} must have a year of 4 digits',
    es: '{{label:sujeto}} debe tener un año de 4 dígitos',
  },
  notDate: {
    holes: ['label'],
    en: '{{label:subject}} must be a real date',
    es: '{{label:sujeto}} debe ser una fecha válida',
  },
  tooShort: {
    holes: ['label', 'count'],
    en: {
      one: '{{label:subject}} must be {{count}} character or more',
      other: '{{label:subject}} must be {{count}} characters or more',
    },
    es: {
      one: '{{label:sujeto}} debe tener al menos {{count}} carácter',
      other: '{{label:sujeto}} debe tener al menos {{count}} caracteres',
    },
  },
  tooLong: {
    holes: ['label', 'count'],
    en: {
      one: '{{label:subject}} must be {{count}} character or fewer',
      other: '{{label:subject}} must be {{count}} characters or fewer',
    },
    es: {
      one: '{{label:sujeto}} debe tener como máximo {{count}} carácter',
      other: '{{label:sujeto}} debe tener como máximo {{count}} caracteres',
    },
  },
  wrongPattern: {
    holes: ['label'],
    en: '{{label:subject}} must be in the right format',
    es: '{{label:sujeto}} debe tener el formato correcto',
  },
  wrongMask: {
    holes: ['label', 'example'],
    en: '{{label:subject}} must be in the form {{example}}',
    es: '{{label:sujeto}} debe tener el formato {{example}}',
  },
  tooSmall: {
    holes: ['label', 'limit'],
    en: '{{label:subject}} must be {{limit}} or more',
    es: '{{label:sujeto}} debe ser {{limit}} o más',
  },
  tooLarge: {
    holes: ['label', 'limit'],
    en: '{{label:subject}} must be {{limit}} or less',
    es: '{{label:sujeto}} debe ser {{limit}} o menos',
  },
  tooEarly: {
    holes: ['label', 'limit'],
    en: '{{label:subject}} must be on or after {{limit}}',
    es: '{{label:sujeto}} debe ser el {{limit}} o una fecha posterior',
  },
  tooLate: {
    holes: ['label', 'limit'],
    en: '{{label:subject}} must be on or before {{limit}}',
    es: '{{label:sujeto}} debe ser el {{limit}} o una fecha anterior',
  },
  tooFewRows: {
    holes: ['label', 'count'],
    en: { one: '“{{label}}” needs at least {{count}} entry', other: '“{{label}}” needs at least {{count}} entries' },
    es: {
      one: 'Añada al menos {{count}} elemento en {{label:cita}}',
      other: 'Añada al menos {{count}} elementos en {{label:cita}}',
    },
  },
  tooManyRows: {
    holes: ['label', 'count'],
    en: {
      one: '“{{label}}” can have at most {{count}} entry',
      other: '“{{label}}” can have at most {{count}} entries',
    },
    es: {
      one: 'Puede haber como máximo {{count}} elemento en {{label:cita}}',
      other: 'Puede haber como máximo {{count}} elementos en {{label:cita}}',
    },
  },
  tooManyOfOne: {
    holes: ['label', 'count'],
    en: '“{{label}}” can have at most {{count}} of each',
    es: 'Puede elegir como máximo {{count}} de cada opción en {{label:cita}}',
  },
  finishSection: {
    holes: ['title'],
    en: 'Complete “{{title}}” to continue',
    es: 'Complete {{title:cita}} para continuar',
  },
});
