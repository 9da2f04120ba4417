import { momentSummary, type Moments, type Product } from './moment-summary'

/** 0.1 + 0.2 − 0.3 must be zero, or a ratio over it would be huge where it should be undefined. */
const cancels = ({ n, centre, x, magnitude }: Moments): boolean => Math.abs(n * centre + x) < 1e-14 * n * magnitude
const perDegree = (products: number, { n }: Moments): number => (n > 1 ? products / (n - 1) : NaN)
const varianceInfluence = (m: Moments, dx: number): number => perDegree(dx * dx - m.xx / m.n, m)

/** The product of the two sums of squares could overflow, or vanish. */
export function correlationOf({ xx, yy, xy }: Record<Product, number>): number {
  return xx > 0 && yy > 0 ? Math.max(-1, Math.min(1, xy / xx / Math.sqrt(yy / xx))) : NaN
}

export function correlationInfluence({ xx, yy, xy }: Record<Product, number>, dx: number, dy: number): number {
  return (dx * dy - (xy / 2) * ((dx * dx) / xx + (dy * dy) / yy)) / Math.sqrt(xx) / Math.sqrt(yy)
}

export const MOMENT_SUMMARIES = {
  count: momentSummary(
    1,
    [],
    (m) => m.n,
    () => 1,
  ),
  sum: momentSummary(
    1,
    [],
    (m) => (cancels(m) ? 0 : m.n * m.centre + m.x),
    (m, dx) => m.centre + (m.x / m.n || 0) + dx,
  ),
  mean: momentSummary(
    1,
    [],
    (m) => (cancels(m) ? 0 : m.centre + m.x / m.n),
    (m, dx) => dx / m.n,
  ),
  var: momentSummary(1, ['xx'], (m) => perDegree(m.xx, m), varianceInfluence),
  sd: momentSummary(
    1,
    ['xx'],
    (m) => Math.sqrt(perDegree(m.xx, m)),
    (m, dx) => varianceInfluence(m, dx) / (2 * Math.sqrt(perDegree(m.xx, m))) || 0,
  ),
  cov: momentSummary(
    2,
    ['xy'],
    (m) => perDegree(m.xy, m),
    (m, dx, dy) => perDegree(dx * dy - m.xy / m.n, m),
  ),
  cor: momentSummary(2, ['xx', 'yy', 'xy'], correlationOf, correlationInfluence),
}
