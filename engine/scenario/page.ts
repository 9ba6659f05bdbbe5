export { blocksOf, fieldsOf, isFolded, nameOf, pageKeys, placeName, problemsOf } from './page/blocks.ts';
export { allControlsOf, type Control, controlsOf, labelled } from './page/controls.ts';
export { dialogTexts, pageTexts, squeezed } from './page/texts.ts';
export { plainText } from '../runtime/view/plain-text.ts';
