import type { DataColumn } from '../r-text'
import type { Code } from '../script'

export interface StatisticCode {
  /** Defines `statistic(data, rows)`, as `boot::boot` takes it. */
  definition: Code
  /** On the sample's rows, in their order. */
  columns: DataColumn[]
  /** Runs once the data are there. */
  setUp: string[]
}
