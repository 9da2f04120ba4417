import { InputError } from '@shared/contracts/input-error'
import { grouped } from '@shared/contracts/wording'

const MOST_BYTES = 100_000_000
/** A number at full precision, with its comma. */
export const NUMBER_BYTES = 20
export const INDEX_BYTES = 6

/** A piece of R, with the definitions and packages that it relies on. */
export interface Code {
  text: string
  needs?: Code[]
}

/** The part of a script that is particular to one kind of analysis. It leaves a data frame in `result`. */
export interface Script {
  /** What it recomputes, in words. */
  subject: string
  /** What a reader came for. It goes first, so it only defines things. */
  method: Code[]
  /** The data, the resamples and the calls that run the method on them. */
  run: string[]
  /** Bootfold's own numbers, by column of `result`. */
  reported: Record<string, (number | null | undefined)[]>
  /** The parts of the result that are not recomputed. */
  omitted: string[]
}

export const library = (name: string): Code => ({ text: `library(${name})` })

/** Each piece once, after all that it needs. */
export function inOrder(pieces: Code[]): string[] {
  return [...new Set(pieces.flatMap(({ text, needs = [] }) => [...inOrder(needs), text]))]
}

export function requireRoom(bytes: number, remedy: string): void {
  if (bytes <= MOST_BYTES) return
  const [size, limit] = [bytes, MOST_BYTES].map((count) => grouped(Math.ceil(count / 1e6)))
  throw new InputError(`The R script would take about ${size} MB, past the limit of ${limit} MB. ${remedy}`)
}

export function noScriptFor(subject: string): InputError {
  return new InputError(`There is no R script for ${subject}. Save the settings to repeat the analysis in Bootfold.`)
}

export function setSeed(seed: number): string {
  return `set.seed(${seed}, kind = "Mersenne-Twister", sample.kind = "Rejection")`
}

export function rFunction(name: string, parameters: string, { text, needs }: Code): Code {
  return { text: `${name} <- function(${parameters}) {\n${text.replace(/^/gm, '  ')}\n}`, needs }
}
