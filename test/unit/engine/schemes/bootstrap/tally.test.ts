import { Random } from '@engine/math/random'
import { tallier } from '@engine/schemes/bootstrap/tally'
import { expect, it } from 'vitest'

it.each([7, 201, 1003])('gives multinomial counts for %d rows', (size) => {
  const draws = Math.round(4e6 / size)
  const tally = tallier(3, size)
  const counts = new Uint8Array(size + 5)
  const [byCount, byRow] = [new Float64Array(30), new Float64Array(size)]
  let [neighbours, wrongTotals] = [0, 0]
  for (let draw = 0; draw < draws; draw++) {
    tally(new Random(1, draw), counts)
    wrongTotals += Number(counts.reduce((a, b) => a + b) !== size)
    for (let row = 0; row < size; row++) {
      byCount[counts[3 + row]]++
      byRow[row] += counts[3 + row]
      neighbours += counts[3 + row] * counts[3 + ((row + 1) % size)]
    }
  }
  expect(wrongTotals).toBe(0)
  for (let count = 0, expected = draws * size * (1 - 1 / size) ** size; count <= 7; count++) {
    expect(Math.abs(byCount[count] - expected)).toBeLessThan(4 * Math.sqrt(expected))
    expected *= (size - count) / (count + 1) / (size - 1)
  }
  const chiSquare = byRow.reduce((total, seen) => total + (seen - draws) ** 2 / draws, 0)
  expect(Math.abs(chiSquare - size + 1)).toBeLessThan(4 * Math.sqrt(2 * size))
  expect(Math.abs(neighbours / draws / size - (1 - 1 / size))).toBeLessThan(0.002)
})
