import type { AnalysisInput } from '@shared/contracts/analysis'
import type { ExampleId } from '@shared/contracts/examples'
import type { Controls, LessonContract, Numbers } from '@shared/contracts/lessons/contract'
import type { Table } from '../table/table'

export interface LessonContext {
  seed: number
  example(id: ExampleId): Promise<Table>
  /** The table that the user has open, if the controls name one of its columns. */
  ownTable?: Table
}

/** An analysis with its data: a table, a bundled example, or when absent the table that is open. */
export interface Setup {
  data?: Table | ExampleId
  analysis: AnalysisInput
}

export interface Lesson<Contract extends LessonContract = LessonContract> {
  /** After each short stretch of work, yields a function that gives the numbers so far. The last gives them all. */
  run(controls: Controls<Contract>, context: LessonContext): AsyncGenerator<() => Numbers<Contract>>
  /** What the lesson shows, for the workbench to carry on with. */
  workbench(controls: Controls<Contract>, seed: number): Setup
}
