import { planTest } from '@engine/analyses/permutation/permutation'
import { arrangements } from '@engine/analyses/permutation/permutation-task'
import { arrangerOf } from '@engine/analyses/permutation/arrangements'
import type { Table } from '@engine/table/table'
import { describeTest, type Alternative, type TestStatistic } from '@shared/contracts/permutation/analysis'
import type { PermutationResult } from '@shared/contracts/permutation/result'
import { rAssign, rData, rEntries, rString } from './r-text'
import { INDEX_BYTES, noScriptFor, requireRoom, rFunction, type Script } from './script'

const P_VALUES: Record<Alternative, string> = {
  less: 'at_most',
  greater: 'at_least',
  'two-sided': 'min(1, 2 * min(at_most, at_least))',
}

/** The statistic of `data`, once it has been rearranged by `draws`. */
function statisticInR(statistic: TestStatistic): string {
  switch (statistic.type) {
    case 'difference': {
      const summary = statistic.of === 'median' ? 'median' : 'mean'
      return `# The rows drawn take the first row's group, and the others take the last row's.
group <- data[[2]][ifelse(1:n %in% draws, 1, n)]
diff(tapply(data[[1]], group, ${summary}))`
    }
    case 'paired-difference':
      return '# A draw of 2 swaps the values of its pair.\nmean((data[[2]] - data[[1]]) * c(1, -1)[draws])'
    case 'correlation':
      return `cor(data[[1]], data[[2]][draws], method = "${statistic.method}")`
    case 'slope':
      return 'cov(data[[1]], data[[2]][draws]) / var(data[[1]])'
    default:
      throw noScriptFor(`the permutation test of ${describeTest(statistic).noun}`)
  }
}

export function permutationScript(table: Table, { analysis, name, value, pValue, exact }: PermutationResult): Script {
  const statistic = rFunction('statistic', 'draws', { text: statisticInR(analysis.statistic) })
  const { shuffle, columns = [], tolerance } = planTest(table, analysis)
  const { total, nth } = arrangerOf(shuffle)
  const count = exact ? total : (analysis.permutations ?? 0)
  const length = shuffle.kind === 'subset' ? shuffle.chosen : shuffle.rows
  requireRoom(count * length * INDEX_BYTES, 'Use fewer permutations.')
  const listed = (draws: Int32Array): Int32Array => draws.subarray(0, length).map((draw) => draw + 1)
  const arrangementAt = arrangements({ shuffle, seed: analysis.seed, exact })
  return {
    subject: 'the statistic and its p-value',
    method: [
      statistic,
      rFunction('p_value', 'value, by_chance', {
        text: `tolerance <- ${tolerance(value).toPrecision(2)} # for ties
${exact ? '' : 'by_chance <- c(value, by_chance) # the observed arrangement counts too\n'}at_most <- mean(by_chance <= value + tolerance)
at_least <- mean(by_chance >= value - tolerance)
${P_VALUES[analysis.alternative ?? 'two-sided']}`,
      }),
    ],
    run: [
      '# Data: the rows used ----',
      rData(columns),
      '# Arrangements ----',
      rAssign('observed', listed(nth(0))),
      rEntries('arrangements', count, (i) => listed(arrangementAt(i))),
      `value <- unname(statistic(observed))
result <- data.frame(statistic = ${rString(name)}, value, p = p_value(value, sapply(arrangements, statistic)))`,
    ],
    reported: { value: [value], p: [pValue] },
    omitted: [],
  }
}
