import { expect, it } from 'vitest'
import { viewOf } from '@engine/editing/sheet-view'
import { reloaded } from '../../../../electron/service/sheet/reload'
import { cellsOf } from '../../files/import/fixtures'
import { open, projectOf } from './helpers'

async function reload(csv: string) {
  const { sheet, edit } = await open('x,dose\n1,10\n2,20\n')
  edit({ kind: 'rename', column: 0, name: 'size' })
  edit({ kind: 'retype', column: 1, type: 'category' })
  edit({ kind: 'baseline', column: 1, level: '20' })
  edit({ kind: 'addComputed', column: 2, name: 'twice', formula: '2 * size' })
  edit({ kind: 'filter', formula: 'twice > 2' })
  const project = reloaded(sheet.editor.revision.sheet, await projectOf(csv), 'next')
  return { table: viewOf(project.sheet).table, notes: project.provenance.warnings.map(({ message }) => message) }
}

it('keeps names, types, baselines, formulas and the filter', async () => {
  const { table, notes } = await reload('dose,x\n10,5\n20,1\n20,7\n')
  expect(cellsOf(table)).toEqual({ dose: ['10', '20'], size: [5, 7], twice: [10, 14] })
  expect([table.columns[0].levels, notes]).toEqual([['20', '10'], []])
})

it('says which formulas it had to remove', async () => {
  const { table, notes } = await reload('dose,y\n10,5\n20,1\n')
  expect(Object.keys(cellsOf(table))).toEqual(['dose', 'y'])
  expect(notes).toEqual([
    expect.stringContaining('“twice” (2 * size)'),
    expect.stringContaining('the filter (twice > 2)'),
  ])
})

it('keeps apart a new column that has a name which the user gave', async () => {
  const { table } = await reload('x,size\n5,1\n6,2\n')
  expect(cellsOf(table)).toEqual({ size: [5, 6], 'size (file)': [1, 2], twice: [10, 12] })
})
