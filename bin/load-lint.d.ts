export const LINT_SCRIPT: string;
export const LINT_BYTECODE: string;
export function loadLint(lib: string): { runProcess: () => Promise<never> };
export function optimiseLater(): void;
