export const SOURCES_FILE: string;
export function stampOf(path: string): string;
export function isBuilt(root: string): boolean;
