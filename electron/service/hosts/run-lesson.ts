import type { Lesson, LessonContext, Setup } from '@engine/lessons/lesson'
import { LESSONS } from '@engine/lessons/lessons'
import { sharedFloats } from '@engine/math/arrays'
import type { Column, Table } from '@engine/table/table'
import type { ExampleId } from '@shared/contracts/examples'
import { InputError } from '@shared/contracts/input-error'
import type { LessonNumbers, LessonRequest } from '@shared/contracts/ipc/lessons'
import { CATALOGUE } from '@shared/contracts/lessons/catalogue'
import { CONTRACTS } from '@shared/contracts/lessons/lessons'
import { readExample } from './read-example'

/** A lesson that is done by then is drawn once. A slower one fills in at this pace. */
const FIRST_PREVIEW_MS = 50
const PREVIEW_EVERY_MS = 150

async function example(id: ExampleId): Promise<Table> {
  return (await readExample(id)).table
}

export async function runLesson(
  { lesson: id, controls, seed, ownTable, stop }: LessonRequest & { ownTable?: Table; stop: Int32Array },
  preview: (numbers: LessonNumbers) => void,
): Promise<LessonNumbers> {
  const [lesson, contract] = [LESSONS[id] as Lesson, CONTRACTS[id]]
  const context: LessonContext = { seed, example, ownTable }
  let latest = (): unknown => undefined
  const earliest = performance.now() + FIRST_PREVIEW_MS
  let nextPreview = earliest
  for await (latest of lesson.run(contract.controls.parse(controls), context)) {
    const now = performance.now()
    // Even a run that is told to stop goes on that long, so that the charts follow a slider while it moves.
    if (now > earliest && Atomics.load(stop, 0)) break
    if (now < nextPreview) continue
    preview(contract.numbers.parse(latest()))
    nextPreview = performance.now() + PREVIEW_EVERY_MS
  }
  return contract.numbers.parse(latest())
}

export function setupOf({ lesson, controls, seed }: LessonRequest): Setup {
  return (LESSONS[lesson] as Lesson).workbench(CONTRACTS[lesson].controls.parse(controls), seed)
}

/** The sample that a lesson shows, as a table for the workbench. */
export async function lessonData(
  request: LessonRequest,
): Promise<{ name: string; table: Table; analysis: Setup['analysis'] }> {
  const { data, analysis } = setupOf(request)
  if (!data) throw new InputError('The lesson is using the data that are open already. Add an analysis to them.')
  const table = typeof data === 'string' ? await example(data) : { ...data, columns: data.columns.map(inSharedMemory) }
  // It will also be suggested as the name of a file.
  return { name: CATALOGUE[request.lesson].title.replace('?', ''), table, analysis }
}

function inSharedMemory(column: Column): Column {
  const values = sharedFloats(column.values.length)
  values.set(column.values)
  return { ...column, values }
}
