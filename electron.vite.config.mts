import { defineConfig } from 'electron-vite'
import { alias } from './build/aliases.mts'
import { assemblyScript } from './build/assemblyscript-plugin.mts'

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [assemblyScript()],
    build: {
      target: 'node20',
      rolldownOptions: {
        input: {
          cli: 'electron/cli/cli.ts',
          'task-worker': 'electron/workers/task-worker.ts',
        },
        // CommonJS starts a worker sooner than ES modules do. One flat folder lets chunks find the workers.
        output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
})
