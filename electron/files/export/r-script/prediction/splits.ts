import { rowsOf } from '@engine/schemes/prediction/row-set'
import type { Split } from '@engine/schemes/prediction/scheme'
import { Splits, type Draws } from '@engine/schemes/prediction/schemes'
import type { SchemeType } from '@shared/contracts/prediction/schemes'
import { rList, rNumbers, rRows } from '../r-text'
import { INDEX_BYTES, requireRoom, setSeed } from '../script'

/** Writes `repeats`: for each repeat, a list of its splits' `train` and `test` rows. */
type Writer = (repeats: Split[][], draws: Draws) => string

const trainingRows = (split: Split): string => rRows(rowsOf(split.train()).toSorted())
const drawnByR = (seed: number, times: number, call: string): string =>
  `{\n  ${setSeed(seed)}\n  replicate(${times}, ${call}, simplify = FALSE)\n}`

const byFold: Writer = (repeats, { scheme, population, generator, seed }) => {
  const foldOfEachRow = (splits: Split[]): string => {
    const folds = new Int32Array(population.rows.length)
    splits.forEach(({ test }, fold) => test.forEach((row) => (folds[row] = fold + 1)))
    return rNumbers(folds)
  }
  const { length } = repeats[0]
  const folds =
    scheme.type === 'leave-one-out' && !population.groups
      ? 'list(1:n)'
      : generator === 'r'
        ? `${drawnByR(seed, repeats.length, `sample(rep(1:${length}, ceiling(n / ${length})), n)`)} # as boot::cv.glm does`
        : rList(repeats.map(foldOfEachRow))
  return `folds <- ${folds}
repeats <- lapply(folds, function(fold) {
  lapply(split(1:n, fold), function(test) list(train = setdiff(1:n, test), test = test))
})`
}

const byTrainingRows: Writer = (repeats, { generator, seed }) => {
  const splits = repeats.flat()
  const training =
    generator === 'r'
      ? drawnByR(seed, splits.length, `sample(n, ${splits[0].trainSize})`)
      : rList(splits.map(trainingRows))
  return `training <- ${training}
repeats <- lapply(training, function(train) list(list(train = train, test = setdiff(1:n, train))))`
}

const inFull: Writer = ([splits]) =>
  `repeats <- list(${rList(splits.map((split) => `list(train = ${trainingRows(split)}, test = ${rRows(split.test)})`))})`

const WRITERS: Record<SchemeType, Writer> = {
  'k-fold': byFold,
  'leave-one-out': byFold,
  column: byFold,
  holdout: byTrainingRows,
  bootstrap: byTrainingRows,
  'rolling-origin': inFull,
}

export function splitsInR(draws: Draws): string {
  const splits = new Splits(draws)
  const { repeats, splitsPerRepeat } = splits.splitter
  const write = WRITERS[draws.scheme.type]
  const lists = write === inFull ? splits.count : repeats
  requireRoom(lists * draws.population.rows.length * INDEX_BYTES, 'Use fewer repeats or splits.')
  const splitsOf = (_: unknown, repeat: number): Split[] =>
    Array.from({ length: splitsPerRepeat }, (_, i) => splits.at(repeat * splitsPerRepeat + i))
  return write(Array.from({ length: repeats }, splitsOf), draws)
}
