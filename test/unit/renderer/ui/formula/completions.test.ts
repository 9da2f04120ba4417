import { expect, test } from 'vitest'
import { parseFormula } from '@engine/expressions/parse'
import { SUMMARY_FUNCTIONS } from '@shared/contracts/formula-language'
import { completionsFor, placeOf } from '../../../../../renderer/ui/formula/completions'

const columns = ['mass', 'Body mass', 'beak'].map((name) => ({ name, type: 'number' }))
const completed = (text) =>
  completionsFor(text, columns, SUMMARY_FUNCTIONS).map(({ from, insert }) => text.slice(0, from) + insert)

test.each([
  ['1 + ma', ['1 + mass', '1 + max(']],
  ['sd(bo', ['sd(`Body mass`']],
  ['sd(`Body m', ['sd(`Body mass`']],
  ['sd(`Body mass`) / sd(be', ['sd(`Body mass`) / sd(beak']],
  ['sd(beak', []],
  ['mean(g == "ma', []],
  ['sd(mass) ', []],
])('completes %s', (text, expected) => expect(completed(text)).toEqual(expected))

test('finds the place that the parser points at', () => {
  expect(() => parseFormula('1 + * 2')).toThrow(expect.toSatisfy(({ message }) => placeOf(message) === 4))
})
