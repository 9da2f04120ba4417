import { modelFor } from '@engine/models/models'
import { describeModel, modelSchema } from '@shared/contracts/prediction/models'
import { expect, test } from 'vitest'

test.each(modelSchema.options.map(({ shape }) => shape.type.value))('the engine sweeps what %s declares', (type) => {
  const spec = modelSchema.parse({ type })
  const { parameter } = modelFor(spec)
  const declared = describeModel(spec).fields.filter(({ control }) => control === 'sweep')
  expect(declared.map(({ title }) => title)).toEqual(parameter ? [parameter.title] : [])
  if (!parameter) return
  expect(parameter.given(modelSchema.parse({ type, [parameter.name]: [2, 3] }))).toEqual([2, 3])
  expect(parameter.given(spec) ?? parameter.defaults).toBeDefined()
})
