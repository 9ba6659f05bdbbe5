import { type Declaring } from './declare.ts';

export function declareRecords({ command, terminal, finish }: Declaring): void {}
