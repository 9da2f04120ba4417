const MOST_BISECTIONS = 12

/** A query's k nearest points, with all that tie with the kth. They are in order, nearest first, once `settle` is called. */
export class Neighbours {
  length = 0
  points: Int32Array
  /** A point that is further away is not among them. */
  limit = Infinity
  /** Squared distances less a constant, or the distances themselves once they are measured again. */
  private distances: Float64Array
  /** Distances closer than this differ only by rounding. */
  private tolerance = 0
  private pruneAt = 0

  constructor(private readonly k: number) {
    this.distances = new Float64Array(4 * k + 256)
    this.points = new Int32Array(4 * k + 256)
  }

  reset(tolerance: number): void {
    this.length = 0
    this.limit = Infinity
    this.tolerance = tolerance
    this.pruneAt = this.k
  }

  add(point: number, distance: number): void {
    if (this.length === this.points.length) this.grow()
    this.distances[this.length] = distance
    this.points[this.length++] = point
  }

  /** Lowers the limit once enough points have been added, which is much quicker than keeping them in order. */
  prune(): void {
    if (this.length < this.pruneAt) return
    this.limit = Math.min(this.limit, roughKth(this.distances, this.length, this.k) + this.tolerance)
    this.length = keepWithin(this.distances, this.points, this.length, this.limit)
    this.pruneAt = this.length + (this.length >> 1) + 4
  }

  settle(): void {
    const { distances, points, k } = this
    if (this.length > 1.25 * k + 4) {
      this.pruneAt = 0
      this.prune()
    }
    sortNearly(distances, points, this.length, this.tolerance / 4)
    this.limit = distances[k - 1] + this.tolerance
    while (distances[this.length - 1] > this.limit) this.length--
  }

  /** How many neighbours the k nearest come to, with all that tie with the kth. */
  countWithTies(k: number): number {
    const limit = this.distances[k - 1] + this.tolerance
    let count = k
    while (count < this.length && this.distances[count] <= limit) count++
    return count
  }

  /** The scan cannot tell very near points apart, as when an outlier sets the scale, so ties are measured again. */
  recheckTies(tolerance: number, distanceTo: (point: number) => number): void {
    const { distances, points, length } = this
    let at = 1
    while (at < length && distances[at] - distances[at - 1] > this.tolerance) at++
    if (at >= length) return
    this.reset(tolerance)
    for (let i = 0; i < length; i++) this.add(points[i], distanceTo(points[i]))
    this.settle()
  }

  private grow(): void {
    const { distances, points, length } = this
    this.distances = new Float64Array(2 * length)
    this.points = new Int32Array(2 * length)
    this.distances.set(distances)
    this.points.set(points)
  }
}

/** A value with at least k of the first `length` at or below it, and usually few more. */
function roughKth(values: Float64Array, length: number, k: number): number {
  let low = values[0]
  let high = low
  for (let i = 1; i < length; i++) {
    if (values[i] < low) low = values[i]
    if (values[i] > high) high = values[i]
  }
  for (let step = 0, within = length; step < MOST_BISECTIONS && within > 1.15 * k + 1 && low < high; step++) {
    const middle = (low + high) / 2
    let count = 0
    for (let i = 0; i < length; i++) count += +(values[i] <= middle)
    if (count < k) low = middle
    else {
      high = middle
      within = count
    }
  }
  return high
}

function keepWithin(distances: Float64Array, points: Int32Array, length: number, limit: number): number {
  let kept = 0
  for (let i = 0; i < length; i++) {
    const distance = (distances[kept] = distances[i])
    points[kept] = points[i]
    kept += +(distance <= limit)
  }
  return kept
}

/** An insertion sort that leaves distances within `slack` as they are, so that many ties cost nothing. */
function sortNearly(distances: Float64Array, points: Int32Array, length: number, slack: number): void {
  for (let i = 1; i < length; i++) {
    const distance = distances[i]
    const point = points[i]
    let at = i
    for (; at > 0 && distances[at - 1] > distance + slack; at--) {
      distances[at] = distances[at - 1]
      points[at] = points[at - 1]
    }
    distances[at] = distance
    points[at] = point
  }
}
