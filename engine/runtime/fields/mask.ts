export { applyMask, fitsMask } from '../../expression/evaluate/mask.ts';

/** The mask as a visitor would recognise it: `000-00-0000`. */
export function maskExample(mask: string): string {
  return mask.replaceAll('#', '0').replaceAll('*', 'X');
}
