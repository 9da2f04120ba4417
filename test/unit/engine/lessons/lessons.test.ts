import { LESSON_IDS } from '@shared/contracts/lessons/catalogue'
import { expect, test } from 'vitest'
import { inWorkbench, numbersOf } from './helpers'

test.each(LESSON_IDS)('%s follows its seed, and opens in the workbench with no warning', async (id) => {
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => numbersOf(id, {}, { seed, steps: 1 })))
  expect(again).toEqual(first)
  expect(other).not.toEqual(first)
  expect((await inWorkbench(id)).warnings).toEqual([])
})
