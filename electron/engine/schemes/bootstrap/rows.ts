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
    const runs = new Int32Array(2 * counts.length + 4)
    return (resample, random) => {
      tally(random, counts)
      resample.setRuns(runs, counts.length, listRuns(counts, clusters, runs))
    }
  },
}

/** Lists each cluster as often as it was drawn, and returns how many rows that makes. */
function listRuns(counts: Uint8Array, clusters: Int32Array, runs: Int32Array): number {
  let size = 0
  for (let cluster = 0, at = 0; cluster < counts.length; cluster++) {
    const count = counts[cluster]
    const from = clusters[cluster]
    const to = clusters[cluster + 1]
    // Two copies whatever the count, which cannot be predicted. The next cluster overwrites those not wanted.
    for (let copy = 0; copy < 2 || copy < count; copy++) {
      runs[at + 2 * copy] = from
      runs[at + 2 * copy + 1] = to
    }
    at += 2 * count
    size += count * (to - from)
  }
  return size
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
