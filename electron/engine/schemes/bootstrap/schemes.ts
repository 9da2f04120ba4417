import type { BootstrapSchemeType } from '@shared/contracts/bootstrap/schemes'
import { blockScheme } from './blocks'
import { parametricScheme, residualScheme, wildScheme } from './model-based'
import { rowsScheme } from './rows'
import type { Scheme } from './scheme'

export const BOOTSTRAP_SCHEMES: Record<BootstrapSchemeType, Scheme> = {
  rows: rowsScheme,
  block: blockScheme({ aligned: true }),
  'moving-block': blockScheme({}),
  'circular-block': blockScheme({ wraps: true }),
  stationary: blockScheme({ wraps: true, randomLength: true }),
  residual: residualScheme,
  wild: wildScheme,
  parametric: parametricScheme,
}
