import type { Warning } from '@shared/contracts/warning'
import type { Shuffle } from './arrangements'
import type { Scoring } from './permutation-task'

/** A test statistic on the rows that it uses. */
export interface TestPlan {
  name: string
  rows: { used: number; dropped: number }
  warnings: Warning[]
  shuffle: Shuffle
  scoring: Scoring
  /** Values this close to the observed one tie with it. */
  tolerance: number
  /** Roughly how many cells one arrangement reads. */
  cells: number
  positive?: string
}
