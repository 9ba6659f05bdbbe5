export const cubeSide = (litres: number): number => 10 * Math.cbrt(litres);
