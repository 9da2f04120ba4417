import { runAnalysis } from '@engine/analyses/run-analysis'
import { runInline } from '@engine/analyses/runner'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { range, tableOf } from '../../support'

export const AWKWARD = ['=1+1', '<img src=x onerror=alert(1)>', '50% & more_$', 'a "b" `c` \'d\'', '[x]|{a|b}\\~^#--']

export const DATA = {
  x: range(30, (i) => (i === 4 ? null : (i * 7) % 30)),
  y: range(30, (i) => ((i * i) % 11) + i / 3),
  g: range(30, (i) => (i % 3 ? 'no' : 'yes')),
  site: range(30, (i) => `s${i % 6}`),
}

export function outcomeOf(analysis, data = DATA) {
  return runAnalysis(tableOf(data), parseAnalysis(analysis), { run: runInline })
}

export const predicting = (rest) => ({
  kind: 'prediction-error',
  response: 'y',
  predictors: ['x'],
  model: { type: 'linear' },
  ...rest,
})

export function reportTable(rows, titles = ['Name', 'Value']) {
  return { kind: 'table', id: 't', title: 'T', columns: titles.map((title) => ({ title })), rows }
}

/** The words of a page or drawing, as a reader sees them. */
export function textOf(markup) {
  const characters = { lt: '<', gt: '>', quot: '"', '#39': "'", amp: '&' }
  return markup.replace(/<[^>]*>/g, '').replace(/&(lt|gt|quot|#39|amp);/g, (_, name) => characters[name])
}
