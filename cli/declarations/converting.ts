import { type Declaring } from './declare.ts';

export function declareConverting({ command, terminal, finish }: Declaring): void {}
