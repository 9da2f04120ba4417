import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import type { Column } from '../table/table'
import type { MixedSeries } from './mixed-series'
import { undecided } from './order-notices'

export function refuseMixed({ sign, key }: MixedSeries): never {
  throw new InputError(
    `The table seems to hold several series${key ? '' : ', or one that is out of order'}: ${sign}. A lag or a change would run from one series into the next. ` +
      `Split the analysis by ${key ? quoted(key.name) : 'the column that names them'}, or make it the cluster or the ` +
      'strata. If the rows are one series, set “series” to “one”.',
  )
}

export function refuseUnclear({ name }: Column): never {
  throw new InputError(
    `Lags and changes depend on whether ${quoted(name)} labels the rows of one series or names separate ones. ` +
      'Set the advanced option “series” to “one” or “each-group”.',
  )
}

export function refuseUndecided(candidates: readonly Column[]): never {
  throw new InputError(
    `${undecided(candidates)} Choose the “Time order” (orderBy), or set the option “Rows are in time order” (keepRowOrder).`,
  )
}
