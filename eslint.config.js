import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const HOST_GLOBALS = [
  'window',
  'document',
  'navigator',
  'location',
  'sessionStorage',
  'localStorage',
  'fetch',
  'process',
  'Buffer',
  'crypto',
  'setTimeout',
  'setInterval',
];

export default defineConfig(
  globalIgnores(['dist', 'lib', 'test-results', '**/.data']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['tests/**/*.{ts,tsx}', '*.config.ts'],
    extends: [tseslint.configs.recommended],
  },
  {
    files: ['{cli,embed,engine,journeys,renderer,schemas,scripts,server,stories}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['{embed,renderer,stories}/**/*.{ts,tsx}', 'cli/workbench/**/*.tsx'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['engine/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...HOST_GLOBALS.map((name) => ({ name, message: 'The engine is handed its clock, network and storage.' })),
      ],
    },
  },
);
