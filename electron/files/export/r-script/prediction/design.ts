import type { Plan } from '@engine/analyses/prediction/study'
import { INDICATORS, INTERACT } from '../design-code'
import type { Code } from '../script'
import type { ModelCode } from './models'

const IMPUTE: Code = {
  text: `# A missing value takes the training rows' mean, or their most common level.
impute <- function(column, train) {
  known <- na.omit(column[train])
  replace(column, is.na(column), if (is.factor(column)) names(which.max(table(known))) else mean(known))
}`,
}

const RELEVANCE: Code = {
  text: `# The share of a predictor's variation that goes with the response. A factor counts as its best level.
relevance <- function(column, train) {
  x <- if (is.factor(column)) outer(column, levels(column), "==") + 0 else cbind(column)
  x <- scale(x[train, , drop = FALSE], scale = FALSE)
  response <- if (is.factor(y)) diag(nlevels(y))[y[train], ] else cbind(1, y[train])
  max(colSums(qr.fitted(qr(response), x)^2) / colSums(x^2), 0, na.rm = TRUE)
}`,
}

/** `design(model, train)`, with only the steps that this analysis has. */
export function designInR({ problem: { frame }, models, keep }: Plan, fits: ModelCode[]): Code {
  const step = (applies: boolean, text: string, ...needs: Code[]): Code[] => (applies ? [{ text, needs }] : [])
  const uses = (wanted: ModelCode['attribute']): boolean => fits.some(({ attribute }) => attribute === wanted)
  const steps = [
    ...step(true, 'columns <- as.list(data[model$predictors])'),
    ...step(frame.gappy.size > 0, 'columns <- lapply(columns, impute, train)', IMPUTE),
    ...step(
      keep !== undefined,
      `columns <- columns[rank(-sapply(columns, relevance, train), ties.method = "first") <= ${keep}]`,
      RELEVANCE,
    ),
    ...step(uses('numeric'), 'numeric <- Filter(is.numeric, columns)'),
    ...step(frame.levels.size > 0, 'columns <- lapply(columns, indicators, train)', INDICATORS),
    ...step(
      models.some(({ interactions }) => interactions.length > 0),
      `present <- Filter(function(set) all(set %in% names(columns)), model$interactions)
  columns <- c(columns, lapply(present, function(set) interact(columns[set])))`,
      INTERACT,
    ),
    ...step(true, 'x <- do.call(cbind, unname(columns))'),
    ...step(uses('numeric'), 'attr(x, "numeric") <- numeric'),
    ...step(uses('term'), 'attr(x, "term") <- rep(seq_along(columns), sapply(columns, NCOL))'),
  ]
  return {
    needs: steps.flatMap(({ needs = [] }) => needs),
    text: `# A model's columns, for every row. Whatever is learned comes from the training rows alone.
design <- function(model, train) {
${steps.map(({ text }) => `  ${text}`).join('\n')}
  x
}`,
  }
}
