import { modelFor } from '@engine/models/models'
import { describeModel, modelSchema } from '@shared/contracts/prediction/models'
import { expect, test } from 'vitest'

test.each(modelSchema.options.map(({ shape }) => shape.type.value))('the engine sweeps what %s declares', (type) => {
  const spec = modelSchema.parse({ type })
  const { parameter } = modelFor(spec)
  const declared = describeModel(spec).fields.filter(({ control }) => control === 'sweep')
  expect(declared).toHaveLength(parameter ? 1 : 0)
  if (parameter) expect(declared[0].value ?? parameter.defaults).toBeDefined()
})
