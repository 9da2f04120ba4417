import unit from '../../vitest.config.mts'

export default { ...unit, test: { include: ['test/studies/*.study.ts'], testTimeout: 0 } }
