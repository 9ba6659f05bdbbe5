import { defineWords } from '../define-words.ts';

export const MONEY_WORDS = defineWords('money', {
  notAmount: {
    holes: ['label', 'example'],
    en: '{{label:subject}} must be an amount of money, like {{example}}',
    es: '{{label:sujeto}} debe ser un importe, como {{example}}',
  },
  tooPrecise: {
    holes: ['label', 'count', 'example'],
    en: '{{label:subject}} can have at most {{count}} decimal places, like {{example}}',
    es: '{{label:sujeto}} admite como máximo {{count}} decimales, como {{example}}',
  },
});

export const RATING_WORDS = defineWords('rating', {
  required: {
    holes: ['label'],
    en: 'Select a rating for “{{label}}”',
    es: 'Seleccione una valoración en {{label:cita}}',
  },
  outOf: { holes: ['value', 'max'], en: '{{value}} out of {{max}}', es: '{{value}} de {{max}}' },
  stars: { holes: ['count'], en: { one: 'star', other: 'stars' }, es: { one: 'estrella', other: 'estrellas' } },
  clear: { en: 'Clear', es: 'Borrar' },
});
