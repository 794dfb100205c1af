import { builtinModules } from 'node:module';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const NODE = {
  regex: `^(node:|(${builtinModules.join('|')})$)`,
  message: 'This folder also runs in a browser.',
};
const SVELTE = {
  regex: '^(svelte|@sveltejs/|\\$)|\\.svelte(\\.ts)?$',
  message: 'This folder knows no Svelte.',
};
const APP = ['boards', 'workbench', 'source', 'server', 'routes', 'cli'];

const folders = (names, message = 'Imports point one way: this folder lies below that one.') => ({
  regex: `^(\\.\\./|\\$lib/)+(${names.join('|')})/`,
  message,
});

/** Globals that every JavaScript host has, and that neither read nor change the world. */
const PORTABLE = ['structuredClone', 'TextDecoder', 'TextEncoder', 'URL', 'URLSearchParams'];
const hostGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !PORTABLE.includes(name),
);

function layer(names, patterns, rules = {}) {
  return {
    files: names.map((name) => `src/lib/${name}/**`),
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }], ...rules },
  };
}

const pure = {
  'no-restricted-globals': [
    'error',
    ...hostGlobals.map((name) => ({ name, message: 'This folder is pure.' })),
  ],
  'no-restricted-properties': [
    'error',
    { object: 'Math', property: 'random', message: 'Use a seeded stream.' },
    { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
  ],
};

export default defineConfig(
  globalIgnores(['.svelte-kit', 'build', 'dist', 'presets', 'test-results', 'playwright-report', '**/dist']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker finds undefined names, and knows the DOM's types.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layer(
    ['preset', 'engine', 'painter'],
    [NODE, SVELTE, folders([...APP, 'player', 'review', 'gates'])],
    pure,
  ),
  layer(['review', 'gates'], [NODE, SVELTE, folders([...APP, 'player'])], pure),
  layer(['player'], [NODE, SVELTE, folders([...APP, 'review', 'gates'])]),
  layer(['server'], [SVELTE, folders(['workbench', 'player', 'routes', 'cli'])]),
  layer(['source'], [NODE, folders(['workbench', 'server', 'routes', 'cli'])]),
  layer(['workbench'], [NODE, folders(['server', 'routes', 'cli'])]),
  {
    ...layer(
      ['boards/*'],
      [
        NODE,
        folders(
          ['preset', 'engine', 'painter', 'player', 'gates', 'review', 'server', 'source', 'workbench'],
          'A board uses the public runtime: lib/index.ts, lib/headless.ts and lib/boards/*.ts.',
        ),
      ],
    ),
    files: ['src/lib/boards/*/**/*.{ts,svelte}'],
  },
);
