import js from '@eslint/js'
import { defineConfig, globalIgnores } from 'eslint/config'
import vue from 'eslint-plugin-vue'
import { builtinModules } from 'node:module'
import ts from 'typescript-eslint'

const folders = (...names) => `^(\\.\\./)+(electron/)?(${names.join('|')})(/|$)`
const NODE = `^(node:|(${builtinModules.join('|')})$)`
const ELECTRON = '^electron$'
const ENGINE = '^@engine/'
const WINDOW = '^(vue|pinia)$'
const HOSTS = ['main', 'preload', 'service', 'cli']
const hostsOtherThan = (name) => HOSTS.filter((host) => host !== name)

/** Imports point one way: each layer lists what it may not reach. See docs/architecture.md. */
const forbiddenImports = {
  shared: [NODE, ELECTRON, ENGINE, WINDOW, '^(\\.\\./)+(electron|renderer)/'],
  'shared/contracts': [NODE, ELECTRON, ENGINE, WINDOW, '^(\\.\\./)+(electron|renderer)/', '/report/'],
  renderer: [NODE, ELECTRON, ENGINE, '^(\\.\\./)+electron/'],
  'electron/main': [ENGINE, WINDOW, folders('renderer', 'engine', 'files', 'workers', ...hostsOtherThan('main'))],
  'electron/preload': [NODE, ENGINE, folders('renderer', 'engine', 'files', 'workers', ...hostsOtherThan('preload'))],
  'electron/service': [WINDOW, folders('renderer', ...hostsOtherThan('service'))],
  'electron/cli': [ELECTRON, WINDOW, folders('renderer', ...hostsOtherThan('cli'))],
  'electron/workers': [ELECTRON, WINDOW, folders('renderer', ...HOSTS)],
  'electron/files': [ELECTRON, WINDOW, folders('renderer', 'workers', ...HOSTS)],
  'electron/engine': [NODE, ELECTRON, WINDOW, '/report/', folders('renderer', 'files', 'workers', ...HOSTS)],
}

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker finds undefined names, and Prettier owns the layout.
    rules: { 'no-undef': 'off', ...vue.configs['no-layout-rules'].rules },
  },
  {
    files: ['{shared,electron,renderer,build}/**/*.{ts,mts,vue}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  },
  Object.entries(forbiddenImports).map(([layer, patterns]) => ({
    files: [`${layer}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: patterns.map((regex) => ({ regex, message: `${layer} may not import this layer.` })) },
      ],
    },
  })),
  {
    files: ['electron/engine/**', 'shared/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer', 'require'] },
  },
)
