import * as z from 'zod'

// All that the workbench knows of the lessons. The rest is loaded when one is opened.

export interface LessonEntry {
  title: string
  question: string
  topic: 'Cross-validation' | 'Bootstrap'
  /** The codes of the warnings that link to it. */
  warnings?: string[]
  /** How the ids of the charts that link to it begin. */
  charts?: string[]
}

const entries = {
  'training-error': {
    title: 'Training error misleads',
    question: 'Why not pick the model that fits the data best?',
    topic: 'Cross-validation',
    charts: ['fitted-curve'],
  },
  'one-split': {
    title: 'One split is noisy',
    question: 'Is it enough to hold out half of the rows, once?',
    topic: 'Cross-validation',
  },
  'k-fold': {
    title: 'K-fold, one fold at a time',
    question: 'How can every row both train the model and test it?',
    topic: 'Cross-validation',
    charts: ['splits'],
  },
  leverage: {
    title: 'Leave-one-out for free',
    question: 'Must we really refit the model once for every row?',
    topic: 'Cross-validation',
    warnings: ['leverage-one'],
    charts: ['residuals-against-leverage'],
  },
  'finding-truth': {
    title: 'Does cross-validation find the truth?',
    question: 'How close does cross-validation come to the true error?',
    topic: 'Cross-validation',
    charts: ['error-curve'],
  },
  'junk-predictors': {
    title: 'Junk predictors',
    question: 'What harm can one more predictor do?',
    topic: 'Cross-validation',
    warnings: ['too-many-predictors'],
  },
  'wrong-way': {
    title: 'The wrong way and the right way',
    question: 'Can pure noise pass cross-validation?',
    topic: 'Cross-validation',
    charts: ['selection'],
  },
  'one-resample': {
    title: 'One bootstrap sample',
    question: 'How can one sample stand in for many?',
    topic: 'Bootstrap',
    warnings: ['few-distinct-values'],
  },
  'two-worlds': {
    title: 'The real world and the bootstrap world',
    question: 'Do resamples vary as much as fresh samples would?',
    topic: 'Bootstrap',
    charts: ['histogram'],
  },
  coverage: {
    title: 'What 90% means',
    question: 'How often does a 90% interval catch the truth?',
    topic: 'Bootstrap',
    warnings: ['few-rows'],
    charts: ['intervals'],
  },
  blocks: {
    title: 'Time series need blocks',
    question: 'What goes wrong when each row resembles the last?',
    topic: 'Bootstrap',
    warnings: ['autocorrelated', 'few-blocks'],
  },
  flattery: {
    title: 'Why the bootstrap flatters a model',
    question: 'Can resamples also measure prediction error?',
    topic: 'Bootstrap',
    warnings: ['duplicate-rows'],
  },
} satisfies Record<string, LessonEntry>

export type LessonId = keyof typeof entries
export const CATALOGUE: Record<LessonId, LessonEntry> = entries
/** In the order of a course. */
export const LESSON_IDS = Object.keys(CATALOGUE) as LessonId[]
export const lessonIdSchema = z.enum(LESSON_IDS)

declare module 'zod' {
  interface GlobalMeta {
    /** The lesson that this setting's "Why?" link opens. */
    lesson?: LessonId
  }
}

export function lessonForWarning(code: string): LessonId | undefined {
  return LESSON_IDS.find((id) => CATALOGUE[id].warnings?.includes(code))
}

export function lessonForChart(chart: string): LessonId | undefined {
  return LESSON_IDS.find((id) => CATALOGUE[id].charts?.some((start) => chart.startsWith(start)))
}
