import { grouped, quoted } from '../../contracts/wording'
import { formatFixed } from '../format'
import type { ReportTable } from '../report'
import { total } from '../total'

export function confusionTable(confusion: number[][], classes: string[]): ReportTable {
  return {
    kind: 'table',
    id: 'confusion',
    title: 'Confusion matrix',
    columns: [
      { title: 'Actual' },
      ...[...classes.map((name) => `Predicted ${name}`), 'Total'].map((title) => ({ title, format: grouped })),
    ],
    rows: confusion.map((counts, c) => [classes[c], ...counts, total(counts)]),
  }
}

export function ratesTable(confusion: number[][], classes: string[]): ReportTable {
  const rows = total(confusion.map(total))
  const share = (part: number, whole: number): number | null => (whole ? part / whole : null)
  const rates = confusion.map((counts, c) => {
    const [right, actual, called] = [counts[c], total(counts), total(confusion.map((other) => other[c]))]
    const rightlyNot = rows - actual - called + right
    return [
      classes[c],
      share(right, actual),
      share(rightlyNot, rows - actual),
      share(right, called),
      share(rightlyNot, rows - called),
    ]
  })
  const titles = ['Sensitivity', 'Specificity', 'Positive predictive value', 'Negative predictive value']
  return {
    kind: 'table',
    id: 'rates',
    title: 'Sensitivity and specificity',
    columns: [
      { title: 'Class' },
      ...titles.map((title) => ({ title, format: (rate: number) => formatFixed(rate, 3) })),
    ],
    rows: classes.length === 2 ? rates.slice(1) : rates,
    caption:
      classes.length === 2
        ? `Sensitivity is the share of ${quoted(classes[1])} rows found; specificity is the share of the others cleared.`
        : 'Each class against all the others.',
  }
}
