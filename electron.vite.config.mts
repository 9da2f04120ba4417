import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './build/aliases.mts'
import { assemblyScript } from './build/assemblyscript-plugin.mts'
import { examples } from './build/examples-plugin.mts'
import { markdown } from './build/markdown-plugin.mts'
import { notices } from './build/notices-plugin.mts'

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [assemblyScript(), examples(), notices()],
    build: {
      target: 'node20',
      rolldownOptions: {
        input: {
          main: 'electron/main/main.ts',
          service: 'electron/service/service.ts',
          'job-host': 'electron/service/hosts/job-host.ts',
          cli: 'electron/cli/cli.ts',
          'task-worker': 'electron/workers/task-worker.ts',
        },
        // CommonJS starts a worker sooner than ES modules do. One flat folder lets chunks find the workers.
        output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    resolve: { alias },
    plugins: [notices()],
    build: { rolldownOptions: { input: 'electron/preload/preload.ts', output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'renderer',
    resolve: { alias },
    plugins: [vue(), markdown(), notices()],
    worker: { plugins: () => [notices()] },
    build: {
      outDir: 'out/renderer',
      minify: true,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
})
