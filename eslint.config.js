import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// Each folder of src/ and the folders that it may import. Everything may import base/.
const mayImport = {
  base: [],
  document: [],
  network: [],
  formats: ['document'],
  score: ['document'],
  adapt: ['document'],
  lexicon: ['document', 'network'],
  annotate: ['document', 'formats', 'network', 'adapt', 'lexicon'],
  mentions: ['document', 'adapt'],
  features: ['document', 'adapt', 'mentions', 'lexicon'],
  model: ['document', 'adapt', 'network', 'features', 'lexicon'],
  resolve: ['document', 'adapt', 'mentions', 'features', 'network', 'model', 'lexicon'],
  render: ['document', 'adapt', 'mentions', 'score'],
  train: [
    ...['document', 'formats', 'adapt', 'annotate', 'mentions', 'features', 'network'],
    ...['model', 'lexicon', 'resolve', 'score'],
  ],
  pipeline: ['document', 'network', 'formats', 'adapt', 'annotate', 'model', 'resolve', 'render'],
  corpora: ['document', 'formats', 'adapt', 'annotate', 'mentions'],
  inventory: ['annotate', 'model'],
  queue: [],
  batch: ['document', 'formats', 'lexicon', 'model', 'resolve', 'train', 'score'],
};

const importRules = Object.entries(mayImport).map(([folder, allowed]) => {
  const forbidden = [...Object.keys(mayImport), 'cli', 'api'].filter(
    (other) => other !== folder && other !== 'base' && !allowed.includes(other),
  );
  const pattern = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
    message: `Imports run one way: ${folder}/ may use ${['base', ...allowed].join(', ')}.`,
  };
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
  };
});

export default defineConfig(
  { ignores: ['dist', 'coref-models', 'coref-results'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.ts', 'languages/**/*.ts', 'scripts/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['src/**', 'languages/**'],
    ignores: ['src/cli/**'],
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...['exit', 'stdout', 'stderr'].map((property) => ({
          object: 'process',
          property,
          message: 'The library never prints or exits.',
        })),
      ],
    },
  },
  importRules,
);
