import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import { intervalNoun } from '@shared/contracts/bootstrap/intervals'
import type { Warning } from '@shared/contracts/warning'
import { counted, grouped, listed, quotedList } from '@shared/contracts/wording'
import type { Finding } from './estimates'

const FEWEST_BEYOND = 5
const ENOUGH_BEYOND = 25
const MOST_SUGGESTED = 1_000_000
const FEW_DISTINCT = 10

const nameOf = ({ estimate: { name, group } }: Finding): string => (group === undefined ? name : `${group}: ${name}`)

/** Names every interval that is undefined or rests on too few replicates, and says why. */
export function intervalCautions(all: Finding[], analysis: BootstrapAnalysis): Warning[] {
  const findings = all.filter(({ estimate }) => estimate.value !== null)
  const undefinedBy = new Map<string, string[]>()
  const thin = new Set<string>()
  let thinnest = 1
  for (const finding of findings) {
    for (const [interval, ends] of finding.ends) {
      if (typeof ends === 'string') {
        const key = `The ${intervalNoun(interval)} interval is undefined\n${ends}`
        undefinedBy.set(key, [...(undefinedBy.get(key) ?? []), nameOf(finding)])
        continue
      }
      const tail = Math.min(...ends.map((end) => end.tail ?? 1))
      if (tail * finding.estimate.valid >= FEWEST_BEYOND - 1e-6 || !finding.estimate.se || tail === 1) continue
      thin.add(intervalNoun(interval))
      thinnest = Math.min(thinnest, tail)
    }
  }
  const warnings: Warning[] = Array.from(undefinedBy, ([key, names]) => {
    const [what, why] = key.split('\n')
    return { code: 'interval-undefined', message: `${what} for ${quotedList(names)}, because ${why}.` }
  })
  if (thin.size) warnings.push(tooFewReplicates(analysis, [...thin], thinnest))
  const biased = findings.filter(isBiased).map(nameOf)
  if (biased.length) {
    const message =
      `The replicates of ${quotedList(biased)} centre about a standard error or more away from the estimate. ` +
      'The estimate is probably biased, and the percentile interval is shifted further the same way.'
    warnings.push({ code: 'large-bias', message })
  }
  const lumpy = findings.filter(isLumpy).map(nameOf)
  if (lumpy.length) {
    const message =
      `The replicates of ${quotedList(lumpy)} take only a few distinct values, because of ties or too few rows. ` +
      'The intervals are coarse, and may cover more or less often than they claim.'
    warnings.push({ code: 'few-distinct-values', message })
  }
  const constant = findings.filter(({ estimate }) => estimate.se === 0).map(nameOf)
  if (constant.length) {
    const message =
      `Every replicate of ${quotedList(constant)} is the same, as happens with constant values. A standard error of ` +
      'zero means that the bootstrap can see no variation, not that the estimate is certain.'
    warnings.push({ code: 'no-variation', message })
  }
  return warnings
}

function isBiased({ estimate: { value, bias, se, valid } }: Finding): boolean {
  const isRounding = (se ?? 0) <= 1e-12 * Math.max(1, Math.abs(value ?? 0))
  return valid >= 100 && !isRounding && Math.abs(bias ?? 0) > 0.9 * (se ?? 0)
}

function isLumpy({ estimate: { distribution, valid } }: Finding): boolean {
  const distinct = new Set(distribution?.quantiles.replicate).size
  return valid >= 100 && distinct > 1 && distinct < FEW_DISTINCT
}

function tooFewReplicates({ scheme, level }: BootstrapAnalysis, intervals: string[], tail: number): Warning {
  const needed = ENOUGH_BEYOND / tail
  const magnitude = 10 ** Math.floor(Math.log10(needed))
  const replicates = Math.min(MOST_SUGGESTED, Math.ceil(needed / magnitude - 1e-6) * magnitude)
  const canAdd = replicates > scheme.replicates
  return {
    code: 'too-few-replicates',
    message:
      `${counted(scheme.replicates, 'replicate')} are too few for the ${Number((100 * level).toPrecision(10))}% level: ` +
      `fewer than ${FEWEST_BEYOND} lie beyond an end of an interval (${listed(intervals)}), so it is unsteady ` +
      `and probably too narrow. ${canAdd ? 'Add replicates, or lower' : 'Lower'} the level.`,
    fixes: canAdd
      ? [{ label: `Use ${grouped(replicates)} replicates`, change: { scheme: { ...scheme, replicates } } }]
      : undefined,
  }
}
