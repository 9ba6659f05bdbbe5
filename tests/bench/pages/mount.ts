import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { questionsOf } from '../support/work.ts';

export const questions = questionsOf(Number(new URLSearchParams(location.search).get('fields')));

export const mount = (page: ReactNode) => createRoot(document.getElementById('root')!).render(page);
