import type { Service } from '../service.ts';

export const savedVisits: Service = async () => {};
