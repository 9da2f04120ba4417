import { readFileSync, writeFileSync } from 'node:fs'
import { runAnalysis } from '@engine/analyses/run-analysis'
import { runInline } from '@engine/analyses/runner'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { dispatch } from '../../../../electron/cli/dispatch'
import { MODELS_IN_R } from '../../../../electron/files/export/r-script/prediction/models'
import { rScriptOf } from '../../../../electron/files/export/r-script/r-script'
import { rColumn, rComment, rRows, rString } from '../../../../electron/files/export/r-script/r-text'
import { range, tableOf } from '../../support'
import { scratchFiles } from '../import/fixtures'

const STRING = /"(?:[^"\\]|\\.)*"/g
const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...'"\\`\n\r#{}U'), fc.string({ unit: 'binary', maxLength: 1 })),
})
const numbers = { x: range(20, Math.sin), y: range(20, Math.cos) }
const mean = { kind: 'bootstrap', statistic: { type: 'mean', column: 'x' }, scheme: { type: 'rows', replicates: 50 } }
const linear = { kind: 'prediction-error', response: 'y', model: { type: 'linear' } }

async function scriptOf(analysis, data = numbers, revise = (result) => result) {
  const table = tableOf(data)
  const { result } = await runAnalysis(table, parseAnalysis(analysis), { run: runInline })
  return rScriptOf(table, revise(result))
}

test('any text is one ASCII string that reads back by R’s rules', () => {
  const read = (code) =>
    code.slice(1, -1).replace(/\\U\{(\w+)\}|\\(.)/g, (_, hex, char) => char ?? String.fromCodePoint(parseInt(hex, 16)))
  fc.assert(
    fc.property(anyText, (text) => {
      const code = rString(text)
      expect(code).toMatch(/^[ -~]+$/)
      expect(code.match(STRING)).toEqual([code])
      expect(read(code)).toBe(text.replaceAll('\0', '\ufffd'))
    }),
    { seed: 1 },
  )
})

test('no text can end a comment', () => {
  fc.assert(
    fc.property(anyText, (text) =>
      rComment(text.repeat(20))
        .split(/[\n\r]/)
        .every((line) => line.startsWith('#')),
    ),
    { seed: 1 },
  )
})

test('only plain names are written as code', () => {
  expect(['mpg', 'if', 'NA_real_', '=1+1', 'a`b', 'a\n', 'é'].map((name) => rColumn('d', name))).toEqual([
    'd$mpg',
    'd[["if"]]',
    'd[["NA_real_"]]',
    'd[["=1+1"]]',
    'd[["a`b"]]',
    'd[["a\\U{a}"]]',
    'd[["\\U{e9}"]]',
  ])
})

test('rows count from 1, and keep their repeats', () => {
  expect(rRows([0, 1, 2, 2, 5, 7, 8])).toBe('c(1:3, 3, 6, 8:9)')
})

test('no statement is long, since Rscript would take minutes to read it', async () => {
  const { text } = await scriptOf(mean, { x: range(3000, Math.sin) })
  const lines = text.slice(text.indexOf('# Data')).split('\n')
  expect(lines.filter((line) => line.startsWith(' ')).length).toBeLessThan(10)
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(5000)
})

test('names, levels and labels reach a script only inside strings and comments', async () => {
  const name = 'a"\nPLANTED()`'
  const data = { ...numbers, [name]: range(20, (i) => `${name}${i % 2}`) }
  const analyses = [
    { ...linear, model: { type: 'linear', name, interactions: [['x', name]] } },
    { ...linear, response: name, model: { type: 'lda' } },
    { ...mean, by: name },
    { ...mean, statistic: { type: 'difference', column: 'x', group: name } },
    { ...mean, statistic: { type: 'coefficients', response: 'y' } },
    { kind: 'permutation', statistic: { type: 'difference', column: 'x', group: name }, permutations: 20 },
  ]
  for (const analysis of analyses) {
    const { text } = await scriptOf(analysis, data)
    expect(text).toContain('PLANTED')
    expect(text.replace(/^#.*/gm, '').replace(STRING, '')).not.toContain('PLANTED')
  }
})

test.each([
  [mean, 'boot::boot(data, statistic, R = 50'],
  [{ ...linear, scheme: { type: 'holdout' } }, 'sample(n, 10)'],
  [{ ...linear, scheme: { type: 'k-fold', folds: 5 } }, 'sample(rep(1:5, ceiling(n / 5)), n)'],
])('with R’s generator, R draws the rows itself', async (analysis, call) => {
  const { text } = await scriptOf({ ...analysis, generator: 'r', seed: 42 })
  expect(text).toContain('set.seed(42,')
  expect(text).toContain(call)
})

test.each([
  [{ ...mean, intervals: ['percentile', 'studentized'] }, 'the studentized interval'],
  [{ ...linear, model: { type: 'linear', degree: [1, 2] }, nested: {} }, 'the nested cross-validation'],
])('names what it leaves out', async (analysis, part) => {
  const { text, notes } = await scriptOf(analysis)
  expect(notes).toEqual([`The R script does not recompute ${part}.`])
  expect(text).toContain(`# ${notes[0]}`)
})

test('refuses a model’s permutation test, and a script past the limit', async () => {
  const statistic = { type: 'prediction-error', response: 'y', model: { type: 'linear' } }
  await expect(scriptOf({ kind: 'permutation', statistic, permutations: 20 })).rejects.toThrow(
    /no R script for the perm/,
  )
  const many = (result) => ({ ...result, analysis: { ...result.analysis, scheme: { type: 'rows', replicates: 1e7 } } })
  await expect(scriptOf(mean, numbers, many)).rejects.toThrow(/past the limit of 100 MB. Use fewer replicates/)
})

test('a model with no translation is left out by name, or refused when it is alone', async () => {
  const { knn } = MODELS_IN_R
  delete MODELS_IN_R.knn
  onTestFinished(() => void (MODELS_IN_R.knn = knn))
  const { text, notes } = await scriptOf({ ...linear, model: [{ type: 'knn' }, linear.model] })
  expect(notes).toEqual(['The R script does not recompute the errors of “Nearest neighbours”.'])
  expect(text).toContain('labels <- c("Least squares")')
  expect(text).toMatch(/^reported\$error <- c\([\d.]+\)$/m)
  await expect(scriptOf({ ...linear, model: { type: 'knn' } })).rejects.toThrow(/no R script for “Nearest neighbours”/)
})

const data = scratchFiles()('x\n1\n2\n4\n8\n')

test('--r-script writes a script, and never over the data', async () => {
  writeFileSync(`${data}.json`, JSON.stringify(mean))
  const run = (path) => dispatch(['run', `${data}.json`, data, '--threads', '1', '--r-script', path])
  await run(`${data}.R`)
  expect(readFileSync(`${data}.R`, 'utf8')).toContain('data$x <- c(1, 2, 4, 8)')
  await expect(run(data)).rejects.toThrow(/ends in .R/)
})
