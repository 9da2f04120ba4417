/** A query's neighbours, nearest first. */
export class Neighbours {
  length = 0
  points: Int32Array
  /** Squared distances less a constant, or the distances themselves once they are measured again. */
  private distances: Float64Array
  /** Distances closer than this differ only by rounding. */
  private tolerance = 0
  /** A point that is further away is not among them. */
  limit = Infinity

  constructor(private readonly k: number) {
    this.distances = new Float64Array(2 * k)
    this.points = new Int32Array(2 * k)
  }

  reset(tolerance: number): void {
    this.length = 0
    this.limit = Infinity
    this.tolerance = tolerance
  }

  /** How many neighbours the k nearest come to, with all that tie with the kth. */
  countWithTies(k: number): number {
    const limit = this.distances[k - 1] + this.tolerance
    let count = k
    while (count < this.length && this.distances[count] <= limit) count++
    return count
  }

  offer(point: number, distance: number): void {
    if (distance <= this.limit) this.insert(point, distance)
  }

  /** The scan cannot tell very near points apart, as when an outlier sets the scale, so ties are measured again. */
  recheckTies(tolerance: number, distanceTo: (point: number) => number): void {
    let at = 1
    while (at < this.length && this.distances[at] - this.distances[at - 1] > this.tolerance) at++
    if (at >= this.length) return
    const points = this.points.slice(0, this.length)
    this.reset(tolerance)
    for (let i = 0; i < points.length; i++) this.offer(points[i], distanceTo(points[i]))
  }

  private insert(point: number, distance: number): void {
    if (this.length === this.points.length) {
      this.distances = Float64Array.from([...this.distances, ...this.distances])
      this.points = Int32Array.from([...this.points, ...this.points])
    }
    const { distances, points, tolerance, k } = this
    let at = this.length++
    for (const beyond = distance + tolerance / 4; at > 0 && distances[at - 1] > beyond; at--) {
      distances[at] = distances[at - 1]
      points[at] = points[at - 1]
    }
    distances[at] = distance
    points[at] = point
    if (this.length < k) return
    this.limit = distances[k - 1] + tolerance
    while (distances[this.length - 1] > this.limit) this.length--
  }
}
