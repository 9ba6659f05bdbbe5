import type { Service } from '../service.ts';

export const submissions: Service = async () => {};
