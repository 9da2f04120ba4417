import { readFileSync } from 'node:fs'
import Papa from 'papaparse'
import type { Plugin } from 'vite'
import { Random } from '../electron/engine/math/random.ts'
import { exampleIdSchema, EXAMPLES, type ExampleId } from '../shared/contracts/examples.ts'

type Row = Record<string, string | number | null>

function dataset(name: string): Row[] {
  return JSON.parse(readFileSync(`node_modules/vega-datasets/data/${name}.json`, 'utf8')) as Row[]
}

const ROWS: Record<ExampleId, () => Row[]> = {
  auto: () =>
    dataset('cars')
      .filter((car) => car.Miles_per_Gallon !== null && car.Horsepower !== null)
      .map((car) => ({
        mpg: car.Miles_per_Gallon,
        cylinders: car.Cylinders,
        displacement: car.Displacement,
        horsepower: car.Horsepower,
        weight: car.Weight_in_lbs,
        acceleration: car.Acceleration,
        year: Number(String(car.Year).slice(2, 4)),
        origin: car.Origin,
        name: car.Name,
      })),
  // Variances 1 and 1.25 with covariance 0.5, so the least risky weight of X is 0.75 / 1.25.
  portfolio() {
    const random = new Random(1)
    return Array.from({ length: 100 }, () => {
      const x = random.normal()
      return { X: x.toFixed(4), Y: (0.5 * x + random.normal()).toFixed(4) }
    })
  },
  penguins: () =>
    dataset('penguins').map((penguin) => ({
      species: penguin.Species,
      island: penguin.Island,
      bill_length_mm: penguin['Beak Length (mm)'],
      bill_depth_mm: penguin['Beak Depth (mm)'],
      flipper_length_mm: penguin['Flipper Length (mm)'],
      body_mass_g: penguin['Body Mass (g)'],
      sex: penguin.Sex === '.' ? null : penguin.Sex && String(penguin.Sex).toLowerCase(),
    })),
}

/** Writes the bundled examples beside the main process's code. */
export function examples(): Plugin {
  return {
    name: 'examples',
    generateBundle() {
      for (const id of exampleIdSchema.options) {
        const source = Papa.unparse(ROWS[id]())
        this.emitFile({ type: 'asset', fileName: `examples/${EXAMPLES[id].title}.csv`, source })
      }
    },
  }
}
