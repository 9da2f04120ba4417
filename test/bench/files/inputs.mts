import { Random } from '@engine/math/random'

const random = new Random(1)
const choice = (texts) => texts[Math.floor(random.uniform() * texts.length)]
const time = () => new Date(1.6e12 + Math.floor(random.uniform() * 1e8) * 1000).toISOString()
const money = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 })

const short = () => random.normal().toFixed(6)
const long = () => String(random.normal())
const gappy = () => (random.uniform() < 0.05 ? 'NA' : short())
const level = () => choice(['"control"', '"low dose"', '"high dose"', '"withdrawn, early"'])
const day = () => time().slice(0, 10)
const timestamp = () => time().slice(0, 19).replace('T', ' ')
const amount = () => `"${money.format(random.uniform() * 1e6)}"`
const price = () => amount().replace('"', '"$$')
const name = () => `id-${random.uniform().toString(36).slice(2, 12)}`

/** Rows, columns, and the kinds of cell that the columns take in turn. */
export const INPUTS = {
  small: [400, 10, [short, gappy, level, day, short]],
  numbers: [200_000, 20, [short]],
  '17 digits': [100_000, 20, [long]],
  mixed: [200_000, 20, [short, gappy, level, day, short]],
  grouped: [200_000, 5, [amount]],
  currency: [200_000, 5, [price]],
  timestamps: [200_000, 5, [timestamp]],
  'distinct text': [200_000, 5, [short, name]],
  wide: [100, 50_000, [short]],
  sheet: [20_000, 10, [short, gappy, level, day, long]],
}

/** The tables with levels have Windows line ends. */
export function csvOf([rows, columns, kinds]) {
  const line = (cell) => Array.from({ length: columns }, (_, column) => cell(column)).join()
  const lines = Array.from({ length: rows }, () => line((column) => kinds[column % kinds.length]()))
  return [line((column) => `x${column + 1}`), ...lines, ''].join(kinds.includes(level) ? '\r\n' : '\n')
}
