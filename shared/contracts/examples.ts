import * as z from 'zod'

export const exampleIdSchema = z.enum(['auto', 'portfolio', 'penguins'])
export type ExampleId = z.infer<typeof exampleIdSchema>

export interface Example {
  /** Also the name of its CSV file, which the build makes. */
  title: string
  question: string
  /** What it shows, in a few words. */
  topic: string
  credit: string
  /** The analysis that it opens with. */
  analysis: { kind: string } & Record<string, unknown>
}

export const EXAMPLES: Record<ExampleId, Example> = {
  auto: {
    title: 'Auto',
    question: 'How curved is the link between horsepower and fuel economy?',
    topic: 'Cross-validation',
    credit: '392 cars from StatLib (Ramos and Donoho, 1983), through vega-datasets.',
    analysis: {
      kind: 'prediction-error',
      response: 'mpg',
      predictors: ['horsepower'],
      model: { type: 'linear', degree: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] },
      independentRows: true,
    },
  },
  portfolio: {
    title: 'Portfolio',
    question: 'How sure is the least risky split between two assets?',
    topic: 'Bootstrap',
    credit: '100 simulated returns. The true weight of X is 0.6.',
    analysis: { kind: 'bootstrap', statistic: { type: 'min-variance-weight', x: 'X', y: 'Y' } },
  },
  penguins: {
    title: 'Penguins',
    question: 'Which classifier best tells three species apart by their bills?',
    topic: 'Comparing models',
    credit: '344 penguins from Palmer Station LTER (Gorman, Williams and Fraser, 2014), CC0.',
    analysis: {
      kind: 'prediction-error',
      response: 'species',
      predictors: ['bill_length_mm', 'bill_depth_mm'],
      model: [{ type: 'knn' }, { type: 'lda' }],
    },
  },
}
