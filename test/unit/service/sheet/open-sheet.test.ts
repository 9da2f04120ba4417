import { columnsAfter } from '@shared/contracts/ipc/table'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { pageOf } from '../../../../electron/service/sheet/pages'
import { OpenSheet } from '../../../../electron/service/sheet/open-sheet'
import { cellsOf } from '../../files/import/fixtures'
import { block, open, projectOf, span } from './helpers'

const PLANTS = 'height,soil,sown\n12.5,sand,2024-03-01\n8,clay,2024-03-02\n,sand,2024-03-05\n9.25,loam,2024-03-20\n'

const small = fc.nat(5)
const anyEdit = fc.oneof(
  fc.record({
    kind: fc.constant('type'),
    row: small,
    column: small,
    value: fc.option(fc.integer({ min: -9, max: 9 })),
  }),
  fc.record({ kind: fc.constantFrom('insertRows', 'deleteRows'), row: small, count: fc.integer({ min: 1, max: 3 }) }),
  fc.record({ kind: fc.constantFrom('insertColumns', 'deleteColumns'), column: small }),
)

/** Does the edit to plain arrays, and gives it as the window would send it. */
function applyPlainly(columns, { kind, row, column, count, value }) {
  const rows = columns[0].cells.length
  const at = column % columns.length
  if (kind === 'type' && (value !== null || row < rows)) {
    for (const { cells } of columns) while (cells.length <= row) cells.push(null)
    columns[at].cells[row] = value !== null && columns[at].words ? `w${value}` : value
    return { kind: 'fill', block: block(row, at), text: String(columns[at].cells[row] ?? '') }
  }
  if (kind === 'insertRows') for (const { cells } of columns) cells.splice(row, 0, ...Array(count).fill(null))
  else if (kind === 'deleteRows' && row < rows) for (const { cells } of columns) cells.splice(row, count)
  else if (kind === 'insertColumns') columns.splice(at, 0, { cells: Array(rows).fill(null) })
  else if (kind === 'deleteColumns' && columns.length > 1) columns.splice(at, 1)
  else return undefined
  return kind.endsWith('Rows') ? { kind, rows: span(row, count) } : { kind, columns: span(at) }
}

it('agrees with plain arrays, tells the window enough, leaves jobs their data, and undoes and replays exactly', () =>
  fc.assert(
    fc.asyncProperty(fc.array(anyEdit, { maxLength: 25, size: 'max' }), async (steps) => {
      const project = await projectOf('x,word\n1,w2\n3,w1\n2,w2\n')
      const sheet = new OpenSheet(project)
      const plain = [{ cells: [1, 3, 2] }, { cells: ['w2', 'w1', 'w2'], words: true }]
      const held = () => ({
        table: sheet.editor.view.table,
        cells: cellsOf(sheet.editor.view.table),
        summary: sheet.summary(),
      })
      const history = [held()]
      const log = []
      let shown = sheet.summary().columns
      for (const step of steps) {
        const edit = applyPlainly(plain, step)
        if (!edit) continue
        log.push({ edit, version: `v${log.length}` })
        shown = columnsAfter(shown, sheet.edit(log.at(-1)).columns)
        history.push(held())
        expect(Object.values(held().cells)).toEqual(plain.map(({ cells }) => cells))
        expect(shown).toEqual(new OpenSheet(sheet.editor.revision).summary().columns)
      }
      expect(new OpenSheet(project).replay(log)).toEqual(sheet.summary())

      const travel = (kind, { table, cells, summary }) => {
        expect(sheet.edit({ edit: { kind }, version: '' }).state.version).toBe(summary.version)
        expect([held().cells, cellsOf(table), sheet.summary().columns]).toEqual([cells, cells, summary.columns])
      }
      for (const state of history.slice(0, -1).reverse()) travel('undo', state)
      for (const state of history.slice(1)) travel('redo', state)
    }),
    { seed: 5, numRuns: 60 },
  ))

