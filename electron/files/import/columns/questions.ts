import type { ImportOptions } from '@shared/contracts/import'
import type { Warning } from '@shared/contracts/warning'
import { quoted, quotedList } from '@shared/contracts/wording'
import { fix } from '../notes'
import { Form, type DecimalMark } from '../values/numbers'
import { namesOf, type FinishedColumn } from './finish-column'

const ORDER_WORDS = { dmy: 'day first', mdy: 'month first', ymd: 'year first' }

/** What was truly ambiguous: each warning says what was assumed, and its fixes offer the answers. */
export function questions(columns: FinishedColumn[], options: ImportOptions): Warning[] {
  const where = (test: (column: FinishedColumn) => unknown, ask: (found: FinishedColumn[]) => Warning): Warning[] => {
    const found = columns.filter(test)
    return found.length ? [ask(found)] : []
  }
  return [
    ...(['point', 'comma'] as const).flatMap((mark) =>
      (['decimal', 'grouping'] as const).flatMap((doubt) =>
        where(
          ({ reading }) => reading.doubt === doubt && reading.decimal === mark,
          (found) => decimalQuestion(found, mark, options),
        ),
      ),
    ),
    ...(['dmy', 'mdy'] as const).flatMap((order) =>
      where(({ reading }) => reading.doubt === 'dateOrder' && reading.dateOrder === order, dateQuestion),
    ),
    ...(['level', 'missing'] as const).flatMap((meaning) =>
      where(({ categories }) => categories?.doubtfulNa === meaning, naQuestion),
    ),
    ...where(({ categories }) => categories?.keptApart.length, caseQuestion),
  ]
}

function decimalQuestion(found: FinishedColumn[], assumed: DecimalMark, options: ImportOptions): Warning {
  const [{ reader, reading }] = found
  const [own, other] = assumed === 'point' ? (['eitherComma', 'comma'] as const) : (['eitherPoint', 'point'] as const)
  const shown = reader.evidence.forms[Form[own]] > 0 ? other : assumed
  const example = shown === 'point' ? '1.234' : '1,234'
  const taken =
    shown === assumed ? `a decimal ${shown}, so it is a little over 1` : 'a thousands separator, so it is 1234'
  const answer = (mark: DecimalMark): ImportOptions =>
    reading.doubt === 'decimal'
      ? { decimal: mark }
      : { decimals: { ...options.decimals, ...Object.fromEntries(found.map(({ column }) => [column.name, mark])) } }
  return {
    code: 'ambiguous-decimal',
    message: `Numbers like ${example} in ${namesOf(found)} are ambiguous: the ${shown} could be a decimal mark or separate thousands. It was read as ${taken}.`,
    fixes: [other, assumed].map((mark) =>
      fix(mark === shown ? `The ${shown} is a decimal mark` : `The ${shown} separates thousands`, answer(mark)),
    ),
  }
}

function dateQuestion(found: FinishedColumn[]): Warning {
  const { dateOrder } = found[0].reading
  const orders = ([dateOrder === 'dmy' ? 'mdy' : 'dmy', 'ymd', dateOrder] as const).filter((order) =>
    found.some(({ reader: { evidence } }) => evidence.datesBy[order] === evidence.dates),
  )
  return {
    code: 'ambiguous-dates',
    message: `The dates in ${namesOf(found)} are ambiguous: the day or the month could come first. They were read ${ORDER_WORDS[dateOrder]}, so 02/01/2024 is ${dateOrder === 'dmy' ? '2 January' : '1 February'}.`,
    fixes: orders.map((order) => fix(`Read ${ORDER_WORDS[order]}`, { dateOrder: order })),
  }
}

function naQuestion(found: FinishedColumn[]): Warning {
  const [{ column, categories }] = found
  const others = quotedList(column.levels.filter((level) => level !== 'NA').slice(0, 2))
  const kept = categories?.doubtfulNa === 'level'
  const fixes = [fix('NA is a category', { naText: 'level' }), fix('NA is missing', { naText: 'missing' })]
  return {
    code: 'ambiguous-na',
    message: `${quoted('NA')} in ${namesOf(found)} is ambiguous: it could mean missing, or be a code like ${others}. It was ${kept ? 'kept as a category' : 'read as missing'}.`,
    fixes: kept ? fixes.reverse() : fixes,
  }
}

function caseQuestion(found: FinishedColumn[]): Warning {
  return {
    code: 'ambiguous-case',
    message: `Some categories of ${namesOf(found)} differ only in letter case or punctuation, such as ${quotedList(found[0].categories?.keptApart[0] ?? [])}. They were kept apart, since the difference can matter.`,
    fixes: [fix('Merge them', { letterCase: 'merge' }), fix('Keep them apart', { letterCase: 'keep' })],
  }
}
