import type { Random } from '../../math/random'
import { unitCount, type Draw, type Sampling, type Scheme } from './scheme'
import { tallier } from './tally'

export const rowsScheme: Scheme = {
  family: 'rows',
  start(sampling) {
    const { rows, clusters, drawnByR } = sampling
    if (drawnByR) return replay(rows, drawnByR)
    const tally = tallyByStratum(sampling)
    if (!clusters) return (resample, random) => tally(random, resample.startCounts())
    const counts = new Uint8Array(unitCount(sampling))
    const runs = new Int32Array(2 * counts.length)
    return (resample, random) => {
      tally(random, counts)
      let size = 0
      for (let cluster = 0, at = 0; cluster < counts.length; cluster++) {
        size += counts[cluster] * (clusters[cluster + 1] - clusters[cluster])
        for (let left = counts[cluster]; left > 0; left--) {
          runs[at++] = clusters[cluster]
          runs[at++] = clusters[cluster + 1]
        }
      }
      resample.setRuns(runs, counts.length, size)
    }
  },
}

function tallyByStratum({ strata }: Sampling): (random: Random, counts: Uint8Array) => void {
  const talliers = Array.from(strata.subarray(1), (end, stratum) => tallier(strata[stratum], end - strata[stratum]))
  return (random, counts) => {
    for (const tally of talliers) tally(random, counts)
  }
}

function replay(rows: number, drawn: Int32Array): Draw {
  return (resample, _, replicate) => {
    const counts = resample.startCounts().fill(0)
    for (let at = replicate * rows, end = at + rows; at < end; at++) counts[drawn[at]]++
  }
}
