import { defineConfig } from 'vitest/config'
import { alias } from './build/aliases.mts'
import { assemblyScript } from './build/assemblyscript-plugin.mts'

export default defineConfig({
  resolve: { alias },
  plugins: [assemblyScript()],
  test: { include: ['test/unit/**/*.test.ts'], isolate: false, testTimeout: 60_000 },
})
