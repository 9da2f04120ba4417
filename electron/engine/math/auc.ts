/** Scores sorted upwards, each with its row's class: 1 for positive, else 0. */
export interface Ranking {
  scores: Float64Array
  classes: ArrayLike<number>
}

/** Sorts each class apart and merges them, which is much quicker than sorting pairs. */
export function rankByScore(scores: Float64Array, classes: Float64Array): Ranking {
  const parted = new Float64Array(scores.length)
  let [low, high] = [0, scores.length]
  for (let i = 0; i < scores.length; i++) parted[classes[i] ? --high : low++] = scores[i]
  const [negatives, positives] = [parted.subarray(0, low).sort(), parted.subarray(low).sort()]
  const ranking = { scores: new Float64Array(scores.length), classes: new Uint8Array(scores.length) }
  for (let at = 0, n = 0, p = 0; at < scores.length; at++) {
    const positive = n === negatives.length || (p < positives.length && positives[p] < negatives[n])
    ranking.scores[at] = positive ? positives[p++] : negatives[n++]
    ranking.classes[at] = Number(positive)
  }
  return ranking
}

/** The chance that a positive row outscores a negative one, ties as half, with DeLong's variance. NaN for one class. */
export function aucOf({ scores, classes }: Ranking, weights?: ArrayLike<number>): { auc: number; variance: number } {
  let [negatives, positives, wins, positiveSquares, negativeSquares] = [0, 0, 0, 0, 0]
  for (let at = 0; at < scores.length;) {
    let tied = 0
    let tiedPositives = 0
    const score = scores[at]
    do {
      const weight = weights ? weights[at] : 1
      tied += weight
      tiedPositives += weight * classes[at]
    } while (scores[++at] === score)
    const tiedNegatives = tied - tiedPositives
    const negativesBelow = negatives + tiedNegatives / 2
    const positivesBelow = positives + tiedPositives / 2
    wins += tiedPositives * negativesBelow
    positiveSquares += tiedPositives * negativesBelow * negativesBelow
    negativeSquares += tiedNegatives * positivesBelow * positivesBelow
    negatives += tiedNegatives
    positives += tiedPositives
  }
  const auc = wins / (positives * negatives)
  const amongPositives = (positiveSquares / negatives ** 2 - positives * auc ** 2) / (positives - 1)
  const amongNegatives = (negativeSquares / positives ** 2 - negatives * (1 - auc) ** 2) / (negatives - 1)
  const variance = Math.max(0, amongPositives / positives + amongNegatives / negatives)
  return { auc, variance: positives > 1 && negatives > 1 ? variance : NaN }
}
