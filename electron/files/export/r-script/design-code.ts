import { rCall, rStrings } from './r-text'
import type { Code } from './script'

export const INDICATORS: Code = {
  text: `# An indicator for each level but the first. A level not seen in training takes their means.
indicators <- function(column, train) {
  if (!is.factor(column)) return(column)
  seen <- levels(droplevels(column[train]))
  x <- outer(column, seen[-1], "==") + 0
  unseen <- !column %in% seen
  x[unseen, ] <- rep(colMeans(x[train, , drop = FALSE]), each = sum(unseen))
  x
}`,
}

export const INTERACT: Code = {
  text: `# Every product of one column from each predictor.
interact <- function(columns) {
  pair <- function(a, b) do.call(cbind, lapply(as.data.frame(b), \`*\`, a))
  Reduce(pair, columns)
}`,
}

export function interactionsIn(interactions: string[][]): string {
  return rCall('list', interactions.map(rStrings))
}

export const AUC: Code = {
  text: `# The chance that a positive row outscores a negative one, with ties as half.
auc <- function(score, positive) {
  (mean(rank(score)[positive == 1]) - (sum(positive) + 1) / 2) / sum(!positive)
}`,
}
