import type { Alternative, PermutationAnalysis } from '@shared/contracts/permutation/analysis'
import type { Warning } from '@shared/contracts/warning'
import type { Column, Table } from '../../table/table'
import type { Shuffle } from './arrangements'
import type { Scoring } from './permutation-task'

export interface Source extends Pick<PermutationAnalysis, 'types' | 'seed'> {
  table: Table
}

/** A test statistic on the rows that it uses. */
export interface TestPlan {
  name: string
  rows: { used: number; dropped: number }
  warnings: Warning[]
  /** For a test of two columns: those, with the rows in the order that an arrangement refers to. */
  columns?: Pick<Column, 'name' | 'values' | 'levels'>[]
  shuffle: Shuffle
  /** What it rearranges, in words. */
  shuffled: string
  scoring: Scoring
  /** Values this close to the observed one tie with it. */
  tolerance(value: number): number
  /** Of one arrangement, as in cost.ts. */
  cost: number
  positive?: string
  /** The statistic, with the defaults that depend on the data. */
  filled?: PermutationAnalysis['statistic']
  defaults?: { permutations: number; alternative: Alternative }
}
