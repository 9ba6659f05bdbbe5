#!/usr/bin/env node
// The CLI, and any journey's backend, are TypeScript that is compiled as it loads.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
await import('../cli/main.ts');
