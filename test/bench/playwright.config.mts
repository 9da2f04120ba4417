import tests from '../../playwright.config.mts'

export default {
  ...tests,
  testDir: '.',
  outputDir: '../../test-results',
  timeout: 300_000,
  expect: { timeout: 60_000 },
}
