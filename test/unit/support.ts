import { Random } from '@engine/math/random'
import { sortLevels } from '@engine/table/levels'
import { expect } from 'vitest'

/** Numbers, text or dates, with null where a value is missing. */
export function tableOf(data) {
  const columns = Object.entries(data).map(([name, cells]) => {
    const present = Array.from(cells).filter((cell) => cell !== null)
    const type = typeof present[0] === 'string' ? 'category' : present[0] instanceof Date ? 'date' : 'number'
    const levels = type === 'category' ? sortLevels([...new Set(present)]) : []
    const code = (cell) => (cell === null ? NaN : type === 'category' ? levels.indexOf(cell) : Number(cell))
    return { name, type, levels, values: Float64Array.from(cells, code) }
  })
  return { rows: columns[0].values.length, columns }
}

export const range = (length, valueAt = (i) => i) => Array.from({ length }, (_, i) => valueAt(i))
export const average = (values) => values.reduce((total, value) => total + value, 0) / values.length
export const codesOf = ({ warnings }) => warnings.map(({ code }) => code)
export const warningOf = ({ warnings }, wanted) => warnings.find(({ code }) => code === wanted)

export function expectNear(actual, expected, relative) {
  const [got, wanted] = [[actual].flat(), [expected].flat()]
  expect(got).toHaveLength(wanted.length)
  wanted.forEach((value, i) => expect(Math.abs(got[i] / value - 1), `${got} against ${wanted}`).toBeLessThan(relative))
}

export function normals(length, seed) {
  const random = new Random(seed)
  return range(length, () => random.normal())
}

/** An AR(1) series from Park and Miller's generator, which any oracle can rebuild. */
export function autoregressive(length, phi) {
  let [state, value] = [1, 0]
  return range(length, () => (value = phi * value + (state = (state * 16807) % 2147483647) / 2147483647 - 0.5))
}