it('keeps for undo only what an edit replaced', async () => {
  const { sheet, type, edit } = await open(PLANTS)
  const [, soil] = sheet.editor.view.columns
  expect(type(1, 0, '3').columns).toEqual([expect.objectContaining({ name: 'height' }), span(1, 2)])
  expect(sheet.editor.view.columns[1]).toBe(soil)
  edit({ kind: 'deleteRows', rows: span(0) })
  const kept = sheet.editor.past.map(({ patches }) => patches.flatMap(({ values = [] }) => [...values]))
  expect(kept).toEqual([[8], [12.5, 2, Date.UTC(2024, 2, 1)]])
})

describe('text that does not fit', () => {
  it.each(['tall', 'none', 'Inf'])('asks about %s among numbers, and changes nothing', async (word) => {
    const { type, cells } = await open(PLANTS)
    expect(type(0, 0, word).question.message).toContain(`“${word}” is not a number`)
    expect(cells().height).toEqual([12.5, 8, null, 9.25])
  })

  it('keeps every value as a category, or leaves the cell missing, as answered', async () => {
    const { type, edit, cells } = await open(PLANTS)
    const [category, missing] = type(0, 0, 'tall').question.fixes
    type(0, 0, 'tall', category.change)
    expect(cells().height).toEqual(['tall', '8', null, '9.25'])
    edit({ kind: 'undo' })
    type(0, 0, 'tall', missing.change)
    expect(cells().height).toEqual([null, 8, null, 9.25])
  })

  it('asks about 1,234 and 02/01/2024, and about nothing that is plain', async () => {
    const { type, cells } = await open(PLANTS)
    const answers = type(0, 0, '1,234').question.fixes.map(
      ({ change }) => (type(0, 0, '1,234', change), cells().height[0]),
    )
    expect(answers.sort((a, b) => a - b)).toEqual([1.234, 1234])
    expect(type(0, 2, '02/01/2024').question.code).toBe('ambiguous-dates')
    for (const [row, text] of ['1.234', '2,5', '10%', 'NA'].entries()) type(row, 0, text)
    expect(cells().height).toEqual([1.234, 2.5, 0.1, null])
  })

  it('gives an empty column the type of what is typed', async () => {
    const { sheet, edit } = await open(PLANTS)
    edit({ kind: 'paste', block: block(4, 3), text: '1\tyes\t2024-05-01\r\n' })
    expect(
      sheet
        .summary()
        .columns.slice(3)
        .map(({ name, type }) => `${name} ${type}`),
    ).toEqual(['A number', 'B category', 'C date'])
  })

  it('changes a type back and forth without loss, and asks before it loses a word', async () => {
    const { edit, cells } = await open(PLANTS)
    const before = cells()
    for (const [column, type] of [
      [0, 'category'],
      [0, 'number'],
      [2, 'category'],
      [2, 'date'],
    ])
      edit({ kind: 'retype', column, type })
    expect(cells()).toEqual(before)
    expect(edit({ kind: 'retype', column: 1, type: 'number' }).question.message).toContain('“clay”')
  })
})

it('puts the baseline first, through later edits and a filter', async () => {
  const { sheet, edit, type, cells } = await open(PLANTS)
  edit({ kind: 'baseline', column: 1, level: 'sand' })
  type(1, 1, 'chalk')
  edit({ kind: 'filter', formula: 'soil != "loam"' })
  expect(sheet.editor.view.table.columns[1].levels).toEqual(['sand', 'chalk'])
  expect(cells().soil).toEqual(['sand', 'chalk', 'sand'])
})

it('sorts only the view, and edits the row that is shown', async () => {
  const { sheet, edit, type, cells } = await open(PLANTS)
  expect(edit({ kind: 'sort', by: { column: 0, descending: true } }).state.version).toBe('first')
  expect(pageOf(sheet.editor, block(0, 0, 9)).map(({ number }) => number)).toEqual([1, 4, 2, 3])
  type(1, 0, '1')
  edit({ kind: 'deleteRows', rows: span(2, 2) })
  expect(cells().height).toEqual([12.5, 1])
})

