import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import { InputError } from '@shared/contracts/input-error'
import { counted, grouped } from '@shared/contracts/wording'

const MOST_ESTIMATES = 2000
const MOST_VALUES = 50_000_000

export function requireGenerator({ generator, scheme }: BootstrapAnalysis): void {
  if (generator !== 'r' || (scheme.type === 'rows' && scheme.cluster === undefined)) return
  const what = scheme.type === 'rows' ? 'a scheme with clusters' : `the ${scheme.type} scheme`
  throw new InputError(`R’s generator can draw only single rows, not ${what}. Use the default generator.`)
}

export function requireRoom(estimates: number, replicates: number): void {
  if (estimates > MOST_ESTIMATES) {
    throw new InputError(
      `This makes ${counted(estimates, 'estimate')}, and the limit is ${grouped(MOST_ESTIMATES)}. Use fewer columns or groups.`,
    )
  }
  if (estimates * replicates > MOST_VALUES) {
    throw new InputError(
      `With ${counted(estimates, 'estimate')}, the limit is ${counted(Math.floor(MOST_VALUES / estimates), 'replicate')}. Use fewer.`,
    )
  }
}
