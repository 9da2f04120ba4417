import { linkSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, it } from 'vitest'
import { viewOf } from '@engine/editing/sheet-view'
import { loadData } from '../../../../electron/cli/load-data'
import { readProject } from '../../../../electron/files/project/read-project'
import { writeProject } from '../../../../electron/files/project/write-project'
import { cellsOf } from '../import/fixtures'
import { projectOf } from '../../service/sheet/helpers'

/** Saved from the window by version 0.1. Every later version must open it, so it is never made again. */
const VERSION_1 = join(import.meta.dirname, 'version-1.bootfold')
const folder = mkdtempSync(join(tmpdir(), 'bootfold-'))
afterAll(() => rmSync(folder, { recursive: true }))

function fileOf(content: Uint8Array | string) {
  const path = join(folder, 'made.bootfold')
  writeFileSync(path, content)
  return path
}

it('gives back every table, edit and analysis to the bit', () => {
  const text = fc.string({ unit: 'binary' })
  const maybe = (value) => fc.option(value, { nil: undefined })
  const columnOf = (rows: number) =>
    fc
      .record({
        name: text,
        type: fc.constantFrom('number', 'category', 'date'),
        values: fc.float64Array({ minLength: rows, maxLength: rows }),
        levels: fc.array(text),
        formula: maybe(text),
        baseline: maybe(text),
        origin: maybe(text),
        retyped: maybe(fc.boolean()),
      })
      .map((column) => (column.formula === undefined ? column : { ...column, values: new Float64Array() }))
  const projects = fc.record({
    sheet: fc
      .nat(30)
      .chain((rows) => fc.record({ rows: fc.constant(rows), columns: fc.array(columnOf(rows)), filter: maybe(text) })),
    version: text,
    edited: fc.boolean(),
    provenance: fc.record({
      name: text,
      path: maybe(text),
      options: fc.constant({ decimal: 'comma' }),
      warnings: fc.constant([]),
    }),
    analyses: fc.array(
      fc.record({
        document: fc.record({ kind: text, seed: fc.integer(), level: fc.double({ min: 0, max: 1, noNaN: true }) }),
      }),
    ),
  })
  const path = join(folder, 'any.bootfold')
  return fc.assert(
    fc.asyncProperty(projects, async (project) => {
      await writeProject({ path, project })
      expect(await readProject(path)).toEqual(project)
    }),
    { seed: 5, numRuns: 50 },
  )
})

it('opens a project of version 1, with its edits and result', async () => {
  const { sheet, version, analyses } = await readProject(VERSION_1)
  const { table } = viewOf(sheet)
  expect(cellsOf(table)).toEqual({
    height: [1, 2, 3, 4, 5, 6],
    soil: ['clay', 'clay', 'clay', 'sand', 'sand', 'sand'],
    sown: ['2024-03-01', '2024-03-02', null, '2024-03-04', '2024-03-05', '2024-03-06'],
    square: [1, 4, 9, 16, 25, 36],
  })
  expect([sheet.rows, table.columns[1].levels]).toEqual([7, ['sand', 'clay']])
  // The mean square in clay less that in sand, (14 − 77) / 3, and the 2 of the 20 ways to split six rows that are as extreme.
  expect(analyses[0].finished).toMatchObject({ version, result: { value: expect.closeTo(-21), pValue: 0.1 } })
})

it('gives the command line the table that the analyses see', async () => {
  const { table, warnings } = await loadData(VERSION_1, {})
  expect([table.rows, warnings[0].message]).toEqual([6, expect.stringContaining('keeps 6 of 7 rows')])
  await expect(loadData(VERSION_1, { sheet: 'one' })).rejects.toThrow('Leave out --sheet')
})

it('refuses a file with any byte changed, or cut short anywhere', () => {
  const whole = readFileSync(VERSION_1)
  return fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.boolean(), fc.boolean(), async (place, fromEnd, cut) => {
      const at = fromEnd ? whole.length - 1 - place : place
      const bytes = cut ? whole.subarray(0, at) : whole.map((byte, index) => (index === at ? byte ^ 1 : byte))
      await expect(readProject(fileOf(bytes))).rejects.toThrow(/is damaged: .* backup/)
    }),
    { seed: 5, numRuns: 200 },
  )
})

it('refuses a newer format, whatever follows its number', async () => {
  await expect(readProject(fileOf('BOOTFOLD PROJECT 2\nanything'))).rejects.toThrow(/newer Bootfold.*Update/)
})

it('never replaces a spreadsheet, even under the name of a project', async () => {
  const [source, path] = ['data.csv', 'data.bootfold'].map((name) => join(folder, name))
  writeFileSync(source, 'x\n1\n')
  linkSync(source, path)
  await expect(writeProject({ path, project: await projectOf('y\n2\n') })).rejects.toThrow('was not replaced')
  expect(readFileSync(path, 'utf8')).toBe('x\n1\n')
})
