import type { Service } from '../service.ts';

export const relay: Service = async () => {};
