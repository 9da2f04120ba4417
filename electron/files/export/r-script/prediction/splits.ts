import { rowsOf } from '@engine/schemes/prediction/row-set'
import type { Split } from '@engine/schemes/prediction/scheme'
import { Splits, type Draws } from '@engine/schemes/prediction/schemes'
import type { SchemeType } from '@shared/contracts/prediction/schemes'
import { rEntries, rRows } from '../r-text'
import { INDEX_BYTES, requireRoom, setSeed } from '../script'

/** Writes `repeats`: for each repeat, a list of its splits' `train` and `test` rows. */
type Writer = (repeats: Split[][], draws: Draws) => string

const trainingRows = (split: Split): Int32Array => rowsOf(split.train()).toSorted()
const drawnByR = (name: string, seed: number, times: number, call: string): string =>
  `${setSeed(seed)}\n${name} <- replicate(${times}, ${call}, simplify = FALSE)`

/** As `from:to` if they are one run. */
function listed(rows: Int32Array): Int32Array | string {
  return rows.length > 0 && rows.every((row, i) => row === rows[0] + i) ? rRows(rows) : rows.map((row) => row + 1)
}

const byFold: Writer = (repeats, { scheme, population, generator, seed }) => {
  const foldOfEachRow = (repeat: number): Int32Array => {
    const folds = new Int32Array(population.rows.length)
    repeats[repeat].forEach(({ test }, fold) => test.forEach((row) => (folds[row] = fold + 1)))
    return folds
  }
  const asCvGlm = `sample(rep(1:${repeats[0].length}, ceiling(n / ${repeats[0].length})), n)`
  const folds =
    scheme.type === 'leave-one-out' && !population.groups
      ? 'folds <- list(1:n)'
      : generator === 'r'
        ? `${drawnByR('folds', seed, repeats.length, asCvGlm)} # as boot::cv.glm does`
        : rEntries('folds', repeats.length, foldOfEachRow)
  return `${folds}
repeats <- lapply(folds, function(fold) {
  lapply(split(1:n, fold), function(test) list(train = setdiff(1:n, test), test = test))
})`
}

const byTrainingRows: Writer = (repeats, { generator, seed }) => {
  const splits = repeats.flat()
  const training =
    generator === 'r'
      ? drawnByR('training', seed, splits.length, `sample(n, ${splits[0].trainSize})`)
      : rEntries('training', splits.length, (i) => listed(trainingRows(splits[i])))
  return `${training}
repeats <- lapply(training, function(train) list(list(train = train, test = setdiff(1:n, train))))`
}

const inFull: Writer = ([splits]) => `${rEntries('training', splits.length, (i) => listed(trainingRows(splits[i])))}
${rEntries('tested', splits.length, (i) => listed(splits[i].test))}
repeats <- list(Map(list, train = training, test = tested))`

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
