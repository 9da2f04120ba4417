// Runs each kind of exported script in R, and compares what R computes with the engine's result.
// RSCRIPT=/path/to/Rscript npx vitest run -c test/studies/vitest.config.mts r-script
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runAnalysis } from '@engine/analyses/run-analysis'
import { runInline } from '@engine/analyses/runner'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { rScriptOf } from '../../electron/files/export/r-script/r-script'
import { SCENARIOS, table } from './r-script-scenarios'

const folder = mkdtempSync(join(tmpdir(), 'r-script-'))
/** Those that R fits by a search, which stops at its own tolerance. */
const ITERATIVE = /lasso|ridge|spline|logistic/

function rowsOf(result) {
  if (result.kind === 'permutation') return [{ statistic: result.name, value: result.value, p: result.pValue }]
  if (result.candidates) return result.candidates.map(({ label, error, se }) => ({ candidate: label, error, se }))
  return result.estimates.map(({ name, value, bias, se, valid, intervals }) => {
    const ends = Object.entries(intervals)
      .filter(
        ([interval]) =>
          interval !== 'studentized' && (interval !== 'bca' || !result.analysis.scheme.type.match(/block|stationary/)),
      )
      .flatMap(([interval, pair]) => ['low', 'high'].map((end, side) => [`${interval}_${end}`, pair?.[side] ?? null]))
    return { estimate: name, value, bias, se, valid, ...Object.fromEntries(ends) }
  })
}

test.each(SCENARIOS.map((analysis, index) => [index, JSON.stringify(analysis)]))('%i %s', async (index, json) => {
  const { result } = await runAnalysis(table, parseAnalysis(JSON.parse(json)), { run: runInline })
  const [script, output] = ['R', 'csv'].map((extension) => join(folder, `${index}.${extension}`))
  const save = `write.csv(result, ${JSON.stringify(output)}, row.names = FALSE)`
  writeFileSync(script, rScriptOf(table, result).text + save)
  const printed = execFileSync(process.env.RSCRIPT ?? 'Rscript', [script], {
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  })

  const { data } = Papa.parse(readFileSync(output, 'utf8'), { header: true, skipEmptyLines: true, delimiter: ',' })
  const expected = rowsOf(result)
  const tolerance = ITERATIVE.test(json) ? 1e-4 : 1e-7
  expect(data).toHaveLength(expected.length)
  expected.forEach((row, i) => {
    for (const [key, value] of Object.entries(row)) {
      const message = `${script}, row ${i + 1}, ${key}: ${data[i][key]} against ${value}`
      if (typeof value === 'number')
        expect(Math.abs(data[i][key] - value), message).toBeLessThan(tolerance * (Math.abs(value) + 0.01))
      else expect(data[i][key], message).toBe(value ?? 'NA')
    }
  })
  expect(printed).toContain('R agrees with Bootfold.')
})
