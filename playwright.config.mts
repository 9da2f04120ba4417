import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/e2e',
  testIgnore: process.env.BOOTFOLD_PACKAGED ? [] : 'screens.spec.ts',
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
})
