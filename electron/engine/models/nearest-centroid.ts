import { dot } from '../math/matrix'
import { columnMeans } from '../math/moments'
import { Scaling } from '../preprocessing/standardise'
import { asPredictions } from './class-scores'
import { linearScores } from './linear-fit'
import { leftOutNotes, type Model } from './model'

export const nearestCentroid: Model = {
  fit(training) {
    const design = training.design()
    const x = training.predictors(design)
    const scaling = Scaling.of(x)
    const y = training.response()
    // The nearest centroid m has the largest x·m − m·m / 2.
    const closeness = training.classes.map((_, c) => {
      const centroid = columnMeans(
        x,
        y.map((actual) => Number(actual === c)),
      ).map((mean, j) => (mean - scaling.means[j]) * scaling.factors[j])
      return scaling.restore({ intercept: y.includes(c) ? -dot(centroid, centroid) / 2 : -Infinity, slopes: centroid })
    })
    return {
      predict(cases) {
        const scores = linearScores(design, closeness, cases)
        const { length } = cases.rows
        const out = new Float64Array(length * scores.length)
        for (let i = 0; i < length; i++) {
          const nearest = scores.reduce((best, score, c) => (score[i] > scores[best][i] + 1e-12 ? c : best), 0)
          out[i * scores.length + nearest] = 1
        }
        return [asPredictions(out, scores.length)]
      },
      notes: leftOutNotes(design, scaling.varying(), Infinity),
    }
  },
}