describe('formulas', () => {
  it('follow edits, other formulas and renames', async () => {
    const { sheet, edit, type, cells } = await open('x,log\n1,5\n2,6\n4,7\n')
    edit({ kind: 'addComputed', column: 2, name: 'y', formula: 'log2(x) + log' })
    edit({ kind: 'addComputed', column: 0, name: 'z', formula: 'lag(y, 1)' })
    edit({ kind: 'filter', formula: 'log > 5' })
    type(3, 1, '8')
    type(0, 1, '16')
    expect(edit({ kind: 'rename', column: 2, name: 'log book' }).rename).toEqual({ from: 'log', to: 'log book' })
    expect(cells()).toEqual({ z: [9, 7], x: [2, 4], 'log book': [6, 7], y: [7, 9] })
    expect(sheet.summary().filter).toBe('`log book` > 5')
    expect(edit({ kind: 'undo' }).rename).toEqual({ from: 'log book', to: 'log' })
  })

  it('take a lag from the row below where the newest rows come first', async () => {
    const { edit, cells } = await open('year,x\n2024,9\n2023,4\n2022,1\n')
    edit({ kind: 'addComputed', column: 2, name: 'rise', formula: 'x - lag(x)' })
    expect(cells().rise).toEqual([5, 3, null])
  })

  it('keep a lag within each series, as values and series are edited', async () => {
    const { edit, type, cells } = await open('ticker,x\nA,1.5\nA,2.5\nA,4.5\nB,10.5\nB,30.5\nB,70.5\n')
    const { notes } = edit({ kind: 'addComputed', column: 2, name: 'rise', formula: 'x - lag(x)' })
    expect(notes).toEqual(['The lag follows the rows, within each “ticker”.'])
    type(0, 1, '0.5')
    expect(cells().rise).toEqual([null, 2, 2, null, 20, 40])
    type(2, 0, 'B')
    expect(cells().rise).toEqual([null, 2, null, 6, 20, 40])
  })

  it('number the rows that a filter keeps as the results do', async () => {
    const { sheet, edit } = await open(PLANTS)
    expect(edit({ kind: 'filter', formula: 'height > 9' }).state).toMatchObject({ rows: 2, allRows: 4 })
    expect(pageOf(sheet.editor, block(0, 0, 4)).map(({ number }) => number)).toEqual([1, null, null, 2])
  })

  it('say where they are undefined', async () => {
    const { edit } = await open(PLANTS)
    expect(edit({ kind: 'addComputed', column: 3, name: 'y', formula: 'log(height - 8)' }).notes[0]).toContain('1 row')
  })

  it.each([
    [{ kind: 'deleteColumns', columns: span(0) }, 'the formula of “y” would no longer work'],
    [{ kind: 'retype', column: 0, type: 'category' }, 'the formula of “y” would no longer work'],
    [{ kind: 'setFormula', column: 3, formula: 'y + 1' }, 'its own result'],
    [{ kind: 'fill', block: block(0, 3), text: '1' }, 'is computed'],
    [{ kind: 'filter', formula: 'height' }, 'true or false'],
    [{ kind: 'filter', formula: 'weight > 1' }, 'no column named “weight”'],
    [{ kind: 'rename', column: 0, name: ' soil ' }, 'already a column'],
    [{ kind: 'insertRows', rows: span(0, 1e9) }, 'limit'],
  ])('refuse %j and change nothing', async (refused, message) => {
    const { sheet, edit } = await open(PLANTS)
    edit({ kind: 'addComputed', column: 3, name: 'y', formula: 'height * 2' })
    const before = sheet.summary()
    expect(() => edit(refused)).toThrow(message)
    expect(sheet.summary()).toEqual(before)
  })
})
