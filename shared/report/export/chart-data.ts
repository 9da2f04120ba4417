import { PRINT_CHARTS } from '../charts/theme'
import type { Cell, Chart, ReportTable } from '../report'
import { partsOf, type AxisPart, type SeriesPart, type Value } from './option-parts'

/** A position on one axis: a value, a span, or both. */
type Position = Partial<Record<(typeof ROLES)[number], Cell>>
interface Mark {
  x: Position
  y: Position
}

const ROLES = ['value', 'low', 'high'] as const
const SIDES = ['x', 'y'] as const

/** What a chart draws, with a row for each mark. A series that encodes several numbers gives low, high, then value. */
export function chartData(chart: Chart): ReportTable {
  const parts = partsOf(chart.option(PRINT_CHARTS))
  // The legend leads with what matters most, while the series are in the order of painting.
  const rank = ({ name = '' }: SeriesPart): number =>
    parts.legend.includes(name) ? parts.legend.indexOf(name) : parts.legend.length
  const drawn = parts.series
    .filter((series) => !isAnnotation(series))
    .toSorted((a, b) => rank(a) - rank(b))
    .map((series) => ({ name: series.name ?? '', marks: marksOf(series, parts) }))
  const names = seriesNames(drawn.map(({ name }) => name))
  const marks = drawn.flatMap(({ marks }, s) => marks.map((mark) => ({ ...mark, series: names[s] })))
  const fields = SIDES.flatMap((side) => ROLES.map((role) => ({ side, role })))
    .filter(({ side, role }) => marks.some((mark) => mark[side][role] !== undefined))
    .sort((a, b) => Number(isNamed(parts[b.side])) - Number(isNamed(parts[a.side])))
  const titleOf = ({ side, role }: (typeof fields)[number]): string =>
    `${parts[side].name || (isNamed(parts[side]) ? 'Name' : side)}${role === 'value' ? '' : ` (${role})`}`
  const skipped = drawn.length > 1 ? 0 : 1
  return {
    kind: 'table',
    id: `${chart.id}-data`,
    title: chart.title,
    caption: chart.caption,
    columns: ['Series', ...fields.map(titleOf)].slice(skipped).map((title) => ({ title })),
    rows: marks.map((mark) =>
      [mark.series, ...fields.map(({ side, role }) => mark[side][role] ?? null)].slice(skipped),
    ),
  }
}

const isAnnotation = ({ name, label }: SeriesPart): boolean => !name && label?.show === true
const isNamed = ({ type }: AxisPart): boolean => type === 'category'

/** Series that share a name are numbered. */
function seriesNames(given: string[]): string[] {
  const names = given.map((name) => name || 'Reference')
  return names.map((name, s) => {
    const before = names.slice(0, s).filter((other) => other === name).length
    return before || names.lastIndexOf(name) > s ? `${name} ${before + 1}` : name
  })
}

function marksOf({ type, data = [], encode, markLine }: SeriesPart, axes: Record<'x' | 'y', AxisPart>): Mark[] {
  const points = data.map((item, index) => {
    const value = item !== null && typeof item === 'object' && 'value' in item ? item.value : item
    const values = Array.isArray(value) ? value : isNamed(axes.y) ? [value, index] : [index, value]
    return { x: positionOf(values, encode?.x ?? 0, axes.x), y: positionOf(values, encode?.y ?? 1, axes.y) }
  })
  const present = points.filter(({ x, y }) => x.value !== null && y.value !== null)
  const rules = (markLine?.data ?? []).map(({ xAxis, yAxis }) => ({ x: { value: xAxis }, y: { value: yAxis } }))
  const [feet, heads] = [axes.y.min, axes.y.max].map((end) => present.filter(({ y }) => y.value === end))
  // A line from the floor to the ceiling marks a place on the x axis, and its height means nothing.
  const isUpright =
    type === 'line' && 2 * feet.length === present.length && feet.every(({ x }, i) => x.value === heads.at(i)?.x.value)
  return [...(isUpright ? feet.map(({ x }) => ({ x, y: {} })) : present), ...rules]
}

function positionOf(values: Value[], dimensions: number | number[], axis: AxisPart): Position {
  const cells = [dimensions].flat().map((dimension): Cell => {
    const value = values[dimension] ?? null
    if (typeof value !== 'number') return isNamed(axis) ? value : null
    return isNamed(axis) ? (axis.data?.[value] ?? null) : Number.isFinite(value) ? value : null
  })
  return cells.length === 1 ? { value: cells[0] } : { low: cells[0], high: cells[1], value: cells.at(2) }
}
