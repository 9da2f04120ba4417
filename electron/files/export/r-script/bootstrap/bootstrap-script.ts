import type { Sample } from '@engine/analyses/bootstrap/sample'
import { samplesOf } from '@engine/analyses/bootstrap/samples'
import { sum } from '@engine/math/summaries'
import { firstRowOf, type Units } from '@engine/schemes/bootstrap/scheme'
import type { Table } from '@engine/table/table'
import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import { intervalNoun, type IntervalName } from '@shared/contracts/bootstrap/intervals'
import type { BootstrapResult } from '@shared/contracts/bootstrap/result'
import { describeStatistic } from '@shared/contracts/bootstrap/statistics'
import { rAssign, rComment, rData, rList, rString, rStrings } from '../r-text'
import { noScriptFor, NUMBER_BYTES, requireRoom, rFunction, type Code, type Script } from '../script'
import { formulasInR } from './formula-code'
import { INTERVALS_IN_R } from './intervals'
import { regressionInR } from './regression-code'
import { replicatesInR, resampleBytes } from './resamples'
import type { StatisticCode } from './statistic-code'

const ENDS = ['low', 'high']
const ROUGH_JACKKNIFE =
  ' (BCa may differ slightly: R refits the jackknife, which Bootfold approximated on so many rows)'

export function bootstrapScript(table: Table, { analysis, estimates }: BootstrapResult): Script {
  const { samples } = samplesOf(table, analysis)
  const statistics = samples.map((sample) => statisticInR(sample, analysis))
  const cells = sum(samples.map(({ rows }, i) => rows.length * statistics[i].columns.length))
  requireRoom(cells * NUMBER_BYTES, 'Use fewer rows or columns.')
  requireRoom(
    sum(samples.map((sample) => resampleBytes(sample, analysis))),
    'Use fewer replicates, or the same random numbers as R, which need no list of resamples.',
  )
  const wanted = analysis.intervals ?? []
  const intervals = wanted.filter((name) => INTERVALS_IN_R[name] && !(name === 'bca' && samples[0].blocks))
  const needsUnits = intervals.includes('bca') || analysis.generator === 'r'
  const isRough = intervals.includes('bca') && estimates.some(({ jackknife }) => jackknife?.exact === false)
  const ends = intervals.flatMap((name) =>
    ENDS.map((end, side) => [`${name}_${end}`, estimates.map((estimate) => estimate.intervals[name]?.[side])]),
  )
  return {
    subject: `each estimate with its bias, standard error and intervals${isRough ? ROUGH_JACKKNIFE : ''}`,
    method: [statistics[0].definition, { text: `tails <- (1 + c(-1, 1) * ${analysis.level}) / 2` }, summary(intervals)],
    run: [
      'result <- NULL',
      ...samples.flatMap((sample, i) => [
        dataHeading(sample, analysis),
        [rData(statistics[i].columns), ...(needsUnits ? [unitsInR(sample.sampling)] : [])].join('\n'),
        ...statistics[i].setUp,
        '# Resamples ----',
        replicatesInR(sample, i, analysis),
        resultRows(sample),
      ]),
    ],
    reported: {
      ...Object.fromEntries(
        (['value', 'bias', 'se', 'valid'] as const).map((key) => [key, estimates.map((e) => e[key])]),
      ),
      ...Object.fromEntries(ends),
    },
    omitted: wanted.filter((name) => !INTERVALS_IN_R[name]).map((name) => `the ${intervalNoun(name)} interval`),
  }
}

function statisticInR(sample: Sample, { statistic }: BootstrapAnalysis): StatisticCode {
  if (sample.plan.formulas) return formulasInR(sample, sample.plan.formulas)
  if (statistic.type === 'coefficients' || statistic.type === 'r-squared') return regressionInR(sample, statistic)
  throw noScriptFor(`the ${describeStatistic(statistic).noun}`)
}

function summary(intervals: IntervalName[]): Code {
  const codes = intervals.flatMap((name) => INTERVALS_IN_R[name] ?? [])
  const jackknife =
    'jackknife <- do.call(rbind, lapply(unique(unit), function(out) statistic(data, which(unit != out))))'
  const fields = [
    'value = value, bias = mean(t) - value, se = sd(t), valid = length(t)',
    ...codes.map(({ text }, i) => `setNames(${text}, ${rStrings(ENDS.map((end) => `${intervals[i]}_${end}`))})`),
  ]
  return rFunction('summarise', 'replicates', {
    needs: codes.flatMap(({ needs = [] }) => needs),
    text: `values <- unname(statistic(data, 1:n))
${intervals.includes('bca') ? `${jackknife}\n` : ''}do.call(rbind, lapply(seq_along(values), function(i) {
  value <- values[i]
  t <- replicates[is.finite(replicates[, i]), i]
${rList(fields, 'c').replace(/^/gm, '  ')}
}))`,
  })
}

function dataHeading({ group }: Sample, { changes }: BootstrapAnalysis): string {
  const of = group === undefined ? '' : ` of the group ${group}`
  return `${rComment(`Data${of}: the rows used${changes ? `, as ${changes}` : ''}, by stratum, cluster or time`)} ----`
}

function unitsInR(units: Units): string {
  const runs = (name: string, edges: Int32Array): string => {
    const sizes = edges.subarray(1).map((edge, i) => edge - edges[i])
    return sizes.length === 1
      ? `${name} <- rep(1, n)`
      : `${rAssign('sizes', sizes)}\n${name} <- rep(seq_along(sizes), sizes)`
  }
  const strata = units.strata.map((unit) => firstRowOf(units, unit))
  return `${runs('stratum', strata)}\n${units.clusters ? runs('unit', units.clusters) : 'unit <- 1:n'} # what is drawn whole`
}

function resultRows({ group, names }: Sample): string {
  const fields = [
    ...(group === undefined ? [] : [`group = ${rString(group)}`]),
    `estimate = ${rStrings(names)}`,
    'summarise(replicates)',
  ]
  return `result <- rbind(result, ${rList(fields, 'data.frame')})`
}
